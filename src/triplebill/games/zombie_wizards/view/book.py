"""The spell book: the reactions found so far, who fears what, and the relics held."""

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import GOLD, MUTED, SMALLEST_TEXT, WELL, panel, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.reactions import REACTIONS, Reaction
from triplebill.games.zombie_wizards.content.relics import RELICS
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.state import Inventory, World
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS

_BOOK = Rect(30, 14, WIDTH - 60, 630)
_PAGE, _PAGE_GAP, _PAGE_COLUMNS = Rect(50, 78, 326, 68), 6, 2
_FEARS = Rect(50, 556, 658, 76)
_RELICS = Rect(732, 78, 504, 556)
_RELIC_HEIGHT, _BRIEF_RELIC_HEIGHT = 46, 35
_HEADING_Y = 48


def draw_book(frame: Frame, world: World, controls: Controls) -> None:
    """`controls` are the reader's."""
    panel(frame, *_BOOK)
    if world.for_two:
        seat_marker(frame, controls.seat, _RELICS.x + 104, _HEADING_Y, 34)
    found = f"Reactions: {len(world.discovered)} of {len(REACTIONS)}"
    frame.text(found, _PAGE.x, _HEADING_Y, 26, GOLD, align="left")
    for number, reaction in enumerate(REACTIONS):
        row, column = divmod(number, _PAGE_COLUMNS)
        area = _PAGE.moved((_PAGE.width + _PAGE_GAP) * column, (_PAGE.height + _PAGE_GAP) * row)
        draw_page(frame, reaction, area, found=reaction in world.discovered)
    _draw_fears(frame)
    _draw_relics(frame, world.players[controls.seat].inventory)
    prompt(
        frame, controls.phrase(ByDevice("{book} closes", touch="Tap the book to close")), 1120, _HEADING_Y, 16
    )


def draw_page(frame: Frame, reaction: Reaction, area: Rect, *, found: bool) -> None:
    """One that is not found yet gives away only its first school."""
    spec, y, left = REACTIONS[reaction], area.centre[1], area.x + 104
    frame.box(*area, WELL, alpha=1 if found else 0.4, radius=10)
    frame.sprite(f"emblem-{spec.first}", area.x + 24, y, scale=1.4, alpha=1 if found else 0.6)
    frame.text("+", area.x + 51, y, 18, MUTED)
    if found:
        frame.sprite(f"emblem-{spec.second}", area.x + 78, y, scale=1.4)
        frame.text(spec.title, left, y - 12, 20, SCHOOL_COLOURS[spec.second], align="left")
        frame.text(spec.does, left, y + 14, SMALLEST_TEXT, align="left")
    else:
        frame.text("?", area.x + 78, y, 28, MUTED)
        clue = f"a wizard who is {spec.mark}" if spec.mark else "a wave"
        frame.text(f"Try {clue}", left, y, SMALLEST_TEXT, MUTED, align="left")


def _draw_fears(frame: Frame) -> None:
    frame.text("Who fears what", _FEARS.x, _FEARS.y - 14, 20, GOLD, align="left")
    pitch, y = _FEARS.width / len(WIZARDS), _FEARS.centre[1]
    for place, (school, spec) in enumerate(WIZARDS.items()):
        x = _FEARS.x + pitch * place
        frame.box(x, _FEARS.y, pitch - _PAGE_GAP, _FEARS.height, WELL, radius=10)
        frame.sprite(f"wizard-{school}-hurt", x + 30, y + 8, scale=0.9)
        frame.sprite(f"emblem-{spec.fears}", x + 70, y - 16, scale=1.25)


def _draw_relics(frame: Frame, inventory: Inventory) -> None:
    """With too many to describe, it names them in two columns."""
    frame.text("Relics", _RELICS.x, _HEADING_Y, 26, GOLD, align="left")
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
        frame.sprite(icon, x + 18, y, scale=0.8 if is_brief else 1)
        frame.text(title, x + 44, y if is_brief else y - 10, 17, GOLD, align="left")
        frame.text("" if is_brief else does, x + 44, y + 10, SMALLEST_TEXT, align="left")
