"""The strip below the floor: health, mana, inventory, spells and score. Its icons are touch buttons too.

Nothing is shown before the player has it. Two players have a narrow strip each, with the score between.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame, Hotspot
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_marker
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, RED, SMALLEST_TEXT, WELL, approach, bar, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.player import DASH_EVERY
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS
from triplebill.games.zombie_wizards.content.units import points_shown
from triplebill.games.zombie_wizards.rules.inventory import cost_of
from triplebill.games.zombie_wizards.rules.sight import sees_hud
from triplebill.games.zombie_wizards.rules.state import Inventory, Player, World
from triplebill.games.zombie_wizards.view.palette import MANA, NIGHT, SCHOOL_COLOURS

_PANEL = Rect(2, 656, WIDTH - 4, 78)
_BEHIND_ITS_CORNERS = Rect(0, _PANEL.y + 20, WIDTH, HEIGHT - _PANEL.y)
_FIRST_LINE, _SECOND_LINE = 678, 704
_CORNER = 9
_SLOT_GAP = 4
_THUMB_ABOVE, _THUMB_BELOW = 20, 10
"""How far beyond an icon a tap still counts."""
_ICON_SCALE, _SMALL_ICON_SCALE = 1.25, 1.6
_BLINDED_ALPHA = 0.45
_RELICS_AT, _RELIC_PITCH, _RELICS_A_WALL = ((22, 126), (WIDTH - 22, 126)), 35, 15
_HALF_WIDTH = 574
_SHIELD_WIDTH = 42


class _Layout(NamedTuple):
    """Where one player's things go."""

    portrait: Rect
    health: Rect
    mana: Rect
    dash: Rect
    charges: Rect
    potions: Rect
    weapon: Rect
    school: Rect
    spells: tuple[Rect, ...]
    book: Rect
    coins: Rect
    scale: float = 1
    """Of its icons."""
    text_size: int = 16


def _slots(x: float, width: float, count: int) -> tuple[Rect, ...]:
    return tuple(Rect(x + (width + _SLOT_GAP) * place, 661, width, 56) for place in range(count))


def _whole_strip() -> _Layout:
    dash, charges, potions, weapon = _slots(316, 63, 4)
    return _Layout(
        Rect(8, 664, 60, 52),
        health=Rect(76, 665, 226, 24),
        mana=Rect(76, 696, 226, 18),
        dash=dash,
        charges=charges,
        potions=potions,
        weapon=weapon,
        school=Rect(596, 661, 156, 56),
        spells=_slots(757, 63, len(SPELL_BUTTONS)),
        book=Rect(970, 661, 62, 56),
        coins=Rect(1046, 661, 90, 56),
    )


def _half_strip(x: float) -> _Layout:
    dash, charges, potions, weapon, school, *spells = _slots(x + 190, 44, 5 + len(SPELL_BUTTONS))
    return _Layout(
        Rect(x + 6, 661, 40, 36),
        health=Rect(x + 54, 665, 128, 26),
        mana=Rect(x + 74, 699, 108, 15),
        dash=dash,
        charges=charges,
        potions=potions,
        weapon=weapon,
        school=school,
        spells=tuple(spells),
        book=Rect(_HALF_WIDTH + 4, 690, 30, 28),
        coins=Rect(x + 5, 698, 50, 18),
        scale=0.75,
        text_size=SMALLEST_TEXT,
    )


_HALVES_AT = 2, WIDTH - 2 - _HALF_WIDTH
_LAYOUTS = {1: [_whole_strip()], 2: [_half_strip(x) for x in _HALVES_AT]}
"""By the number of players."""
_ABOVE = Rect(0, 0, WIDTH, _PANEL.y)
_PIECES = {
    players: [Rect(x, 659, width, 60) for x, width in spans]
    for players, spans in {
        1: ((72, 234), (314, 268), (594, 160), (968, 66), (755, 202), (1042, 96), (1140, 136)),
        2: ((2, 188), (190, 192), (382, 194), (704, 188), (892, 192), (1084, 194), (578, 124)),
    }.items()
}


class Hud:
    def __init__(self, seats: Sequence[Controls], world: World) -> None:
        layouts = _LAYOUTS[len(world.players)]
        self._strips = [_Strip(seats[it.seat], layouts[it.seat], it) for it in world.players]
        self._shown_score: float = world.score

    def update(self, world: World) -> None:
        for strip, player in zip(self._strips, world.players, strict=True):
            strip.update(player)
        self._shown_score = approach(self._shown_score, world.score, 5)

    def draw(self, frame: Frame, world: World) -> None:
        with frame.as_hud(_ABOVE, _PIECES[len(world.players)]):
            frame.box(*_BEHIND_ITS_CORNERS, NIGHT)
            panel(frame, *_PANEL)
            for strip, player in zip(self._strips, world.players, strict=True):
                strip.draw(frame, world, player)
            if any(sees_hud(player) for player in world.players):
                self._draw_score(frame, world)

    def _draw_score(self, frame: Frame, world: World) -> None:
        score, level = f"{round(self._shown_score):,}", f"Level {world.level}"
        if world.for_two:
            frame.text(score, WIDTH / 2, _FIRST_LINE, 22, GOLD)
            frame.text(level, WIDTH / 2 + 12, _SECOND_LINE, 16, MUTED)
            return
        of = f" of {max(world.content.chambers)}" if len(world.content.chambers) > 1 else ""
        frame.text(score, WIDTH - 12, _FIRST_LINE, 24, GOLD, align="right")
        frame.text(level + of, WIDTH - 12, _SECOND_LINE, 16, MUTED, align="right")


