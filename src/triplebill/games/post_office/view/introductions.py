"""Introduces each specialist, device, job and boss's trick once, when it is first met, and points at it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.input.wording import ByDevice, Words
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Event
from triplebill.engine.space.grid import SIGHT, TILE, centre, tiles
from triplebill.games.post_office.content.bodies import BodyKind, Order
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import KEYCARDS, Pickup
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.content.weapons import WEAPONS, Weapon
from triplebill.games.post_office.rules.bosses.arena import trick_pieces
from triplebill.games.post_office.rules.events import ShieldBroken
from triplebill.games.post_office.rules.jobs import job_marks
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.state import (
    Boss,
    DeviceState,
    Enemy,
    Explosive,
    Innocent,
    JobStatus,
    Npc,
    Place,
    World,
    middle_of,
)
from triplebill.games.post_office.view.actors import is_lurking
from triplebill.games.post_office.view.camera import Camera, Somewhere, guided
from triplebill.games.post_office.view.hud import in_boss_fight
from triplebill.games.post_office.view.pointers import draw_pointer

_LOOKS_EVERY = 10
_URGENT_AFTER, _CALM_AFTER = seconds(2.75), seconds(8)
"""Since the last words appeared. Only a new enemy, or a boss's trick, is urgent."""
_NOTICED_WITHIN, _CRACKS_NOTICED_WITHIN = tiles(6), tiles(3.5)
_MOST_CONSIDERED = 30
_FIGHT_DRAGS_AFTER = seconds(9)
_OVER_A_BADGE = 48
_MARKS_APART = tiles(3)
_ANY_EXPLOSIVE, _ANY_KEYCARD, _MULTIPLIER = Prop.PHOTOCOPIER, Pickup.RED_KEYCARD, "multiplier"


class Introduction(NamedTuple):
    words: str
    weapon: Weapon | None = None
    """Its key is added, for a player who has it loaded and has keys."""


INTRODUCTIONS: Mapping[str, Introduction] = {
    BodyKind.RIOT_GUARD: Introduction("Riot guard! Get behind his shield, or hammer it aside", Weapon.HAMMER),
    BodyKind.GUARD_DOG: Introduction("Guard dog! It dodges bullets, but not the shotgun", Weapon.SHOTGUN),
    BodyKind.SUPERVISOR: Introduction("Supervisor! Stop him before he reaches an alarm"),
    BodyKind.DRONE: Introduction("Drones! Sweep them away with the machine gun", Weapon.MACHINE_GUN),
    BodyKind.SNIPER: Introduction("Sniper! Break his line, and close in while he reloads"),
    BodyKind.TURRET: Introduction("Turret! Find its switch, or use a rocket", Weapon.ROCKET_LAUNCHER),
    Order.AMBUSH: Introduction("That box has feet. Shoot first"),
    Device.SWITCH: Introduction("Shoot a switch, or walk into it. Its wire shows what it works"),
    Device.ALARM: Introduction("Smash an alarm, and no supervisor can raise it"),
    Device.MAIL_CART: Introduction("Shoot a mail cart, and it bowls over whoever is in its way"),
    Device.BELT: Introduction("Belts carry you, the army and the pickups"),
    Device.PRESS: Introduction("A press stamps whoever is on its square. Cross just after"),
    Device.TELEPHONE: Introduction("Shoot a telephone, and guards turn their backs to answer it"),
    Device.URN: Introduction("Shoot an urn to scald whoever is near it"),
    Device.PUDDLE: Introduction("Puddles are slippery. Whoever runs or is hit on one falls over"),
    Device.STACK: Introduction("Shoot a stack, and it falls on whoever is behind it"),
    Device.BREAKER: Introduction("A breaker cuts the lights. In the dark, gunfire gives you away"),
    Device.RED_TAPE: Introduction("Red tape tangles anyone. The hammer cuts it", Weapon.HAMMER),
    Device.LASER: Introduction("Lasers burn anyone. Cross as the beam goes out"),
    Device.MIRROR: Introduction("Mirrors turn shots round corners. The hammer turns a mirror"),
    Device.SEARCHLIGHT: Introduction("The helicopter strafes whoever stays in its light. Gunfire draws it"),
    Wall.THIN: Introduction("That wall is cracked. Try the hammer", Weapon.HAMMER),
    _ANY_EXPLOSIVE: Introduction("Photocopiers and extinguishers explode. Wait for company"),
    _ANY_KEYCARD: Introduction("A keycard opens the doors with its colour and its shape"),
    Job.LETTER: Introduction("A job! Pick up the letter, and find who it is for"),
    Job.ESCORT: Introduction("A job! Walk up to the marked staff, and lead them to the exit"),
    Job.COLLECT: Introduction("A job! Find every lost parcel on this floor"),
    Job.WRECK: Introduction("A job! Smash every marked machine"),
    Job.QUIET: Introduction("A job! Beat the boss with no alarm raised"),
    _MULTIPLIER: Introduction("Quick defeats multiply your score. Vary how, and it climbs faster"),
}
_EXPLOSIVES_TIP = "An explosion beside the boss breaks the shield"


