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
from triplebill.games.post_office.content.bosses import BOSSES, SECOND_PHASE_FROM
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.state import CHARGE_A_STEP, TOP_MULTIPLIER, Boss, Player, World
from triplebill.games.post_office.view.camera import SCENE, viewer
from triplebill.games.post_office.view.job_list import draw_jobs
from triplebill.games.post_office.view.lettering import size_to_fit
from triplebill.games.post_office.view.looks import MULTIPLIER_COLOURS, SHIELD, TEMPER

_PANEL = Rect(0, SCENE.bottom, WIDTH, HEIGHT - SCENE.bottom)
_FLOOR = Rect(8, _PANEL.y + 11, 66, 78)
_HEALTH = Rect(86, _PANEL.y + 13, 176, 20)
_ARMOUR = _HEALTH.moved(0, 27)
_POCKETS = Rect(86, _PANEL.y + 66, 176, 26)
"""Lives on the left, and keycards on the right."""
_KEYCARD_GAP = 36
_FIRST_WEAPON = Rect(276, _PANEL.y + 11, 76, 78)
_WEAPON_GAP = 5
_PERKS = Rect(276, _PANEL.y + 70, 400, 24)
_PERK_SCALE = 0.25
_JOBS = Rect(688, _PANEL.y + 5, 256, 89)
_SCORE = Rect(952, _PANEL.y + 10, 110, 46)
_MULTIPLIER = Rect(952, _PANEL.y + 62, 110, 26)
_CHARGE = Rect(_MULTIPLIER.x + 42, _MULTIPLIER.y + 8, _MULTIPLIER.width - 44, 10)
SMALL_MAP = Rect(1074, _PANEL.y + 10, 196, 78)
_BOSS_BAR = Rect.around(WIDTH / 2, 20, 460, 16)
_BOSS_BAR_SLIDE = 60
_BOSS_WORDS_GAP = 14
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
            self._draw_boss_bar(frame, world, world.floor.boss)
        frame.box(*_PANEL, PANEL)
        frame.box(_PANEL.x, _PANEL.y, _PANEL.width, _RIM, INK)
        _draw_floor_number(frame, str(world.level))
        bar(frame, *_HEALTH, player.health / MAX_HEALTH, RED, self._health / MAX_HEALTH)
        frame.text(f"HEALTH {player.health}", *_HEALTH.centre, 16)
        bar(frame, *_ARMOUR, player.armour / MAX_ARMOUR, BLUE, self._armour / MAX_ARMOUR)
        frame.text(f"ARMOUR {player.armour}", *_ARMOUR.centre, 16)
        _draw_pockets(frame, world, player)
        for weapon in WEAPONS:
            self._draw_weapon(frame, player, weapon)
        _draw_perks(frame, player)
        draw_jobs(frame, world, _JOBS)
        _draw_score(frame, f"{round(self._score):,}")
        _draw_multiplier(frame, player)
        frame.hotspot(*SMALL_MAP, Action.MAP)
        frame.box(*SMALL_MAP.grown(_RIM), INK, radius=5)

    def _draw_weapon(self, frame: Frame, player: Player, weapon: Weapon) -> None:
        spec, in_hand, rounds = WEAPONS[weapon], weapon is player.weapon, player.ammo.get(weapon, 0)
        box = _FIRST_WEAPON.moved(spec.category * (_FIRST_WEAPON.width + _WEAPON_GAP), 0)
        if player.perks:
            box = box._replace(height=_PERKS.y - box.y - 2)
        frame.box(*box, _IN_HAND if in_hand else WELL, radius=10)
        frame.box(*box, GOLD if in_hand else INK, radius=10, edge=4 if in_hand else 2)
        frame.hotspot(box.x - _WEAPON_GAP / 2, _PANEL.y, box.width + _WEAPON_GAP, _PANEL.height, spec.action)
        key, colour = self._controls.label(spec.action), GOLD if in_hand else MUTED
        if weapon in player.weapons:
            greyed = _GREYED if weapon in GUNS and not rounds else None
            frame.sprite("icon-" + weapon, *box.centre, scale=0.85, fill=greyed)
            if rounds:
                frame.text(str(rounds), box.right - 7, box.bottom - 13, 17, WHITE, align="right")
        frame.text(key, box.x + 8, box.y + 13, SMALLEST_TEXT, colour, align="left", outlined=False)

    def _draw_boss_bar(self, frame: Frame, world: World, boss: Boss) -> None:
        spec, y = BOSSES[boss.character], _BOSS_BAR.centre[1]
        if boss.shielded:
            words, colour = (f"{spec.job}, furious", TEMPER) if boss.enraged else (spec.job, WHITE)
        else:
            words, colour = f"Shield {'broken' if boss.mode is BossMode.BROKEN else 'down'}: fire!", GOLD
        with frame.shifted(0, -_BOSS_BAR_SLIDE * (1 - eased(self._boss_bar_in))):
            share = boss.health / boss.max_health
            bar(frame, *_BOSS_BAR, share, SHIELD if boss.shielded else RED, self._boss_health)
            if world.plan.danger >= SECOND_PHASE_FROM and not boss.enraged:
                frame.box(*Rect.around(*_BOSS_BAR.centre, _RIM, _BOSS_BAR.height), INK)
            frame.text(spec.name, _BOSS_BAR.x - _BOSS_WORDS_GAP, y, 22, align="right")
            frame.text(words, _BOSS_BAR.right + _BOSS_WORDS_GAP, y, 18, colour, align="left")


