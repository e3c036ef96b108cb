"""The whole view of a game in play, put together from its parts."""

from collections import Counter
from collections.abc import Sequence

from triplebill.engine.draw.animation import Animations
from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.draw.widgets import eased
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Outcome
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.rules.state import Npc, World
from triplebill.games.post_office.view.actors import Actor, draw_actors, draw_aim, draw_best_run
from triplebill.games.post_office.view.animation import BodyAnimation
from triplebill.games.post_office.view.announcer import Announcer
from triplebill.games.post_office.view.building import Building
from triplebill.games.post_office.view.camera import SCENE, Camera, first_sight_of, guided
from triplebill.games.post_office.view.card import DOORS_SHUT, draw_card, draw_doors, sound_card
from triplebill.games.post_office.view.dangers import draw_shots, draw_zones
from triplebill.games.post_office.view.darkness import draw_alarm, draw_blackout
from triplebill.games.post_office.view.devices import Devices
from triplebill.games.post_office.view.effects import Effects
from triplebill.games.post_office.view.feedback import Feedback
from triplebill.games.post_office.view.fixtures import Fixtures
from triplebill.games.post_office.view.floor_effects import FloorEffects
from triplebill.games.post_office.view.floor_map import FloorMap
from triplebill.games.post_office.view.hazards import draw_hazard_warnings, draw_hazards
from triplebill.games.post_office.view.hints import HINTS
from triplebill.games.post_office.view.hud import Hud, hud_pieces, in_boss_fight
from triplebill.games.post_office.view.introductions import Introductions
from triplebill.games.post_office.view.litter import Litter
from triplebill.games.post_office.view.partners import draw_over_partners, draw_under_partners
from triplebill.games.post_office.view.perks import PerkChoice, draw_perk_names
from triplebill.games.post_office.view.pointers import draw_errands
from triplebill.games.post_office.view.statuses import draw_statuses
from triplebill.games.post_office.view.tells import draw_tells
from triplebill.games.post_office.view.trail import Trail

_LINGERS: dict[Outcome, int] = {"won": seconds(4.5), "lost": seconds(0.9)}
_DOORS_OPEN = seconds(0.4)
_FADES_OUT_FOR = seconds(1 / 3)
"""Just before a new life begins."""
_HINT_AT = WIDTH / 2, SCENE.bottom - 32
_ANIMATED_BEYOND = 80
"""Pixels outside the screen."""
_MOST_OF_A_TYPE = 16
_READY_BEYOND = 200
"""How far past the edge of the screen the scenery is got ready."""
_READIED_BEHIND_THE_CARD = 2
"""Pieces of the next floor in each frame, which has little else to draw."""


