"""The strip below the floor: health, mana, inventory, spells and score. Its icons are touch buttons too.

Nothing is shown before the player has it.
"""

from collections.abc import Sequence
from functools import cache

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame, Hotspot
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
from triplebill.games.zombie_wizards.view.seat import viewer

_PANEL = Rect(2, 656, WIDTH - 4, 78)
_BEHIND_ITS_CORNERS = Rect(0, _PANEL.y + 20, WIDTH, HEIGHT - _PANEL.y)
_PORTRAIT = Rect(8, 664, 60, 52)
_HEALTH = Rect(76, 665, 226, 24)
_MANA = Rect(76, 696, 226, 18)
_SLOT, _SLOT_GAP = Rect(316, 661, 62, 56), 5
_DASH, _CHARGES, _POTIONS, _WEAPON = (_SLOT.moved((_SLOT.width + _SLOT_GAP) * n, 0) for n in range(4))
_SCHOOL = Rect(596, 661, 156, 56)
_SPELLS = [_SLOT.moved(441 + (_SLOT.width + _SLOT_GAP) * n, 0) for n in range(len(SPELL_BUTTONS))]
_BOOK = _SLOT.moved(654, 0)
_COINS = Rect(1046, 661, 90, 56)
_SCORE = Rect(1138, 661, 130, 56)
_FIRST_LINE, _SECOND_LINE = 678, 704
_CORNER = 9
_THUMB_ABOVE, _THUMB_BELOW = 20, 10
"""How far beyond an icon a tap still counts."""
_ICON_SCALE, _SMALL_ICON_SCALE = 1.25, 1.6
_KEY_SIZE = 16
_LONGEST_KEY_IN_A_SLOT = len("D-right")
"""A longer name goes above it."""
_BLINDED_ALPHA = 0.45
_RELICS_AT, _RELIC_PITCH, _RELICS_A_WALL = ((22, 126), (WIDTH - 22, 126)), 35, 15


class Hud:
    def __init__(self, controls: Controls, world: World) -> None:
        self._controls = controls
        self._shown_health: float = viewer(world).health
        self._shown_score: float = world.score

    def update(self, world: World) -> None:
        self._shown_health = approach(self._shown_health, viewer(world).health, 0.3)
        self._shown_score = approach(self._shown_score, world.score, 5)

    def draw(self, frame: Frame, world: World) -> None:
        player = viewer(world)
        frame.box(*_BEHIND_ITS_CORNERS, NIGHT)
        panel(frame, *_PANEL)
        frame.hotspots += _hotspots(len(player.inventory.spells()))
        if sees_hud(player):
            self._draw_meters(frame, player)
            self._draw_inventory(frame, world, player)
            self._draw_spells(frame, player)
            self._draw_score(frame, world)
            _draw_relics(frame, player.inventory.relics)
        else:
            _draw_blinded(frame, player.inventory)

    def _draw_meters(self, frame: Frame, player: Player) -> None:
        frame.sprite("donny-face", *_PORTRAIT.centre, scale=_ICON_SCALE)
        bar(frame, *_HEALTH, player.health / player.max_health, RED, self._shown_health / player.max_health)
        frame.text(f"{points_shown(player.health)} / {points_shown(player.max_health)}", *_HEALTH.centre, 20)
        if player.shield:
            shield = f"+{points_shown(player.shield)}"
            frame.text(shield, _HEALTH.right - 6, _HEALTH.centre[1], 20, BLUE, align="right")
        bar(frame, *_MANA, player.mana / player.inventory.max_mana, MANA)
        frame.text(f"{int(player.mana)} mana", *_MANA.centre, 16)

    def _draw_inventory(self, frame: Frame, world: World, player: Player) -> None:
        inventory = player.inventory
        charges, potions = inventory.charges, inventory.potions
        self._slot(frame, _DASH, "icon-dash", Action.DASH, waiting=player.dash_cooldown / DASH_EVERY)
        self._slot(frame, _CHARGES, "charge", Action.SHIELD, str(charges), not charges, _SMALL_ICON_SCALE)
        self._slot(frame, _POTIONS, "potion", Action.POTION, str(potions), not potions, _SMALL_ICON_SCALE)
        if len(inventory.weapons) > 1:
            self._slot(frame, _WEAPON, f"weapon-{inventory.weapon}", Action.NEXT_WEAPON, scale=1.1)
        if inventory.relics or world.discovered or len(inventory.schools()) > 1:
            self._slot(frame, _BOOK, "icon-book", Action.BOOK)
        if inventory.coins:
            frame.sprite("coin", _COINS.x + 14, _COINS.centre[1], scale=_SMALL_ICON_SCALE)
            frame.text(str(inventory.coins), _COINS.x + 34, _COINS.centre[1], 24, GOLD, align="left")

    def _draw_spells(self, frame: Frame, player: Player) -> None:
        inventory = player.inventory
        school, colour = inventory.school, SCHOOL_COLOURS[inventory.school]
        if not inventory.learnt:
            return
        frame.box(*_SCHOOL, WELL, radius=_CORNER)
        frame.box(*_SCHOOL, colour, radius=_CORNER, edge=3)
        frame.sprite(f"emblem-{school}", _SCHOOL.x + 28, _SCHOOL.centre[1], scale=1.75)
        key = self._controls.label(Action.WHEEL) if len(inventory.schools()) > 1 else ""
        name_y, x = _FIRST_LINE if key else _SCHOOL.centre[1], _SCHOOL.x + 102
        frame.text(SCHOOLS[school].title.upper(), x, name_y, 22, colour)
        frame.text(key and f"hold {key}", x, _SECOND_LINE - 2, _KEY_SIZE, GOLD)
        for area, button, spell in zip(_SPELLS, SPELL_BUTTONS, inventory.spells(), strict=False):
            cost = cost_of(player, spell)
            waiting = max(
                player.cooldowns.get(spell, 0) / SPELLS[spell].cooldown, 1 - player.mana / cost if cost else 0
            )
            self._slot(frame, area, f"icon-{spell}", button, str(cost) if cost else "free", waiting)
            if school in inventory.mastered:
                frame.box(*area, GOLD, radius=_CORNER, edge=2)

    def _draw_score(self, frame: Frame, world: World) -> None:
        of = f" of {max(world.content.chambers)}" if len(world.content.chambers) > 1 else ""
        frame.text(f"{round(self._shown_score):,}", _SCORE.right, _FIRST_LINE, 24, GOLD, align="right")
        frame.text(f"Level {world.level}{of}", _SCORE.right, _SECOND_LINE, 16, MUTED, align="right")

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
        frame.sprite(icon, x + width / 2, y + height / 2, scale=scale)
        if waiting > 0:
            frame.box(x, y + height * (1 - waiting), width, height * waiting, INK, alpha=0.65)
        key = self._controls.label(action)
        if len(key) > _LONGEST_KEY_IN_A_SLOT:
            frame.text(key, x + width / 2, y - 6, SMALLEST_TEXT, GOLD)
        else:
            frame.text(key, x + 3, y + 9, _KEY_SIZE, GOLD, align="left")
        frame.text(count, x + width - 2, y + height - 9, _KEY_SIZE, WHITE, align="right")