class _Strip:
    """One player's part."""

    def __init__(self, controls: Controls, layout: _Layout, player: Player) -> None:
        self._controls = controls
        self._at = layout
        self._shown_health: float = player.health

    def update(self, player: Player) -> None:
        self._shown_health = approach(self._shown_health, player.health, 0.3)

    def draw(self, frame: Frame, world: World, player: Player) -> None:
        at, seat = self._at, player.seat
        frame.hotspots += _hotspots(at, len(player.inventory.spells()), seat)
        if world.for_two:
            frame.box(
                _HALVES_AT[seat], _PANEL.y, _HALF_WIDTH, _PANEL.height, SEAT_COLOURS[seat], radius=14, edge=3
            )
            seat_marker(frame, seat, *at.portrait.centre, at.portrait.height)
        else:
            frame.sprite(
                "donny-face" if sees_hud(player) else "icon-blindness", *at.portrait.centre, scale=_ICON_SCALE
            )
        if sees_hud(player):
            self._draw_meters(frame, player)
            self._draw_inventory(frame, world, player)
            if player.inventory.learnt:
                self._draw_school(frame, player.inventory, is_named=not world.for_two)
                self._draw_spells(frame, player)
            _draw_relics(frame, player.inventory.relics, seat if world.for_two else None)
        else:
            self._draw_blinded(frame, player.inventory)

    def _draw_meters(self, frame: Frame, player: Player) -> None:
        health, mana, most = self._at.health, self._at.mana, player.max_health
        if player.shield:
            shield = f"+{points_shown(player.shield)}"
            frame.text(shield, health.right, health.centre[1], 20, BLUE, align="right")
            health = health._replace(width=health.width - _SHIELD_WIDTH)
        bar(frame, *health, player.health / most, RED, self._shown_health / most)
        frame.text(f"{points_shown(player.health)} / {points_shown(most)}", *health.centre, 20)
        bar(frame, *mana, player.mana / player.inventory.max_mana, MANA)
        frame.text(f"{int(player.mana)} mana", *mana.centre, self._at.text_size)

    def _draw_inventory(self, frame: Frame, world: World, player: Player) -> None:
        at, inventory = self._at, player.inventory
        charges, potions = inventory.charges, inventory.potions
        self._slot(frame, at.dash, "icon-dash", Action.DASH, waiting=player.dash_cooldown / DASH_EVERY)
        self._slot(frame, at.charges, "charge", Action.SHIELD, str(charges), not charges, _SMALL_ICON_SCALE)
        self._slot(frame, at.potions, "potion", Action.POTION, str(potions), not potions, _SMALL_ICON_SCALE)
        if len(inventory.weapons) > 1:
            self._slot(frame, at.weapon, f"weapon-{inventory.weapon}", Action.NEXT_WEAPON, scale=1.1)
        if inventory.relics or world.discovered or len(inventory.schools()) > 1:
            if world.for_two:
                frame.sprite("icon-book", *at.book.centre, scale=0.65)
            else:
                self._slot(frame, at.book, "icon-book", Action.BOOK)
        if inventory.coins:
            (x, y), size = (at.coins.x, at.coins.centre[1]), SMALLEST_TEXT if world.for_two else 24
            frame.sprite("coin", x + size * 0.6, y, scale=size / 15)
            frame.text(str(inventory.coins), x + size * 1.4, y, size, GOLD, align="left")

    def _draw_school(self, frame: Frame, inventory: Inventory, *, is_named: bool) -> None:
        area, school, colour = self._at.school, inventory.school, SCHOOL_COLOURS[inventory.school]
        frame.box(*area, WELL, radius=_CORNER)
        frame.box(*area, colour, radius=_CORNER, edge=3)
        key = self._controls.label(Action.WHEEL) if len(inventory.schools()) > 1 else ""
        if not is_named:
            frame.sprite(f"emblem-{school}", *area.centre, scale=1.4)
            self._draw_key(frame, area, key)
            return
        frame.sprite(f"emblem-{school}", area.x + 28, area.centre[1], scale=1.75)
        name_y, x = _FIRST_LINE if key else area.centre[1], area.x + 102
        frame.text(SCHOOLS[school].title.upper(), x, name_y, 22, colour)
        frame.text(key and f"hold {key}", x, _SECOND_LINE - 2, self._at.text_size, GOLD)

    def _draw_spells(self, frame: Frame, player: Player) -> None:
        inventory = player.inventory
        for area, button, spell in zip(self._at.spells, SPELL_BUTTONS, inventory.spells(), strict=False):
            cost = cost_of(player, spell)
            waiting = max(
                player.cooldowns.get(spell, 0) / SPELLS[spell].cooldown, 1 - player.mana / cost if cost else 0
            )
            self._slot(frame, area, f"icon-{spell}", button, str(cost) if cost else "free", waiting)
            if inventory.school in inventory.mastered:
                frame.box(*area, GOLD, radius=_CORNER, edge=2)

    def _slot(
        self,
        frame: Frame,
        area: Rect,
        icon: str,
        action: Action,
        count: str = "",
        waiting: float = 0,
        scale: float = _ICON_SCALE,
    ) -> None:
        """A shadow rises over it for the share of its wait that is left."""
        x, y, width, height = area
        frame.box(x, y, width, height, WELL, radius=_CORNER)
        frame.sprite(icon, x + width / 2, y + height / 2, scale=scale * self._at.scale)
        if waiting > 0:
            frame.box(x, y + height * (1 - waiting), width, height * waiting, INK, alpha=0.65)
        self._draw_key(frame, area, self._controls.label(action))
        frame.text(count, x + width - 2, y + height - 9, self._at.text_size, WHITE, align="right")

    def _draw_key(self, frame: Frame, area: Rect, key: str) -> None:
        """A name that is too long for its slot goes above it."""
        if frame.atlas.width(key, self._at.text_size) > area.width:
            frame.text(key, area.centre[0], area.y - 6, SMALLEST_TEXT, GOLD)
        else:
            frame.text(key, area.x + 3, area.y + 9, self._at.text_size, GOLD, align="left")

    def _draw_blinded(self, frame: Frame, inventory: Inventory) -> None:
        """Only the bare shapes of the buttons, so that a thumb can still find them."""
        at = self._at
        frame.text("Blinded!", at.health.x, at.dash.centre[1], 26, MUTED, align="left")
        shapes = (
            (at.dash, "icon-dash", _ICON_SCALE),
            (at.charges, "charge", _SMALL_ICON_SCALE),
            (at.potions, "potion", _SMALL_ICON_SCALE),
            (at.weapon, f"weapon-{inventory.weapon}", 1),
            (at.school, f"emblem-{inventory.school}", _SMALL_ICON_SCALE),
        )
        for area in (*(area for area, _, _ in shapes), *at.spells[: len(inventory.spells())]):
            frame.box(*area, INK, alpha=0.4, radius=_CORNER)
        for area, icon, scale in shapes:
            frame.sprite(icon, *area.centre, scale=scale * at.scale, alpha=_BLINDED_ALPHA)


