"""The panel along the bottom of the screen, and the boss's bar."""

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import (
    BLUE,
    GOLD,
    MUTED,
    PANEL,
    RED,
    SMALLEST_TEXT,
    WELL,
    approach,
    bar,
    eased,
)
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.state import Boss, Player, World
from triplebill.games.post_office.view.camera import SCENE, viewer
from triplebill.games.post_office.view.looks import SHIELD

_PANEL = Rect(0, SCENE.bottom, WIDTH, HEIGHT - SCENE.bottom)
_FLOOR = Rect(12, _PANEL.y + 13, 76, 72)
_HEALTH = Rect(104, _PANEL.y + 18, 250, 24)
_ARMOUR = _HEALTH.moved(0, 38)
_FIRST_WEAPON = Rect(376, _PANEL.y + 13, 84, 72)
_WEAPON_GAP = 8
_WEAPON_BOXES = {
    weapon: _FIRST_WEAPON.moved(spec.category * (_FIRST_WEAPON.width + _WEAPON_GAP), 0)
    for weapon, spec in WEAPONS.items()
}
_LIVES = Rect(850, _PANEL.y + 13, 60, 72)
_SCORE = Rect(918, _PANEL.y + 13, 140, 72)
SMALL_MAP = Rect(1074, _PANEL.y + 10, 196, 78)
_BOSS_BAR = Rect.around(WIDTH / 2, 20, 460, 16)
_BOSS_BAR_SLIDE = 60
_BOSS_WORDS_GAP = 14
_CAPTION_Y, _FIGURE_Y = _PANEL.y + 27, _PANEL.y + 60
_RIM = 3
_IN_HAND, _GREYED = 0x52467C, 0x6E668C
_FIGHT_RANGE = WIDTH * 0.6


class Hud:
    def __init__(self, context: ViewContext, world: World) -> None:
        player, boss = viewer(world), world.floor.boss
        self._controls = context.controls
        # As they are shown, which lags behind.
        self._health: float = player.health
        self._armour: float = player.armour
        self._score: float = world.score
        self._boss_health = boss.health / boss.max_health if boss else 1.0
        self._boss_bar_in = float(in_boss_fight(world))

    def update(self, world: World) -> None:
        player, boss = viewer(world), world.floor.boss
        self._health = approach(self._health, player.health, 0.4)
        self._armour = approach(self._armour, player.armour, 0.4)
        self._score = approach(self._score, world.score, 5)
        if boss:
            self._boss_health = approach(self._boss_health, boss.health / boss.max_health, 0.003)
        self._boss_bar_in = approach(self._boss_bar_in, in_boss_fight(world), 0.04)

    def draw(self, frame: Frame, world: World) -> None:
        player = viewer(world)
        if world.floor.boss and self._boss_bar_in:
            self._draw_boss_bar(frame, world.floor.boss)
        frame.box(*_PANEL, PANEL)
        frame.box(_PANEL.x, _PANEL.y, _PANEL.width, _RIM, INK)
        frame.box(*_FLOOR, INK, radius=12)
        frame.text("FLOOR", _FLOOR.centre[0], _CAPTION_Y, SMALLEST_TEXT, MUTED, outlined=False)
        frame.text(str(world.level), _FLOOR.centre[0], _FIGURE_Y, 38, GOLD, outlined=False)
        bar(frame, *_HEALTH, player.health / MAX_HEALTH, RED, self._health / MAX_HEALTH)
        frame.text(f"HEALTH {player.health}", *_HEALTH.centre, 17)
        bar(frame, *_ARMOUR, player.armour / MAX_ARMOUR, BLUE, self._armour / MAX_ARMOUR)
        frame.text(f"ARMOUR {player.armour}", *_ARMOUR.centre, 17)
        for weapon in WEAPONS:
            self._draw_weapon(frame, player, weapon)
        frame.text("LIVES", _LIVES.centre[0], _CAPTION_Y, SMALLEST_TEXT, MUTED, outlined=False)
        frame.sprite("pickup-life", _LIVES.x + 16, _FIGURE_Y)
        frame.text(str(player.lives), _LIVES.right - 10, _FIGURE_Y, 28)
        frame.text("SCORE", _SCORE.right, _CAPTION_Y, SMALLEST_TEXT, MUTED, align="right", outlined=False)
        frame.text(f"{round(self._score):,}", _SCORE.right, _FIGURE_Y, 28, GOLD, align="right")
        frame.hotspot(*SMALL_MAP, Action.MAP)
        frame.box(*SMALL_MAP.grown(_RIM), INK, radius=5)

    def _draw_weapon(self, frame: Frame, player: Player, weapon: Weapon) -> None:
        spec, in_hand, rounds = WEAPONS[weapon], weapon is player.weapon, player.ammo.get(weapon, 0)
        box = _WEAPON_BOXES[weapon]
        frame.box(*box, _IN_HAND if in_hand else WELL, radius=10)
        frame.box(*box, GOLD if in_hand else INK, radius=10, edge=4 if in_hand else 2)
        frame.hotspot(box.x - _WEAPON_GAP / 2, _PANEL.y, box.width + _WEAPON_GAP, _PANEL.height, spec.action)
        key, colour = self._controls.label(spec.action), GOLD if in_hand else MUTED
        frame.text(key, box.x + 9, box.y + 14, SMALLEST_TEXT, colour, align="left", outlined=False)
        if weapon in player.weapons:
            frame.sprite(
                "icon-" + weapon, *box.centre, fill=_GREYED if weapon in GUNS and not rounds else None
            )
            if rounds:
                frame.text(str(rounds), box.right - 8, box.bottom - 14, 18, WHITE, align="right")

    def _draw_boss_bar(self, frame: Frame, boss: Boss) -> None:
        spec, y = BOSSES[boss.character], _BOSS_BAR.centre[1]
        words, colour = (spec.job, WHITE) if boss.shielded else ("Shield down: fire!", GOLD)
        with frame.shifted(0, -_BOSS_BAR_SLIDE * (1 - eased(self._boss_bar_in))):
            share = boss.health / boss.max_health
            bar(frame, *_BOSS_BAR, share, SHIELD if boss.shielded else RED, self._boss_health)
            frame.text(spec.name, _BOSS_BAR.x - _BOSS_WORDS_GAP, y, 22, align="right")
            frame.text(words, _BOSS_BAR.right + _BOSS_WORDS_GAP, y, 18, colour, align="left")


def in_boss_fight(world: World) -> bool:
    boss = world.floor.boss
    return boss is not None and boss.met and boss.distance_to(viewer(world)) < _FIGHT_RANGE
