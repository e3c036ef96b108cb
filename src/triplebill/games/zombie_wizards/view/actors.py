"""Everyone on the floor: their poses, health bars and tells."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.animation import Animations
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.ghost import draw_ghost
from triplebill.engine.draw.seats import SEAT_COLOURS
from triplebill.engine.draw.widgets import BLUE, GREEN, RED, bar, eased
from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.effects import EFFECTS, Effect
from triplebill.games.zombie_wizards.content.grandmaster import WARD_FADES
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.wizards import TELEPORT_EVERY, WIZARDS, affinity
from triplebill.games.zombie_wizards.rules.lieutenants import is_furious
from triplebill.games.zombie_wizards.rules.sight import visible_corpses, visible_foes
from triplebill.games.zombie_wizards.rules.state import (
    Ally,
    Body,
    Caster,
    Grandmaster,
    Inventory,
    Player,
    Wizard,
    World,
)
from triplebill.games.zombie_wizards.view.animation import BodyAnimation
from triplebill.games.zombie_wizards.view.looks import BADGES
from triplebill.games.zombie_wizards.view.palette import DANGER, FIGURE_SCALE, FORBIDDEN, SCHOOL_COLOURS

# In ticks.
_FLASH = 7
_RECOIL = 9
_FALL = 26
_TOPPLE = 70
_CORPSE_DIMS_AFTER = 3 * _FALL
_BLINK = 5
_SHIMMERS_FOR = TELEPORT_EVERY * 0.7
_LAST_PICTURE = 0.99
"""The phase at which an animation that does not loop is held."""

# Each is placed from the middle of its body.
_WIZARD_BAR = Rect(-22, 33, 44, 5)
_LIEUTENANT_BAR = Rect(-80, 72, 160, 12)
_ALLY_BAR = Rect(-22, 34, 44, 5)
_PLAYER_BAR = Rect(-22, 35, 44, 5)
_DONNY_BAR = Rect(-20, 30, 40, 4)
GRANDMASTER_BAR = Rect(-75, -104, 150, 12)
_SHIELD_BAR_PER_THIRD = 1.2
_BADGE_PITCH = 15
_USUAL_RADIUS = 23
"""Ice blocks and shields are drawn for a body of this size."""
_ALLY_ALPHA = 0.55
"""They are ghostly, so that the players stand out among them."""
_DIVER_LEANS = 24
_GHOST_LABEL = 66
_CORPSE_SPRITES = {school: f"wizard-{school}-fall" for school in School}
_MUD, _FROST = 0x6B4A2C, SCHOOL_COLOURS[School.ICE]
_DRAWN_FULL_SIZE = frozenset({ActorKind.BOSS, ActorKind.DONNY, *LIEUTENANTS})
SLEEVE = 0x8886A0
FIGURES = "hero", "partner"
"""The art for each seat."""


class Actors:
    def __init__(self, people: Sequence[int]) -> None:
        """`people` are the seats that no bot plays."""
        self._people = people
        self.animations: Animations[Body, BodyAnimation] = Animations(BodyAnimation)
        self._ticks = 0
        self._time = 0.0
        self._fell_at: dict[int, int] = {}
        self._fallen_lieutenant: Wizard | None = None

    def update(self, world: World) -> None:
        self._ticks += 1
        self._time = self._ticks / TICKS_PER_SECOND
        room = world.room
        donny = [room.boss.donny] if room.boss else []
        self.animations.update([*world.players, *room.foes(), *room.allies, *donny])

    def start_fall(self, who: int) -> None:
        """Any other corpse is drawn already lying."""
        self._fell_at[who] = self._ticks
        if (state := self.animations.get(who)) and isinstance(state.body, Wizard) and state.body.duel:
            self._fallen_lieutenant = state.body

    def position(self, body: Body, blend: float) -> Point:
        return self.animations.of(body).position(blend)

    def draw_corpses(self, frame: Frame, world: World) -> None:
        """One that cannot be raised again soon fades to a stain."""
        for corpse in visible_corpses(world):
            age = self._ticks - self._fell_at.get(corpse.id, -_CORPSE_DIMS_AFTER)
            sprite, x, y = _CORPSE_SPRITES[corpse.school], corpse.x, corpse.y
            phase, is_fresh = min(_LAST_PICTURE, age / _FALL), age < _CORPSE_DIMS_AFTER
            fill, alpha = (None, 1.0) if is_fresh else (INK, 0.35) if corpse.spent else (None, 0.5)
            frame.sprite(sprite, x, y, phase=phase, scale=FIGURE_SCALE, fill=fill, alpha=alpha)
        if wizard := self._fallen_lieutenant:
            _draw_toppling(frame, wizard, (self._ticks - self._fell_at[wizard.id]) / _TOPPLE)

    def draw_foes(self, frame: Frame, world: World, blend: float) -> None:
        """Bars and tells go on afterwards, so that nobody stands in front of them."""
        foes = sorted(visible_foes(world), key=lambda foe: foe.y)
        inventories = [world.players[seat].inventory for seat in self._people]
        multiples = {
            school: max(affinity(school, it.school, it.relics) for it in inventories)
            for school in {foe.school for foe in foes if isinstance(foe, Wizard)}
        }
        placed = [(foe, state := self.animations.of(foe), state.position(blend)) for foe in foes]
        for foe, state, at in placed:
            if isinstance(foe, Wizard) and foe.duel:
                self._draw_lieutenant(frame, foe, state, at)
            elif isinstance(foe, Wizard):
                self._draw_wizard(frame, foe, state, at)
            elif isinstance(foe, Grandmaster):
                self._draw_grandmaster(frame, foe, state, at, self.position(foe.donny, blend))
        for foe, state, (x, y) in placed:
            if isinstance(foe, Grandmaster):
                donny = self.animations.of(foe.donny)
                _draw_vitals(frame, foe, state, x, y, GRANDMASTER_BAR, RED)
                _draw_vitals(frame, foe.donny, donny, *donny.position(blend), _DONNY_BAR, GREEN)
                _draw_telegraph(frame, foe, x - 100, y - 70)
            elif isinstance(foe, Wizard):
                area = _LIEUTENANT_BAR if foe.duel else _WIZARD_BAR
                _draw_vitals(frame, foe, state, x, y, area, RED)
                self._draw_affinity(frame, foe, multiples[foe.school], inventories[0], (x, y), area)
                _draw_telegraph(frame, foe, x + area.x - 14, y - 32)

    def _draw_affinity(
        self, frame: Frame, wizard: Wizard, multiple: float, inventory: Inventory, at: Point, health_bar: Rect
    ) -> None:
        """Beside his bar is the school that he fears. He sweats if it is in use, and smirks at his own."""
        fears, size = WIZARDS[wizard.school].fears, _size_of(wizard)
        x, y = at[0] + health_bar.x - 11, at[1] + health_bar.y + health_bar.height / 2
        if multiple > 1:
            drip = (self._time * 1.4 + wizard.id * 0.37) % 1
            frame.sprite("sweat", at[0] + 17 * size, y - (44 - 8 * drip) * size, scale=size)
        elif multiple < 1:
            frame.sprite("shrug", x - 2, y, scale=size * 0.8)
        if fears in inventory.learnt and multiple >= 1:
            frame.sprite(f"emblem-{fears}", x, y, scale=size * 0.5)

    def draw_friends(self, frame: Frame, world: World, hat: str, blend: float) -> None:
        """The first player wears the `hat`, if any."""
        for ally in world.room.allies:
            self._draw_ally(frame, ally, world.players[ally.summoner], blend)
        for player in sorted(world.players, key=lambda it: (not it.is_down, it.seat in self._people, it.y)):
            if world.for_two:
                x, y = self.position(player, blend)
                frame.oval(x, y + 29, 33, 13, SEAT_COLOURS[player.seat], edge=4)
            self._draw_player(frame, player, "" if player.seat else hat, blend)

    def _draw_body(
        self,
        frame: Frame,
        body: Body,
        state: BodyAnimation,
        sprite: str,
        at: Point,
        phase: float,
        alpha: float = 1,
        angle: float = 0,
    ) -> None:
        (x, y), effects = at, body.effects
        scale = 1 if body.kind in _DRAWN_FULL_SIZE else FIGURE_SCALE
        if effects and Effect.FROZEN in effects:
            phase = 0
        if effects and Effect.SLIPPING in effects:
            angle = 16 * math.sin(self._time * 9 + body.id)
            frame.oval(x, y + 24 * _size_of(body), 30, 9, _FROST, alpha=0.6)
        frame.sprite(sprite, x, y, phase=phase, angle=angle, scale=scale, alpha=alpha)
        if state.since_hurt < _FLASH:
            flash = 0.4 if body.kind in LIEUTENANTS else 0.7
            frame.sprite(sprite, x, y, phase=phase, angle=angle, scale=scale, fill=WHITE, alpha=flash)
        elif effects and Effect.CHILLED in effects:
            frame.sprite(sprite, x, y, phase=phase, angle=angle, scale=scale, fill=_FROST, alpha=0.3)
        if effects:
            self._draw_afflictions(frame, body, x, y)
        if body.shield:
            bubble, size = "bubble-icy" if body.shield_is_ice else "bubble-plain", _size_of(body)
            frame.sprite(bubble, x, y - 5 * size, scale=size)

    def _draw_afflictions(self, frame: Frame, body: Body, x: float, y: float) -> None:
        effects, time = body.effects, self._time
        if any(EFFECTS[effect].is_fire for effect in effects):
            frame.glow(x, y, 44, SCHOOL_COLOURS[School.FIRE], 0.5)
            for side in (-1, 1):
                frame.sprite("flames", x + 11 * side, y + 14, phase=time * 2 + side / 3, scale=0.5)
        if Effect.WET in effects:
            for side in (-1, 1):
                frame.sprite("droplet", x + 18 * side, y + 30 * ((time * 1.5 + side / 4) % 1), angle=90)
        if Effect.MIRED in effects:
            frame.oval(x, y + 22 * _size_of(body), 30 * _size_of(body), 11, _MUD)
        if Effect.FROZEN in effects:
            frame.sprite("ice-block", x, y, scale=_size_of(body))
        if Effect.FISH in effects:
            frame.sprite("fish", x - 18, y + 6, phase=time * 5, angle=-20 + 20 * math.sin(time * 20))

    def _draw_wizard(self, frame: Frame, wizard: Wizard, state: BodyAnimation, at: Point) -> None:
        (x, y), name, casting, flinching = (
            at,
            "wizard-" + wizard.school,
            wizard.casting,
            state.since_hurt < _FLASH,
        )
        if wizard.bound_for and wizard.teleport_in < _SHIMMERS_FOR:
            frame.sprite(
                f"{name}-walk",
                *wizard.bound_for,
                scale=FIGURE_SCALE,
                fill=SCHOOL_COLOURS[wizard.school],
                alpha=0.2,
            )
        if not wizard.is_decoy:
            frame.sprite("shadow", x, y + 30, scale=FIGURE_SCALE)
        lean, diving = 0.0, wizard.dive is not None and not wizard.dive.is_returning
        if wizard.dive and diving:
            frame.glow(x, y, 70, DANGER, 0.9)
            lean = (
                9 * math.sin(self._time * 30)
                if wizard.dive.warning
                else math.copysign(_DIVER_LEANS, wizard.dive.x - x)
            )
        if casting:
            frame.glow(x + 25, y - 30, 46, DANGER, 1.1 - casting.left / casting.length)
        pose = "hurt" if flinching else "cast" if casting or diving else "walk"
        phase = self._time * (3 if casting else 1.1) + wizard.row / 2
        alpha = 0.72 + 0.15 * math.sin(self._time * 7) if wizard.is_decoy else 1
        self._draw_body(frame, wizard, state, f"{name}-{pose}", (x, y - 4 * flinching), phase, alpha, lean)
        if wizard.has_flask:
            frame.sprite("potion", x - 17, y + 16, angle=-14)
        if wizard.effects and Effect.BLIND in wizard.effects:
            frame.sprite("blindfold", x, y, scale=FIGURE_SCALE)

    def _draw_lieutenant(self, frame: Frame, wizard: Wizard, state: BodyAnimation, at: Point) -> None:
        """Furious, he bobs twice as fast."""
        (x, y), name, casting = at, f"{wizard.kind}-{wizard.school}", wizard.casting
        beat = self._time * (6 if is_furious(wizard) else 3)
        if wizard.bound_for:
            frame.sprite(f"{name}-idle", *wizard.bound_for, fill=SCHOOL_COLOURS[wizard.school], alpha=0.25)
        if not wizard.is_decoy:
            frame.sprite("shadow", x, y + 60, scale=2.75)
            frame.sprite(
                "rune", x, y + 56, phase=self._time / 2, scale=1.75, fill=SCHOOL_COLOURS[wizard.school]
            )
        if casting:
            frame.glow(x, y - 20, 130, DANGER, 1.1 - casting.left / casting.length)
        at, alpha = (
            (x, y + 4 * math.sin(beat) - 3 * (state.since_hurt < _FLASH)),
            0.7 if wizard.is_decoy else 1,
        )
        sprite = f"{name}-{'cast' if casting else 'idle'}"
        self._draw_body(frame, wizard, state, sprite, at, 0, alpha, 3 * round(math.cos(beat / 2)))

    def _draw_grandmaster(
        self, frame: Frame, boss: Grandmaster, state: BodyAnimation, at: Point, donny_at: Point
    ) -> None:
        (x, y), donny = at, boss.donny
        if boss.bound_for:
            frame.sprite("grandmaster-idle", *boss.bound_for, fill=FORBIDDEN, alpha=0.25)
        frame.sprite("shadow", x, y + 58, scale=2.5)
        pose = "hurt" if state.since_hurt < _FLASH else "cast" if boss.casting else "idle"
        self._draw_body(
            frame, boss, state, f"grandmaster-{pose}", at, self._time * (3 if boss.casting else 0.6)
        )
        if boss.has_flask:
            frame.sprite("potion", x - 26, y + 40, angle=-14)
        if donny.health:
            draw_arm(frame, at, donny_at)
            frame.glow(*donny_at, 48, GREEN, 0.3)
        sprite = "donny-held" if donny.health else "donny-faint"
        self._draw_body(frame, donny, self.animations.of(donny), sprite, donny_at, self._time)
        if boss.ward:
            frame.sprite("ward", x, y, alpha=0.25 + 0.75 * boss.ward / WARD_FADES)

    def _draw_ally(self, frame: Frame, ally: Ally, summoner: Player, blend: float) -> None:
        state = self.animations.of(ally)
        x, y = state.position(blend)
        sprite = "wizard-basic-cast" if ally.kind is ActorKind.THRALL else player_sprite(summoner, "idle")
        scale = 1 if ally.kind is ActorKind.THRALL else FIGURE_SCALE
        frame.sprite("rune", x, y + 22, phase=self._time, scale=0.75, fill=GREEN)
        frame.sprite(sprite, x, y, phase=self._time, scale=scale, alpha=_ALLY_ALPHA)
        frame.sprite(sprite, x, y, phase=self._time, scale=scale, fill=GREEN, alpha=0.25)
        _draw_vitals(frame, ally, state, x, y, _ALLY_BAR, GREEN)

    def _draw_player(self, frame: Frame, player: Player, hat: str, blend: float) -> None:
        state, effects = self.animations.of(player), player.effects
        (x, y), (pose, phase) = state.position(blend), self._pose_of(player, state)
        sprite = player_sprite(player, pose)
        frame.sprite("shadow", x, y + 31, scale=FIGURE_SCALE)
        if Effect.DASHING in effects:
            for back in (3, 2, 1):
                trail = x - player.dx * back * 1.4, y - player.dy * back * 1.4
                frame.sprite(sprite, *trail, scale=FIGURE_SCALE, fill=BLUE, alpha=0.5 / back)
        if Effect.VOODOO in effects:
            frame.sprite("rune", x, y + 22, phase=self._time, fill=SCHOOL_COLOURS[School.DARK])
        blinking = Effect.SAFE in effects and not player.is_down and self._ticks // _BLINK % 2
        self._draw_body(frame, player, state, sprite, (x, y), phase, 0.55 if blinking else 1)
        if hat:
            frame.sprite(
                f"hat-{hat}-{pose}",
                x,
                y,
                phase=phase,
                scale=FIGURE_SCALE,
                alpha=0.55 if blinking else 1,
            )
        if Effect.PARRYING in effects:
            frame.circle(x, y - 6, 52, WHITE, edge=4)
        _draw_vitals(frame, player, state, x, y, _PLAYER_BAR, GREEN)

    def _pose_of(self, player: Player, state: BodyAnimation) -> tuple[str, float]:
        """With how far through it they are."""
        if player.is_down:
            return "down", min(_LAST_PICTURE, state.since_fall / _FALL)
        if state.since_hurt < _FLASH:
            return "hurt", self._time
        if abs(player.dx) + abs(player.dy) > 1:
            return "walk", self._time * 2.6
        if state.since_attack < _RECOIL:
            return "fire", state.since_attack / _RECOIL
        return "idle", self._time


def draw_best_run(frame: Frame, pose: GhostPose, time: float) -> None:
    sprite = f"hero-rifle-{'walk' if pose.is_moving else 'idle'}"
    draw_ghost(frame, sprite, pose.x, pose.y, _GHOST_LABEL, phase=time * 2.6, scale=FIGURE_SCALE)


def player_sprite(player: Player, pose: str) -> str:
    return f"{FIGURES[player.seat]}-{player.inventory.weapon}-{pose}"


def draw_arm(frame: Frame, boss: Point, donny: Point) -> None:
    """The arm that holds Donny by the scruff, wherever he is."""
    shoulder, hand = (boss[0] + 30, boss[1] + 6), (donny[0], donny[1] - 26)
    elbow = (shoulder[0] + hand[0]) / 2 + 8, (shoulder[1] + hand[1]) / 2 + 6
    frame.line([shoulder, elbow, hand], INK, 19)
    frame.line([shoulder, elbow, hand], SLEEVE, 15)
    frame.sprite("claw", hand[0], hand[1] - 2)


def _draw_toppling(frame: Frame, lieutenant: Wizard, done: float) -> None:
    """He leaves no corpse, for his prizes stand where he did: he keels over, and fades."""
    if done < 1:
        sprite, over = f"{lieutenant.kind}-{lieutenant.school}-cast", eased(2 * done)
        x, y = lieutenant.x + 40 * over, lieutenant.y + 24 * over
        frame.sprite(sprite, x, y, angle=90 * over, alpha=min(1, 3 - 3 * done))


def _size_of(body: Body) -> float:
    return max(FIGURE_SCALE, body.radius / _USUAL_RADIUS)


def _draw_vitals(
    frame: Frame, body: Body, state: BodyAnimation, x: float, y: float, area: Rect, colour: int
) -> None:
    """A health bar, with the shield above it and a badge beside it for each effect."""
    left, top, width, height = area
    left, top, most = left + x, top + y, body.max_health
    bar(frame, left, top, width, height, body.health / most, colour, state.shown_health / most)
    if body.shield:
        bar(frame, left, top - 6, min(width, body.shield * _SHIELD_BAR_PER_THIRD), 3, 1, BLUE)
    if body.effects:
        badges = dict.fromkeys(badge for effect in body.effects if (badge := BADGES[effect]))
        for place, badge in enumerate(badges):
            frame.sprite(
                badge.sprite, left + width + 11 + _BADGE_PITCH * place, top + height / 2, scale=badge.scale
            )


def _draw_telegraph(frame: Frame, caster: Caster, x: float, y: float) -> None:
    """The icon of the spell that he is winding up, in a ring that closes on it."""
    if (casting := caster.casting) and casting.spell:
        frame.circle(x, y, 19, INK, alpha=0.85)
        frame.circle(x, y, 19 + 16 * casting.left / casting.length, DANGER, edge=3)
        frame.sprite(f"icon-{casting.spell}", x, y, scale=0.8)