def in_boss_fight(world: World) -> bool:
    boss = world.floor.boss
    return boss is not None and boss.met and boss.distance_to(viewer(world)) < _FIGHT_RANGE


def _draw_floor_number(frame: Frame, number: str) -> None:
    x, size = _FLOOR.centre[0], size_to_fit(frame, number, _FLOOR.width - 8, 38)
    frame.box(*_FLOOR, INK, radius=12)
    frame.text("FLOOR", x, _FLOOR.y + 17, SMALLEST_TEXT, MUTED, outlined=False)
    frame.text(number, x, _FLOOR.y + 50, size, GOLD, outlined=False)


def _draw_pockets(frame: Frame, world: World, player: Player) -> None:
    y = _POCKETS.centre[1]
    frame.sprite("pickup-life", _POCKETS.x + 11, y, scale=0.8)
    frame.text(str(player.lives), _POCKETS.x + 35, y, 20)
    frame.text("LIVES", _POCKETS.x + 46, y + 2, SMALLEST_TEXT, MUTED, align="left", outlined=False)
    for place, card in enumerate(reversed(world.floor.keycards)):
        frame.sprite(f"pickup-{card}", _POCKETS.right - (place + 0.45) * _KEYCARD_GAP, y, scale=0.85)


def _draw_perks(frame: Frame, player: Player) -> None:
    """They overlap a little when there are many."""
    gap = min(_PERKS.height + 1, (_PERKS.width - _PERKS.height) / max(1, len(player.perks) - 1))
    for place, perk in enumerate(player.perks):
        frame.sprite(
            f"perk-{perk}", _PERKS.x + _PERKS.height / 2 + place * gap, _PERKS.centre[1], scale=_PERK_SCALE
        )


def _draw_score(frame: Frame, score: str) -> None:
    size = size_to_fit(frame, score, _SCORE.width, 26)
    frame.text("SCORE", _SCORE.right, _SCORE.y + 8, SMALLEST_TEXT, MUTED, align="right", outlined=False)
    frame.text(score, _SCORE.right, _SCORE.bottom - 13, size, GOLD, align="right")


def _draw_multiplier(frame: Frame, player: Player) -> None:
    """The bar is the way to the next step or, at the top, what is left to drain."""
    multiplier, colour = player.multiplier, MULTIPLIER_COLOURS[player.multiplier]
    share = player.charge / CHARGE_A_STEP - (multiplier - 1)
    size = 18 + 10 * (multiplier - 1) // (TOP_MULTIPLIER - 1)
    frame.text(f"x{multiplier}", _CHARGE.x - 7, _MULTIPLIER.centre[1], size, colour, align="right")
    bar(frame, *_CHARGE, share, colour)
