"""The spell book: the chosen school's spells, the relics held, the reactions found and who fears what.

Whatever belongs together has a box of its own, which a phone shows as one entry of its list.
"""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import GOLD, MUTED, PANEL, SMALLEST_TEXT, WELL, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.reactions import REACTIONS, ReactionSpec
from triplebill.games.zombie_wizards.content.relics import RELICS
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.state import Inventory, World
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS

PAGE_WORDS_FROM = 104
_PAGE, _PAGE_COLUMNS = Rect(30, 68, 332, 70), 2
_FEAR, _FEAR_COLUMNS = Rect(30, 564, 163, 62), 4
_GAP, _HEADING_ABOVE = 6, 24
_CLOSE = 619, 668
_CARRIED = Rect(720, 20, 530, 674)
_SPELLS = Rect(734, 68, 504, 132)
_RELICS = Rect(734, 246, 504, 444)
_SPELL_HEIGHT, _RELIC_HEIGHT, _BRIEF_RELIC_HEIGHT = 44, 40, 27


def draw_book(frame: Frame, world: World, controls: Controls) -> None:
    """It fills the screen. `controls` are the reader's."""
    frame.overlay(PANEL)
    _draw_heading(frame, f"Reactions: {len(world.discovered)} of {len(REACTIONS)}", _PAGE)
    for number, (reaction, spec) in enumerate(REACTIONS.items()):
        _draw_page(frame, spec, _in_grid(_PAGE, _PAGE_COLUMNS, number), found=reaction in world.discovered)
    _draw_fears(frame)
    inventory = world.players[controls.seat].inventory
    frame.box(*_CARRIED, WELL, radius=10)
    if world.for_two:
        seat_marker(frame, controls.seat, _CARRIED.right - 30, _CARRIED.y + 28, 34)
    _draw_spells(frame, inventory)
    _draw_relics(frame, inventory)
    prompt(frame, controls.phrase(ByDevice("{book} closes", touch="Tap to close")), *_CLOSE, 16)


def draw_recipe(frame: Frame, spec: ReactionSpec, area: Rect, *, found: bool) -> None:
    """Two emblems and a plus. One that is not found yet gives away only the first."""
    y = area.centre[1]
    frame.sprite(f"emblem-{spec.first}", area.x + 24, y, scale=1.4, alpha=1 if found else 0.6)
    for across, down in ((10, 2), (2, 10)):
        frame.box(*Rect.around(area.x + 51, y, across, down), MUTED)
    if found:
        frame.sprite(f"emblem-{spec.second}", area.x + 78, y, scale=1.4)
    else:
        frame.text("?", area.x + 78, y, 28, MUTED)


def _in_grid(first: Rect, columns: int, number: int) -> Rect:
    row, column = divmod(number, columns)
    return first.moved((first.width + _GAP) * column, (first.height + _GAP) * row)


def _draw_heading(frame: Frame, words: str, over: Rect, colour: int = GOLD) -> None:
    frame.text(words, over.x, over.y - _HEADING_ABOVE, 24, colour, align="left")


def _draw_page(frame: Frame, spec: ReactionSpec, area: Rect, *, found: bool) -> None:
    x, y = area.x + PAGE_WORDS_FROM, area.centre[1]
    target = f"a {spec.mark} wizard" if spec.mark else "a wave"
    frame.box(*area, WELL, alpha=1 if found else 0.4, radius=10)
    draw_recipe(frame, spec, area, found=found)
    if found:
        frame.text(spec.title, x, y - 19, 18, SCHOOL_COLOURS[spec.second], align="left")
        frame.text(f"{spec.second} on {target}", x, y + 1, SMALLEST_TEXT, MUTED, align="left")
        frame.text(spec.does, x, y + 20, SMALLEST_TEXT, align="left")
    else:
        frame.text("? ? ?", x, y - 12, 18, MUTED, align="left")
        frame.text(f"Try {target}", x, y + 12, SMALLEST_TEXT, MUTED, align="left")


def _draw_fears(frame: Frame) -> None:
    _draw_heading(frame, "Who fears what", _FEAR.moved(0, _GAP))
    for number, (school, spec) in enumerate(WIZARDS.items()):
        area = _in_grid(_FEAR, _FEAR_COLUMNS, number)
        x, y = area.x + 58, area.centre[1]
        frame.box(*area, WELL, radius=10)
        frame.sprite(f"emblem-{spec.fears}", area.right - 22, y - 12)
        frame.sprite(f"wizard-{school}-hurt", area.x + 28, y + 6, scale=0.8)
        frame.text(SCHOOLS[school].title, x, y - 11, 17, SCHOOL_COLOURS[school], align="left")
        frame.text(f"fears {spec.fears}", x, y + 13, 15, align="left")


def _draw_spells(frame: Frame, inventory: Inventory) -> None:
    school, spells = inventory.school, inventory.spells()
    spec, is_mastered = SCHOOLS[school], school in inventory.mastered
    _draw_heading(frame, f"{spec.title} spells", _SPELLS, SCHOOL_COLOURS[school])
    if not spells:
        frame.text("None yet. Orbs hold them.", _SPELLS.x, _SPELLS.y + 20, 16, MUTED, align="left")
    for number, (spell, change) in enumerate(zip(spells, spec.mastery, strict=False)):
        does = f"Mastered: {change}" if is_mastered else SPELLS[spell].does
        y = _SPELLS.y + _SPELL_HEIGHT * (number + 0.5)
        _draw_row(frame, f"icon-{spell}", SPELLS[spell].title, does, _SPELLS.x, y)


def _draw_relics(frame: Frame, inventory: Inventory) -> None:
    """With too many to describe, it names them in two columns."""
    _draw_heading(frame, "Relics", _RELICS.moved(0, _GAP))
    rows = [
        *(
            (
                f"emblem-{it}",
                f"{SCHOOLS[it].title} mastery",
                ", ".join(SPELLS[spell].title for spell in spells_of(it)) + ": all transformed.",
            )
            for it in inventory.mastered
        ),
        *((f"relic-{it}", RELICS[it].title, RELICS[it].does) for it in inventory.relics),
    ]
    if not rows:
        frame.text("None yet. Side rooms hold them.", _RELICS.x, _RELICS.y + 20, 16, MUTED, align="left")
    is_brief = len(rows) * _RELIC_HEIGHT > _RELICS.height
    for number, (icon, title, does) in enumerate(rows):
        row, column = divmod(number, 2) if is_brief else (number, 0)
        height = _BRIEF_RELIC_HEIGHT if is_brief else _RELIC_HEIGHT
        x, y = _RELICS.x + column * _RELICS.width / 2, _RELICS.y + height * (row + 0.5)
        _draw_row(frame, icon, title, "" if is_brief else does, x, y)


def _draw_row(frame: Frame, icon: str, title: str, does: str, x: float, y: float) -> None:
    frame.sprite(icon, x + 18, y, scale=0.9 if does else 0.65)
    frame.text(title, x + 44, y - 9 if does else y, 17, align="left")
    frame.text(does, x + 44, y + 9, SMALLEST_TEXT, MUTED, align="left")
