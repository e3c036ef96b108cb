"""Everyone on the floor: their poses, health bars and tells."""

import math

from triplebill.engine.draw.animation import Track
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GREEN, RED, approach, bar
from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.rules.formation import JUMP_EVERY
from triplebill.games.zombie_wizards.rules.grandmaster import WARD_FADES
from triplebill.games.zombie_wizards.rules.sight import visible_foes
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS
from triplebill.games.zombie_wizards.rules.world import Body, Caster, Grandmaster, Player, Wizard, World
from triplebill.games.zombie_wizards.view.palette import DANGER, SCHOOL

_FLASH = 7
_LONGEST_STEP = 30
_FALLING = 26
_BADGES = {
    "burning": "emblem-fire",
    "singed": "emblem-fire",
    "frozen": "emblem-ice",
    "chilled": "emblem-ice",
    "slipping": "icon-slip",
    "blind": "icon-blindness",
    "darkness": "icon-blindness",
    "voodoo": "icon-voodoo",
    "bound": "icon-voodoo",
    "fish": "icon-attack",
    "mending": "icon-regeneration",
}


class Figures:
    def __init__(self) -> None:
        self.ticks = 0
        self.hurt_at: dict[int, int] = {}
        self.fired_at = -99
        self.down_at: int | None = None
        self._tracks: dict[int, Track] = {}
        self._shown_health: dict[int, float] = {}
        self._fell_at: dict[int, int] = {}

    def update(self, world: World) -> None:
        self.ticks += 1
        room = world.room
        bodies = [world.player, *room.foes(), *room.allies, *([room.boss.donny] if room.boss else [])]
        self._tracks = {body.id: self._track_of(body) for body in bodies}
        for body in bodies:
            self._tracks[body.id].move_to(body.x, body.y)
        self._shown_health = {
            body.id: approach(self._shown_health.get(body.id, body.health), body.health, 0.4)
            for body in bodies
        }
        self._fell_at = {corpse.id: self._fell_at.get(corpse.id, self.ticks) for corpse in room.corpses}

    def place(self, body: Body, blend: float) -> Point:
        return self._track_of(body).place(blend)

    def draw_corpses(self, frame: Frame, world: World) -> None:
        for corpse in world.room.corpses:
            age = self.ticks - self._fell_at.get(corpse.id, 0)
            phase, alpha = min(0.99, age / _FALLING), 1 if age < 3 * _FALLING else 0.55
            frame.sprite(f"wizard-{corpse.school}-fall", corpse.x, corpse.y, phase=phase, alpha=alpha)

    def draw_foes(self, frame: Frame, world: World, blend: float) -> None:
        foes = sorted(visible_foes(world), key=lambda foe: foe.y)
        for foe in foes:
            if isinstance(foe, Grandmaster):
                self._draw_grandmaster(frame, foe, blend)
            elif isinstance(foe, Wizard):
                self._draw_wizard(frame, foe, blend)
        for foe in foes:
            x, y = self.place(foe, blend)
            if isinstance(foe, Grandmaster):
                self._draw_vitals(frame, foe, x, y - 104, 150, 12)
                self._draw_vitals(
                    frame, foe.donny, *_below(self.place(foe.donny, blend), 30), 40, colour=GREEN
                )
                _draw_telegraph(frame, foe, x - 100, y - 70)
            else:
                self._draw_vitals(frame, foe, x, y + 28, 36)
                _draw_telegraph(frame, foe, x - 30, y - 26)

    def draw_friends(self, frame: Frame, world: World, blend: float) -> None:
        for ally in world.room.allies:
            x, y = self.place(ally, blend)
            sprite = "wizard-basic-cast" if ally.kind == "thrall" else f"hero-{world.kit.weapon}-idle"
            frame.sprite("rune", x, y + 22, phase=self._time, scale=0.75, fill=GREEN)
            frame.sprite(sprite, x, y, phase=self._time)
            frame.sprite(sprite, x, y, phase=self._time, fill=GREEN, alpha=0.4)
            self._draw_vitals(frame, ally, x, y + 30, 36, colour=GREEN)
        self._draw_player(frame, world.player, world.kit.weapon, blend)

    @property
    def _time(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    def _track_of(self, body: Body) -> Track:
        return self._tracks.get(body.id) or Track(body.x, body.y, _LONGEST_STEP)

    def _flashing(self, body: Body) -> bool:
        return self.ticks - self.hurt_at.get(body.id, -99) < _FLASH

    def _draw_body(
        self, frame: Frame, body: Body, sprite: str, at: Point, phase: float, alpha: float = 1
    ) -> None:
        (x, y), effects, time = at, body.effects, self._time
        size = max(1, body.radius / 24)
        phase = 0 if "frozen" in effects else phase
        angle = 16 * math.sin(time * 9 + body.id) if "slipping" in effects else 0
        if "slipping" in effects:
            frame.oval(x, y + 24 * size, 30, 9, SCHOOL["ice"], alpha=0.6)
        frame.sprite(sprite, x, y, phase=phase, angle=angle, alpha=alpha)
        if self._flashing(body):
            frame.sprite(sprite, x, y, phase=phase, angle=angle, fill=WHITE, alpha=0.8)
        elif "chilled" in effects:
            frame.sprite(sprite, x, y, phase=phase, angle=angle, fill=SCHOOL["ice"], alpha=0.35)
        if "burning" in effects or "singed" in effects:
            frame.glow(x, y, 44, SCHOOL["fire"], 0.5)
            for side in (-1, 1):
                frame.sprite("flames", x + 11 * side, y + 14, phase=time * 2 + side / 3, scale=0.5)
        if "frozen" in effects:
            frame.sprite("ice-block", x, y, scale=size)
        if "fish" in effects:
            frame.sprite("fish", x - 18, y + 6, phase=time * 5, angle=-20 + 20 * math.sin(time * 20))
        if body.shield:
            frame.sprite("bubble-icy" if body.icy_shield else "bubble-plain", x, y - 5 * size, scale=size)

    def _draw_wizard(self, frame: Frame, wizard: Wizard, blend: float) -> None:
        x, y = self.place(wizard, blend)
        name = f"wizard-{wizard.school}"
        if wizard.bound_for and wizard.jump < JUMP_EVERY * 0.7:
            frame.sprite(f"{name}-walk", *wizard.bound_for, fill=SCHOOL["magic"], alpha=0.2)
        if not wizard.false:
            frame.sprite("shadow", x, y + 24)
        if wizard.casting:
            frame.glow(x + 20, y - 24, 40, DANGER, 1.1 - wizard.casting.left / wizard.casting.length)
        pose = "hurt" if self._flashing(wizard) else "cast" if wizard.casting else "walk"
        phase = self._time * (3 if wizard.casting else 1.1) + wizard.row / 2
        alpha = 0.72 + 0.15 * math.sin(self._time * 7) if wizard.false else 1
        self._draw_body(frame, wizard, f"{name}-{pose}", (x, y - 4 * (pose == "hurt")), phase, alpha)
        if wizard.flask:
            frame.sprite("potion", x - 14, y + 14, scale=0.75, angle=-14)
        if "blind" in wizard.effects:
            frame.sprite("blindfold", x, y)

    def _draw_grandmaster(self, frame: Frame, boss: Grandmaster, blend: float) -> None:
        (x, y), dog = self.place(boss, blend), self.place(boss.donny, blend)
        if boss.bound_for:
            frame.sprite("grandmaster-idle", *boss.bound_for, fill=SCHOOL["forbidden"], alpha=0.25)
        frame.sprite("shadow", x, y + 58, scale=2.5)
        pose = "hurt" if self._flashing(boss) else "cast" if boss.casting else "idle"
        self._draw_body(frame, boss, f"grandmaster-{pose}", (x, y), self._time * (3 if boss.casting else 0.6))
        if boss.flask:
            frame.sprite("potion", x - 26, y + 40, angle=-14)
        if boss.donny.health:
            draw_arm(frame, (x, y), dog)
            frame.glow(*dog, 48, GREEN, 0.3)
        self._draw_body(
            frame, boss.donny, "donny-held" if boss.donny.health else "donny-faint", dog, self._time
        )
        if boss.ward:
            frame.sprite("ward", x, y, alpha=0.25 + 0.75 * boss.ward / WARD_FADES)

    def _draw_player(self, frame: Frame, player: Player, weapon: str, blend: float) -> None:
        x, y = self.place(player, blend)
        since_shot, effects = self.ticks - self.fired_at, player.effects
        pose, phase = "idle", self._time
        if self.down_at is not None:
            pose, phase = "down", min(0.99, (self.ticks - self.down_at) / _FALLING)
        elif self._flashing(player):
            pose = "hurt"
        elif abs(player.dx) + abs(player.dy) > 1:
            pose, phase = "walk", self._time * 2.6
        elif since_shot < 9:
            pose, phase = "fire", since_shot / 9
        sprite = f"hero-{weapon}-{pose}"
        frame.sprite("shadow", x, y + 25)
        for back in (3, 2, 1) if "dashing" in effects else ():
            frame.sprite(
                sprite, x - player.dx * back * 1.4, y - player.dy * back * 1.4, fill=BLUE, alpha=0.5 / back
            )
        if "voodoo" in effects:
            frame.sprite("rune", x, y + 22, phase=self._time, fill=SCHOOL["dark"])
        faint = "safe" in effects and self.down_at is None and self.ticks // 5 % 2
        self._draw_body(frame, player, sprite, (x, y), phase, 0.55 if faint else 1)
        if "parrying" in effects:
            frame.circle(x, y - 5, 42, WHITE, edge=4)
        self._draw_vitals(frame, player, x, y + 31, 40, colour=GREEN)

    def _draw_vitals(
        self, frame: Frame, body: Body, x: float, y: float, width: int, height: int = 4, colour: int = RED
    ) -> None:
        lately, left = self._shown_health.get(body.id, 0) / body.most, x - width / 2
        bar(frame, left, y, width, height, body.health / body.most, colour, lately)
        if body.shield:
            bar(frame, left, y - 6, min(width, body.shield * 1.2), 3, 1, BLUE)
        for place, badge in enumerate(dict.fromkeys(_BADGES[it] for it in body.effects if it in _BADGES)):
            scale = 0.6 if badge.startswith("emblem") else 0.44
            frame.sprite(badge, x + width / 2 + 11 + 15 * place, y + height / 2, scale=scale)


def draw_arm(frame: Frame, boss: Point, dog: Point) -> None:
    """The arm that holds Donny by the scruff, wherever he is."""
    shoulder, hand = (boss[0] + 30, boss[1] + 6), (dog[0], dog[1] - 26)
    elbow = (shoulder[0] + hand[0]) / 2 + 8, (shoulder[1] + hand[1]) / 2 + 6
    frame.line([shoulder, elbow, hand], INK, 19)
    frame.line([shoulder, elbow, hand], 0x8886A0, 15)
    frame.sprite("claw", hand[0], hand[1] - 2)


def _below(at: Point, by: float) -> Point:
    return at[0], at[1] + by


def _draw_telegraph(frame: Frame, caster: Caster, x: float, y: float) -> None:
    """The icon of the spell that he is winding up, in a ring that closes on it."""
    casting = caster.casting
    if casting and casting.spell in SPELLS:
        frame.circle(x, y, 19, INK, alpha=0.85)
        frame.circle(x, y, 19 + 16 * casting.left / casting.length, DANGER, edge=3)
        frame.sprite(f"icon-{casting.spell}", x, y, scale=0.8)
