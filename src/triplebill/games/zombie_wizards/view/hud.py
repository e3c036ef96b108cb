"""The strip below the floor: health, mana, inventory, spells and score. Its icons are touch buttons too."""

from functools import cache

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame, Hotspot
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, RED, SMALLEST_TEXT, WELL, approach, bar, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.player import DASH_EVERY
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS
from triplebill.games.zombie_wizards.content.units import points_shown
from triplebill.games.zombie_wizards.rules.sight import sees_hud
from triplebill.games.zombie_wizards.rules.state import Inventory, Player, World
from triplebill.games.zombie_wizards.view.palette import MANA, NIGHT, SCHOOL_COLOURS
from triplebill.games.zombie_wizards.view.seat import viewer

_PANEL = Rect(2, 658, WIDTH - 4, 76)
_BEHIND_ITS_CORNERS = Rect(0, _PANEL.y + 20, WIDTH, HEIGHT - _PANEL.y)
_PORTRAIT = Rect(8, 667, 60, 50)
_HEALTH = Rect(76, 668, 220, 20)
_MANA = Rect(76, 697, 220, 15)
_SLOT, _SLOT_GAP = Rect(314, 665, 50, 50), 6
_DASH, _CHARGES, _POTIONS, _WEAPON = (_SLOT.moved((_SLOT.width + _SLOT_GAP) * n, 0) for n in range(4))
_SPELLS = [_SLOT.moved(252 + (_SLOT.width + _SLOT_GAP) * n, 0) for n in range(len(SPELL_BUTTONS))]
_SCHOOL_NAME = Rect(736, 665, 120, 50)
_EMBLEMS = {school: Rect(857 + 38 * n, 665, 38, 50) for n, school in enumerate(School)}
_EMBLEM_SPRITES = {
    school: (f"emblem-{school}", area.centre[0], area.y + area.width / 2) for school, area in _EMBLEMS.items()
}
_SCORE = Rect(1130, 665, 130, 50)
_FIRST_LINE, _SECOND_LINE = 680, 705
_CORNER = 9
_THUMB_ABOVE, _THUMB_BELOW = 20, 10
"""How far beyond an icon a tap still counts."""
_SMALL_ICON_SCALE = 1.25
_LONGEST_KEY_IN_A_SLOT = len("D-right")
"""A longer name goes above it."""
_BLINDED_ALPHA = 0.45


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
        frame.hotspots += _hotspots(len(player.inventory.spells()), player.inventory.schools())
        if sees_hud(player):
            self._draw_meters(frame, player)
            self._draw_inventory(frame, player)
            self._draw_spells(frame, player)
            self._draw_schools(frame, player.inventory)
            self._draw_score(frame, world)
        else:
            _draw_blinded(frame, player.inventory)

    def _draw_meters(self, frame: Frame, player: Player) -> None:
        frame.sprite("donny-face", *_PORTRAIT.centre, scale=_SMALL_ICON_SCALE)
        bar(frame, *_HEALTH, player.health / player.max_health, RED, self._shown_health / player.max_health)
        frame.text(f"{points_shown(player.health)} / {points_shown(player.max_health)}", *_HEALTH.centre, 16)
        if player.shield:
            shield = f"+{points_shown(player.shield)}"
            frame.text(shield, _HEALTH.right - 6, _HEALTH.centre[1], 16, BLUE, align="right")
        bar(frame, *_MANA, player.mana / player.inventory.max_mana, MANA)
        frame.text(f"{int(player.mana)} mana", *_MANA.centre, SMALLEST_TEXT)

    def _draw_inventory(self, frame: Frame, player: Player) -> None:
        charges, potions, weapon = player.inventory.charges, player.inventory.potions, player.inventory.weapon
        change = Action.NEXT_WEAPON if len(player.inventory.weapons) > 1 else None
        self._slot(frame, _DASH, "icon-dash", Action.DASH, waiting=player.dash_cooldown / DASH_EVERY)
        self._slot(frame, _CHARGES, "charge", Action.SHIELD, str(charges), not charges, _SMALL_ICON_SCALE)
        self._slot(frame, _POTIONS, "potion", Action.POTION, str(potions), not potions, _SMALL_ICON_SCALE)
        self._slot(frame, _WEAPON, f"weapon-{weapon}", change)

    def _draw_spells(self, frame: Frame, player: Player) -> None:
        spells = player.inventory.spells()
        for area, button, spell in zip(_SPELLS, SPELL_BUTTONS, spells, strict=False):
            spec = SPELLS[spell]
            waiting = max(player.cooldowns.get(spell, 0) / spec.cooldown, 1 - player.mana / spec.mana)
            self._slot(frame, area, f"icon-{spell}", button, str(spec.mana), waiting)
        for area in _SPELLS[len(spells) :]:
            _draw_empty_slot(frame, area)

    def _draw_schools(self, frame: Frame, inventory: Inventory) -> None:
        held, colour, x = inventory.schools(), SCHOOL_COLOURS[inventory.school], _SCHOOL_NAME.centre[0]
        frame.text(SCHOOLS[inventory.school].title.upper(), x, _FIRST_LINE, 22, colour)
        if len(held) > 1:
            keys = self._controls.label(Action.PREVIOUS_SCHOOL, Action.NEXT_SCHOOL)
            frame.text(keys.replace(" ", " / "), x, _SECOND_LINE, SMALLEST_TEXT, MUTED)
        frame.box(*_EMBLEMS[inventory.school], colour, radius=_CORNER, edge=3)
        for school, (sprite, x, y) in _EMBLEM_SPRITES.items():
            if school in held:
                frame.sprite(sprite, x, y)
                frame.text(
                    self._controls.label(SCHOOLS[school].action), x, _SECOND_LINE - 1, SMALLEST_TEXT, MUTED
                )
            else:
                frame.sprite(sprite, x, y, fill=WELL)

    def _draw_score(self, frame: Frame, world: World) -> None:
        level = f"Level {world.level} of {len(world.content.chambers)}"
        frame.text(f"{round(self._shown_score):,}", _SCORE.right, _FIRST_LINE, 24, GOLD, align="right")
        frame.text(level, _SCORE.right, _SECOND_LINE, 16, MUTED, align="right")

    def _slot(
        self,
        frame: Frame,
        area: Rect,
        icon: str,
        action: Action | None,
        count: str = "",
        waiting: float = 0,
        scale: float = 1,
    ) -> None:
        """A shadow rises over it for the share of its wait that is left."""
        x, y, width, height = area
        frame.box(x, y, width, height, WELL, radius=_CORNER)
        frame.sprite(icon, x + width / 2, y + height / 2, scale=scale)
        if waiting > 0:
            frame.box(x, y + height * (1 - waiting), width, height * waiting, INK, alpha=0.65)
        key = self._controls.label(action) if action else ""
        if len(key) > _LONGEST_KEY_IN_A_SLOT:
            frame.text(key, x + width / 2, y - 6, SMALLEST_TEXT, GOLD)
        else:
            frame.text(key, x + 3, y + 8, SMALLEST_TEXT, GOLD, align="left")
        if count:
            frame.text(count, x + width - 2, y + height - 8, SMALLEST_TEXT, WHITE, align="right")