class Introductions:
    def __init__(self, hints: HintQueue[World]) -> None:
        self._hints = hints
        self._unmet = set(INTRODUCTIONS)
        self._tips_given: set[str] = set()
        self._words = ""
        self._since_words = _CALM_AFTER
        self._subject: Somewhere | None = None
        self._fought_for = 0
        self._knows_the_trick = False

    def enter_floor(self) -> None:
        self._subject, self._fought_for, self._knows_the_trick = None, 0, False

    def update(self, world: World, events: Sequence[Event], camera: Camera) -> None:
        floor = world.floor
        dispatch(self, events, world)
        self._since_words += 1
        self._fought_for += in_boss_fight(world)
        if self._hints.words != self._words:
            self._words, self._subject = self._hints.words, None
            self._since_words = 0 if self._words else self._since_words
        playing = not (floor.card or floor.offers or guided(world).down)
        if playing and floor.tally.ticks % _LOOKS_EVERY == 0 and self._since_words >= _URGENT_AFTER:
            self._give_tip(world)
            for topic, subject in self._candidates(world, camera):
                if topic in self._unmet and (not subject or _is_in_sight(world, subject)):
                    self._unmet.remove(topic)
                    self._say(_worded(world, INTRODUCTIONS[topic]), subject)
                    break

    def draw(self, frame: Frame, world: World, time: float) -> None:
        subject, boss = self._subject, world.floor.boss
        if subject and not (isinstance(subject, Npc) and not subject.health):
            draw_pointer(frame, Place(subject.x, subject.y - _OVER_A_BADGE * _has_a_badge(subject)), time)
        if boss and boss.breakable and self._is_struggling(world):
            for place in _trick_marks(world, boss):
                draw_pointer(frame, place, time)

    @handler
    def _shield_broken(self, event: ShieldBroken, _: World) -> None:
        self._knows_the_trick = True

    def _is_struggling(self, world: World) -> bool:
        return self._fought_for >= _FIGHT_DRAGS_AFTER and not self._knows_the_trick and in_boss_fight(world)

    def _give_tip(self, world: World) -> None:
        if self._is_struggling(world) and (pieces := trick_pieces(world)):
            tip = _EXPLOSIVES_TIP if isinstance(pieces[0], Explosive) else BOSSES[world.plan.boss.kind].tip
            if tip not in self._tips_given:
                self._tips_given.add(tip)
                self._say(tip, None)

    def _say(self, words: Words, subject: Somewhere | None) -> None:
        self._hints.say(words)
        self._words, self._since_words, self._subject = self._hints.words, 0, subject

    def _candidates(self, world: World, camera: Camera) -> Iterator[tuple[str, Somewhere | None]]:
        """Each topic with what there is to point at, the most pressing first."""
        floor, player = world.floor, guided(world)
        enemies = camera.nearest(floor.enemies, _MOST_CONSIDERED)
        yield from ((each.kind, each) for each in enemies if not is_lurking(each))
        if self._since_words < _CALM_AFTER or in_boss_fight(world):
            return
        near: list[tuple[str, Somewhere]] = [(Order.AMBUSH, each) for each in enemies if is_lurking(each)]
        near += [(Device.MAIL_CART, each) for each in floor.carts]
        near += [(Device.SEARCHLIGHT, each) for each in floor.searchlights]
        near += [(_ANY_EXPLOSIVE, each) for each in floor.explosives]
        near += [(_ANY_KEYCARD, each) for each in floor.items if each.kind in KEYCARDS]
        near += [(_ANY_KEYCARD, each) for each in enemies if each.carries in KEYCARDS]
        for kind in (each for each in Device if each in self._unmet):
            if kind not in (Device.MAIL_CART, Device.SEARCHLIGHT):
                near += [(kind, each) for each in world.plan.devices_of(kind) if not _is_spent(world, each)]
        for index, job in enumerate(floor.jobs):
            near += [(job.kind, each) for each in job_marks(world, player, index) if not job.done]
        cracks = (middle_of(cell) for cell in world.plan.cells_of(Wall.THIN) if floor.grid.stops(*cell))
        near += [(Wall.THIN, each) for each in cracks if player.distance_to(each) < _CRACKS_NOTICED_WITHIN]
        unmet = [
            (math.hypot(at.x - player.x, at.y - player.y), topic, at)
            for topic, at in near
            if topic in self._unmet
        ]
        for gap, topic, at in sorted(unmet, key=lambda each: each[0])[:_MOST_CONSIDERED]:
            if gap < _NOTICED_WITHIN:
                yield topic, at
        if any(job.kind is Job.QUIET and job.status is JobStatus.OPEN for job in floor.jobs):
            yield Job.QUIET, None
        if player.multiplier > 1:
            yield _MULTIPLIER, None


def _trick_marks(world: World, boss: Boss) -> list[Place]:
    """The piece nearest the boss, and the next that is well apart from it. A laser is marked on its beam."""
    beams = world.survey.beams
    places: list[Place] = []
    for piece in trick_pieces(world):
        places += map(middle_of, beams[piece.cell]) if piece.cell in beams else [piece]
    places.sort(key=boss.distance_to)
    return places[:1] + [each for each in places if each.distance_to(places[0]) >= _MARKS_APART][:1]


def _has_a_badge(subject: Somewhere) -> bool:
    """Someone's keycard or job, or the mark on a machine, which the pointer must not hide."""
    return isinstance(subject, Innocent | DeviceState) or (
        isinstance(subject, Enemy) and bool(subject.carries)
    )


def _is_spent(world: World, at: Somewhere) -> bool:
    device = world.floor.device_at.get(Place(at.x, at.y).cell)
    return device is not None and device.spent


def _is_in_sight(world: World, subject: Somewhere) -> bool:
    """A stack or a wall is in sight if it is what the line of sight ends at."""
    player, at = guided(world), Place(subject.x, subject.y)
    hit = world.floor.grid.cast(player.x, player.y, at.x - player.x, at.y - player.y, SIGHT)
    return on_screen(world.middle, at) and (not hit or math.dist(centre(hit[1]), (at.x, at.y)) < TILE * 0.6)


def _worded(world: World, introduction: Introduction) -> Words:
    words, weapon = introduction
    player = guided(world)
    if weapon is None or weapon not in player.weapons or player.ammo.get(weapon) == 0:
        return words
    return ByDevice(f"{words} {{{WEAPONS[weapon].action}}}", pad=words, touch=words)