def touch_faces(inventory: Inventory) -> dict[str, str | None]:
    """Each spell button has its spell's icon, and one with no spell is not there."""
    icons = dict(zip(SPELL_BUTTONS, inventory.spells(), strict=False))
    return {button: f"icon-{icons[button]}" if button in icons else None for button in SPELL_BUTTONS}


def _draw_relics(frame: Frame, relics: Sequence[Relic]) -> None:
    """They hang down the side walls, where nobody can stand."""
    for number, relic in enumerate(relics):
        wall, place = divmod(number, _RELICS_A_WALL)
        x, y = _RELICS_AT[wall][0], _RELICS_AT[wall][1] + _RELIC_PITCH * place
        frame.circle(x, y, 19, INK, alpha=0.85)
        frame.sprite(f"relic-{relic}", x, y, scale=0.75)


def _hotspot(area: Rect, action: Action) -> Hotspot:
    """It takes in half of the gap to either side."""
    x, y, width, height = area
    reach = Rect(x - _SLOT_GAP / 2, y - _THUMB_ABOVE, width + _SLOT_GAP, height + _THUMB_ABOVE + _THUMB_BELOW)
    return Hotspot(reach, action)


@cache
def _hotspots(spells: int) -> list[Hotspot]:
    return [
        _hotspot(_DASH, Action.DASH),
        _hotspot(_CHARGES, Action.SHIELD),
        _hotspot(_POTIONS, Action.POTION),
        _hotspot(_WEAPON, Action.NEXT_WEAPON),
        _hotspot(_SCHOOL, Action.WHEEL),
        _hotspot(_BOOK, Action.BOOK),
        *map(_hotspot, _SPELLS[:spells], SPELL_BUTTONS),
    ]


def _draw_blinded(frame: Frame, inventory: Inventory) -> None:
    """Only the bare shapes of the buttons, so that a thumb can still find them."""
    frame.sprite("icon-blindness", *_PORTRAIT.centre)
    frame.text("Blinded!", _HEALTH.x, _PORTRAIT.centre[1], 26, MUTED, align="left")
    shapes = (
        (_DASH, "icon-dash", _ICON_SCALE),
        (_CHARGES, "charge", _SMALL_ICON_SCALE),
        (_POTIONS, "potion", _SMALL_ICON_SCALE),
        (_WEAPON, f"weapon-{inventory.weapon}", 1),
        (_SCHOOL, f"emblem-{inventory.school}", _SMALL_ICON_SCALE),
    )
    for area in (*(area for area, _, _ in shapes), *_SPELLS[: len(inventory.spells())]):
        frame.box(*area, INK, alpha=0.4, radius=_CORNER)
    for area, icon, scale in shapes:
        frame.sprite(icon, *area.centre, scale=scale, alpha=_BLINDED_ALPHA)
