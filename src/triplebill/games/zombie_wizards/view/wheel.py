"""The wheel of schools."""

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import SEAT_COLOURS
from triplebill.engine.draw.widgets import GOLD, MUTED, PANEL, SMALLEST_TEXT, WELL, paragraph
from triplebill.engine.space.geometry import ahead, clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.arena import FRONT, MIDDLE
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.wizards import affinity
from triplebill.games.zombie_wizards.rules.menus import WHEEL_PLACES
from triplebill.games.zombie_wizards.rules.sight import visible_foes
from triplebill.games.zombie_wizards.rules.state import Inventory, Player, Wizard, World
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS

_HUB = MIDDLE, 330
_RADIUS, _SEAT = 170, 48
_SMALL_RADIUS, _SMALL_SEAT = 74, 23


def draw_wheel(frame: Frame, world: World, player: Player) -> None:
    """It says which schools the wizards in sight fear, and which they shrug off."""
    present = {foe.school for foe in visible_foes(world) if isinstance(foe, Wizard)}
    if world.for_two:
        _draw_small(frame, player, present)
    else:
        _draw_large(frame, player.inventory, present)


def _draw_small(frame: Frame, player: Player, present: set[School]) -> None:
    """It is round the player, and leaves the room in sight: their partner is still fighting."""
    inventory, reach = player.inventory, _SMALL_RADIUS + _SMALL_SEAT
    hub = clamp(player.x, reach, WIDTH - reach), clamp(player.y, reach, FRONT - _SMALL_RADIUS)
    frame.circle(*hub, _SMALL_RADIUS, SEAT_COLOURS[player.seat], edge=4)
    for school in inventory.schools():
        (x, y), chosen = ahead(*hub, WHEEL_PLACES[school], _SMALL_RADIUS), school is inventory.school
        frame.circle(x, y, _SMALL_SEAT + 5 * chosen, PANEL)
        frame.circle(x, y, _SMALL_SEAT + 5 * chosen, SCHOOL_COLOURS[school] if chosen else INK, edge=3)
        frame.sprite(f"emblem-{school}", x, y, scale=1.25)
        area = Rect.around(x, y, 2 * _SMALL_SEAT, 2 * _SMALL_SEAT)
        frame.hotspot(*area, SCHOOLS[school].action, hovers=True, seat=player.seat)
        if any(affinity(wizard, school, inventory.relics) > 1 for wizard in present):
            frame.text("feared", x, y + _SMALL_SEAT, SMALLEST_TEXT, GOLD)


def _draw_large(frame: Frame, inventory: Inventory, present: set[School]) -> None:
    frame.circle(*_HUB, _RADIUS + _SEAT + 14, INK, alpha=0.55)
    frame.circle(*_HUB, _RADIUS - _SEAT - 14, PANEL)
    for school, angle in WHEEL_PLACES.items():
        (x, y), chosen = ahead(*_HUB, angle, _RADIUS), school is inventory.school
        if school not in inventory.schools():
            frame.circle(x, y, _SEAT / 4, WELL)
            continue
        frame.circle(x, y, _SEAT + 8 * chosen, PANEL)
        frame.circle(x, y, _SEAT + 8 * chosen, SCHOOL_COLOURS[school] if chosen else INK, edge=5)
        frame.sprite(f"emblem-{school}", x, y - 6, scale=2)
        frame.hotspot(*Rect.around(x, y, 2 * _SEAT, 2 * _SEAT), SCHOOLS[school].action, hovers=True)
        multiples = [affinity(wizard, school, inventory.relics) for wizard in present]
        if max(multiples, default=1) > 1:
            frame.text("feared", x, y + 30, 17, GOLD)
        elif min(multiples, default=1) < 1:
            frame.text("shrugged off", x, y + 30, SMALLEST_TEXT, MUTED)
        if school in inventory.mastered:
            frame.sprite("sign-duel", x + 32, y - 36, scale=0.7)
    (x, y), spec, spells = _HUB, SCHOOLS[inventory.school], inventory.spells()
    frame.text(spec.title.upper(), x, y - 52, 32, SCHOOL_COLOURS[inventory.school])
    paragraph(frame, spec.twist, x, y - 10, 16, 190, MUTED)
    for place, spell in enumerate(spells):
        frame.sprite(f"icon-{spell}", x + 52 * (place - (len(spells) - 1) / 2), y + 46, scale=1.15)