class GameView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._hud = Hud(context, world)
        self._hints = HintQueue(context.people, HINTS)
        self._introductions = Introductions(self._hints)
        self._building_above: Building | None = None
        self._ticks = 0
        self._since_end = 0
        self._came_by_elevator = bool(world.floor.offers)
        self._enter_floor(world)

    def _enter_floor(self, world: World) -> None:
        context, above = self._context, self._building_above
        self._floor = world.floor
        self._camera = camera = Camera(world)
        self._building = building = (
            above if above and above.plan is world.plan else Building(context, world.plan)
        )
        self._building_above = None
        self._fixtures = Fixtures(world, camera, building)
        self._devices = Devices(world, camera)
        self._animations = Animations(BodyAnimation)
        self._npcs = _npcs_in_view(world, camera)
        litter = Litter(context, building, world.floor.grid)
        self._feedback = Feedback(context, camera, litter)
        self._effects = Effects(context, litter, self._feedback, self._animations)
        self._floor_effects = FloorEffects(context, self._feedback, building.wires)
        self._announcer = Announcer()
        self._map = FloorMap(context, world)
        self._trail = Trail(world)
        self._perk_choice = PerkChoice(context)
        self._introductions.enter_floor()

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._ticks += 1
        self._since_end += world.outcome != "playing"
        if world.floor is not self._floor:
            self._came_by_elevator = True
            self._enter_floor(world)
        if world.floor.card:
            sound_card(self._context, self._card_age(world))
        self._perk_choice.update(world)
        for part in (self._camera, self._fixtures, self._map, self._hud):
            part.update(world)
        self._npcs = _npcs_in_view(world, self._camera)
        self._animations.update([*world.players, *self._npcs])
        self._feedback.particles.update()
        shown = _thinned(events)
        for listener in (self._devices, self._effects, self._floor_effects, self._trail):
            listener.update(world, shown)
        self._hints.update(world, events)
        self._introductions.update(world, events, self._camera)
        self._announcer.update(world, shown, hinting=bool(self._hints.words))

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        floor, time, card_age = world.floor, (self._ticks + blend) * TICK, self._card_age(world)
        frame.play_music("ending" if floor.card or floor.offers else "boss" if _is_tense(world) else "play")
        if floor.offers:
            self._get_ready(frame, self._building)
            draw_doors(frame, 1)
            self._perk_choice.draw(frame, world, time)
            return
        if card_age < DOORS_SHUT:
            self._draw_floor(frame, world, blend, time)
        elif above := world.plan_above:
            self._building_above = self._building_above or Building(self._context, above)
            self._get_ready(frame, self._building_above)
        if floor.card:
            draw_card(frame, self._context.controls, world, floor.card, card_age)
        elif self._came_by_elevator and floor.tally.ticks < _DOORS_OPEN:
            draw_doors(frame, 1 - eased(floor.tally.ticks / _DOORS_OPEN))

    def aim_origin(self, world: World, seat: int) -> Point:
        (x, y), player = self._camera.offset(), world.players[seat]
        return player.x + x, player.y + y

    def finished(self, world: World) -> bool:
        return world.outcome != "playing" and self._since_end >= _LINGERS[world.outcome]

    def _card_age(self, world: World) -> int:
        """The rules stop at the last floor's card, so from then on its ticks are counted here."""
        return world.floor.card.age + self._since_end if world.floor.card else 0

    def _get_ready(self, frame: Frame, building: Building) -> None:
        for _ in range(_READIED_BEHIND_THE_CARD):
            building.backdrop.prepare(frame, *first_sight_of(building.plan), margin=TILE)

    def _draw_floor(self, frame: Frame, world: World, blend: float, time: float) -> None:
        (x, y), (shake_x, shake_y) = self._camera.offset(blend), self._context.impact.offset
        with frame.clipped(*SCENE), frame.shifted(x + shake_x, y + shake_y):
            self._draw_scene(frame, world, blend, time)
        self._building.backdrop.prepare(frame, -x, -y, _READY_BEYOND)
        if world.floor.alarm:
            draw_alarm(frame, world.floor, time)
        if not world.standing and (player := guided(world)).lives:
            frame.overlay(INK, 1 - player.down / _FADES_OUT_FOR)
        with frame.as_hud(SCENE, hud_pieces(world)):
            self._hud.draw(frame, world)
            self._map.draw_small(frame, world, time)
        if reader := next((player for player in world.players if Action.MAP in player.held), None):
            self._map.draw_whole(frame, world, time)
            draw_perk_names(frame, reader.perks)
        else:
            self._announcer.draw(frame, world, (x, y))
            self._hints.draw(frame, *_HINT_AT)

    def _draw_scene(self, frame: Frame, world: World, blend: float, time: float) -> None:
        """From the ground up. A blackout dims neither warnings nor players, so they then come later."""
        camera, dark = self._camera, world.floor.blackout
        placed = [(each, self._animations.of(each).position(blend)) for each in world.in_play]
        players: list[Actor] = [(each, self._animations.of(each)) for each in world.players if each.health]
        actors = [*players, *((each, self._animations.of(each)) for each in self._npcs)]
        self._building.backdrop.draw(frame)
        self._devices.draw_underfoot(frame, world, time)
        self._trail.draw(frame, self._map.dots, time)
        self._devices.draw(frame, world, blend, time)
        self._fixtures.draw(frame, world, time)
        if not dark:
            _draw_warnings(frame, world, camera, time)
        if world.for_two:
            draw_under_partners(frame, world, placed, time)
        if best_run := self._context.ghost:
            draw_best_run(frame, best_run, time)
        draw_actors(frame, world, actors, self._context.costume, blend, time)
        draw_statuses(frame, world, actors, blend, time)
        if dark:
            draw_blackout(frame, world, camera)
            _draw_warnings(frame, world, camera, time)
            draw_actors(frame, world, players, self._context.costume, blend, time)
        for player, position in placed:
            controls = self._context.seats[player.seat]
            if player.health and not (controls.pointing or controls.is_bot):
                draw_aim(frame, world, position, player.angle)
        draw_hazards(frame, world, camera, time)
        draw_errands(frame, world, camera, time)
        self._introductions.draw(frame, world, time)
        self._feedback.particles.draw(frame, blend)
        if world.for_two:
            draw_over_partners(frame, world, placed)
        draw_shots(frame, world, camera, blend, time)


def _npcs_in_view(world: World, camera: Camera) -> list[Npc]:
    """The boss comes first, so that no crowd hides it."""
    floor = world.floor
    return camera.shown([*filter(None, [floor.boss]), *floor.enemies, *floor.innocents], _ANIMATED_BEYOND)


def _draw_warnings(frame: Frame, world: World, camera: Camera, time: float) -> None:
    draw_zones(frame, world, camera, time)
    draw_hazard_warnings(frame, world, camera)
    draw_tells(frame, world, camera, time)


def _is_tense(world: World) -> bool:
    return in_boss_fight(world) or any(seal.shut for seal in world.floor.seals)


def _thinned(events: Sequence[Event]) -> Sequence[Event]:
    """Of a flood of one type, such as a hall of presses all landing, the first few are enough to show."""
    if len(events) <= _MOST_OF_A_TYPE:
        return events
    counts: Counter[type[Event]] = Counter()
    kept = []
    for event in events:
        counts[type(event)] += 1
        if counts[type(event)] <= _MOST_OF_A_TYPE:
            kept.append(event)
    return kept
