"""One player's part of the HUD: health, armour, lives, weapons, perks and multiplier."""

from typing import NamedTuple

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_marker
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, RED, SMALLEST_TEXT, WELL, approach, bar
from triplebill.engine.input.controls import Controls
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.state import CHARGE_A_STEP, TOP_MULTIPLIER, Player
from triplebill.games.post_office.view.camera import SCENE
from triplebill.games.post_office.view.looks import MULTIPLIER_COLOURS
from triplebill.games.post_office.view.redrawn import Redrawn

_TOP = SCENE.bottom
_WEAPON_GAP = 5
_IN_HAND, _GREYED = 0x52467C, 0x6E668C
_PERK_SCALE = 0.25
_CHARGE_FROM = 42
_KEYS_READ_EVERY = 20
"""Ticks. They can be changed in the middle of a game."""
_HALF = Rect(4, _TOP + 6, 396, HEIGHT - _TOP - 9)
"""The first of two players' part."""


class _Layout(NamedTuple):
    health: Rect
    armour: Rect
    lives: Rect
    first_weapon: Rect
    multiplier: Rect
    perks: Rect | None = None


_ALONE = _Layout(
    health=Rect(86, _TOP + 13, 176, 20),
    armour=Rect(86, _TOP + 40, 176, 20),
    lives=Rect(86, _TOP + 66, 100, 26),
    first_weapon=Rect(276, _TOP + 11, 76, 78),
    multiplier=Rect(952, _TOP + 62, 110, 26),
    perks=Rect(276, _TOP + 70, 400, 24),
)
_OF_TWO = _Layout(
    health=Rect(72, _TOP + 14, 146, 22),
    armour=Rect(226, _TOP + 14, 90, 22),
    lives=Rect(16, _TOP + 63, 50, 26),
    first_weapon=Rect(70, _TOP + 43, 60, 45),
    multiplier=Rect(318, _TOP + 12, 76, 26),
)


class Pockets:
    def __init__(self, controls: Controls, player: Player, *, alone: bool) -> None:
        self._controls = controls
        self._alone = alone
        self._layout = _ALONE if alone else _OF_TWO
        self._kit = Redrawn()
        self._ticks = 0
        # As they are shown, which lags behind.
        self._health: float = player.health
        self._armour: float = player.armour

    def update(self, player: Player) -> None:
        self._ticks += 1
        self._health = approach(self._health, player.health, 0.4)
        self._armour = approach(self._armour, player.armour, 0.4)

    def draw(self, frame: Frame, player: Player) -> None:
        layout = self._layout
        with frame.shifted(player.seat * (WIDTH - _HALF.x - _HALF.right), 0):
            if not self._alone:
                frame.box(*_HALF, SEAT_COLOURS[player.seat], radius=12, edge=3)
                seat_marker(frame, player.seat, _HALF.x + 34, _HALF.y + 31, 46)
            if not (player.lives or self._alone):
                _draw_out_of_lives(frame)
                return
            self._draw_gauges(frame, player)
            _draw_lives(frame, player, layout.lives, captioned=self._alone)
            kit = player.weapon, *player.weapons, *player.ammo.values(), *player.perks
            keys = self._controls.kind, self._ticks // _KEYS_READ_EVERY
            self._kit.draw(frame, (kit, keys), lambda: self._draw_kit(frame, player))
            _draw_multiplier(frame, player, layout.multiplier)

    def _draw_gauges(self, frame: Frame, player: Player) -> None:
        health, armour = self._layout.health, self._layout.armour
        bar(frame, *health, player.health / MAX_HEALTH, RED, self._health / MAX_HEALTH)
        frame.text(f"HEALTH {player.health}", *health.centre, 16)
        bar(frame, *armour, player.armour / MAX_ARMOUR, BLUE, self._armour / MAX_ARMOUR)
        frame.text(f"ARMOUR {player.armour}", *armour.centre, 16 if self._alone else SMALLEST_TEXT)

    def _draw_kit(self, frame: Frame, player: Player) -> None:
        for weapon in WEAPONS:
            self._draw_weapon(frame, player, weapon)
        if self._layout.perks:
            _draw_perks(frame, player, self._layout.perks)

    def _draw_weapon(self, frame: Frame, player: Player, weapon: Weapon) -> None:
        spec, in_hand, rounds = WEAPONS[weapon], weapon is player.weapon, player.ammo.get(weapon, 0)
        first, perks = self._layout.first_weapon, self._layout.perks
        box = first.moved(spec.category * (first.width + _WEAPON_GAP), 0)
        if perks and player.perks:
            box = box._replace(height=perks.y - box.y - 2)
        frame.box(*box, _IN_HAND if in_hand else WELL, radius=10)
        frame.box(*box, GOLD if in_hand else INK, radius=10, edge=4 if in_hand else 2)
        tapped = box.x - _WEAPON_GAP / 2, _TOP, box.width + _WEAPON_GAP, HEIGHT - _TOP
        frame.hotspot(*tapped, spec.action, seat=player.seat)
        if weapon in player.weapons:
            greyed = _GREYED if weapon in GUNS and not rounds else None
            frame.sprite("icon-" + weapon, *box.centre, scale=box.width / 90, fill=greyed)
            if rounds:
                frame.text(str(rounds), box.right - 7, box.bottom - 13, 17, WHITE, align="right")
        key, colour = self._controls.label(spec.action), GOLD if in_hand else MUTED
        frame.text(key, box.x + 8, box.y + 13, SMALLEST_TEXT, colour, align="left", outlined=False)


def _draw_out_of_lives(frame: Frame) -> None:
    x, y = _OF_TWO.health.x + 4, _HALF.centre[1]
    frame.text("Out of lives", x, y - 16, 24, align="left")
    frame.text("Back with an extra life, or a shared one", x, y + 16, 16, MUTED, align="left", outlined=False)


def _draw_lives(frame: Frame, player: Player, area: Rect, *, captioned: bool) -> None:
    y = area.centre[1]
    frame.sprite("pickup-life", area.x + 11, y, scale=0.8)
    frame.text(str(player.lives), area.x + 35, y, 20)
    if captioned:
        caption = "LIFE" if player.lives == 1 else "LIVES"
        frame.text(caption, area.x + 46, y + 2, SMALLEST_TEXT, MUTED, align="left", outlined=False)


def _draw_perks(frame: Frame, player: Player, area: Rect) -> None:
    """They overlap a little when there are many."""
    gap = min(area.height + 1, (area.width - area.height) / max(1, len(player.perks) - 1))
    for place, perk in enumerate(player.perks):
        frame.sprite(
            f"perk-{perk}", area.x + area.height / 2 + place * gap, area.centre[1], scale=_PERK_SCALE
        )


def _draw_multiplier(frame: Frame, player: Player, area: Rect) -> None:
    """The bar is the way to the next step or, at the top, what is left to drain."""
    multiplier, colour = player.multiplier, MULTIPLIER_COLOURS[player.multiplier]
    share = player.charge / CHARGE_A_STEP - (multiplier - 1)
    size = 18 + 10 * (multiplier - 1) // (TOP_MULTIPLIER - 1)
    charge = Rect(area.x + _CHARGE_FROM, area.y + 8, area.width - _CHARGE_FROM - 2, 10)
    frame.text(f"x{multiplier}", charge.x - 7, area.centre[1], size, colour, align="right")
    bar(frame, *charge, share, colour)