def _hotspot(area: Rect, action: Action, gap: float = _SLOT_GAP) -> Hotspot:
    """It takes in half of the gap to either side."""
    x, y, width, height = area
    return Hotspot(
        Rect(x - gap / 2, y - _THUMB_ABOVE, width + gap, height + _THUMB_ABOVE + _THUMB_BELOW), action
    )


@cache
def _hotspots(spells: int, schools: tuple[School, ...]) -> list[Hotspot]:
    return [
        _hotspot(_DASH, Action.DASH),
        _hotspot(_CHARGES, Action.SHIELD),
        _hotspot(_POTIONS, Action.POTION),
        _hotspot(_WEAPON, Action.NEXT_WEAPON),
        *map(_hotspot, _SPELLS[:spells], SPELL_BUTTONS),
        *(_hotspot(_EMBLEMS[school], SCHOOLS[school].action, gap=0) for school in schools),
    ]


def _draw_blinded(frame: Frame, inventory: Inventory) -> None:
    """Only the bare shapes of the buttons, so that a thumb can still find them."""
    frame.sprite("icon-blindness", *_PORTRAIT.centre)
    frame.text("Blinded!", _HEALTH.x, _PORTRAIT.centre[1], 26, MUTED, align="left")
    shapes = (
        (_DASH, "icon-dash", 1),
        (_CHARGES, "charge", _SMALL_ICON_SCALE),
        (_POTIONS, "potion", _SMALL_ICON_SCALE),
        (_WEAPON, f"weapon-{inventory.weapon}", 1),
    )
    for area, icon, scale in shapes:
        _draw_empty_slot(frame, area)
        frame.sprite(icon, *area.centre, scale=scale, alpha=_BLINDED_ALPHA)
    for area in _SPELLS:
        _draw_empty_slot(frame, area)
    for school in inventory.schools():
        frame.sprite(*_EMBLEM_SPRITES[school], alpha=_BLINDED_ALPHA)


def _draw_empty_slot(frame: Frame, area: Rect) -> None:
    frame.box(*area, INK, alpha=0.4, radius=_CORNER)