def touch_faces(inventory: Inventory) -> dict[str, str | None]:
    """Each spell button has its spell's icon, and one with no spell is not there."""
    icons = dict(zip(SPELL_BUTTONS, inventory.spells(), strict=False))
    return {button: f"icon-{icons[button]}" if button in icons else None for button in SPELL_BUTTONS}


def _draw_relics(frame: Frame, relics: Sequence[Relic], own_wall: int | None) -> None:
    """They hang down the side walls, where nobody can stand. Two players have a wall each."""
    for number, relic in enumerate(relics):
        if own_wall is None:
            wall, place = divmod(number, _RELICS_A_WALL)
            down = float(_RELIC_PITCH * place)
        else:
            wall, down = own_wall, _RELIC_PITCH * number * min(1, _RELICS_A_WALL / len(relics))
        x, y = _RELICS_AT[wall][0], _RELICS_AT[wall][1] + down
        frame.circle(x, y, 19, INK, alpha=0.85)
        frame.sprite(f"relic-{relic}", x, y, scale=0.75)


@cache
def _hotspots(at: _Layout, spells: int, seat: int) -> list[Hotspot]:
    """Each takes in half of the gap to either side."""

    def hotspot(area: Rect, action: Action) -> Hotspot:
        x, y, width, height = area
        reach = Rect(
            x - _SLOT_GAP / 2, y - _THUMB_ABOVE, width + _SLOT_GAP, height + _THUMB_ABOVE + _THUMB_BELOW
        )
        return Hotspot(reach, action, seat=seat)

    return [
        hotspot(at.dash, Action.DASH),
        hotspot(at.charges, Action.SHIELD),
        hotspot(at.potions, Action.POTION),
        hotspot(at.weapon, Action.NEXT_WEAPON),
        hotspot(at.school, Action.WHEEL),
        hotspot(at.book, Action.BOOK),
        *map(hotspot, at.spells[:spells], SPELL_BUTTONS),
    ]
