"""The right panel: the properties of the selection or else of the level, a bot's results, and the faults."""

from collections.abc import Callable, Sequence
from functools import partial

from triplebill.editor import fields, questions
from triplebill.editor.model.boards import HouseBuffer
from triplebill.editor.model.bot_playtest import BotPlaytest
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import LINE, Button, broken, counted, shortened, write
from triplebill.editor.ui.layout import INSPECTOR
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED
from triplebill.engine.levels.spec import PropertyField
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.space.rect import Rect
from triplebill.shell.campaigns.checks import noun_of

_LEFT, _INSIDE = INSPECTOR.x + 10, INSPECTOR.width - 20
_NARROW_NAMES, _ROW = 62, 30
_MOST_FIELDS, _MOST_ATTEMPTS, _LINES_A_FAULT = 10, 5, 5
_FIXED = ("game", "format")


class Inspector:
    """Laid out from the top down, afresh for each frame."""

    def __init__(self, state: EditorState) -> None:
        self.buttons: list[Button] = []
        self._state = state
        self._lines: list[tuple[str, float, float, int]] = []
        self._y = INSPECTOR.y
        document = state.document
        self._heading(f"{document.title} *" if document.unsaved else document.title, GOLD)
        if state.on_map and (selection := state.buffer.selection):
            self._selection(selection)
        else:
            self._level()
        if state.bot_playtest:
            self._bot(state.bot_playtest)
        self._faults()

    def draw_words(self, frame: Frame) -> None:
        for line in self._lines:
            write(frame, *line)

    def _level(self) -> None:
        state = self._state
        if len(state.document.parts) > 1:
            self._line(f"Its {noun_of(state.spec, state.part.level)}. Esc goes back.", MUTED)
            self._y += 8
        self._fields((), *fields.of_level(state))
        if isinstance(state.part, HouseBuffer) and (name := state.part.own_selected):
            self._row(state.spec.noun, name, partial(fields.rename_room, state, state.part, name))
        if state.on_map and state.spec.resizes:
            level = state.buffer.level
            self._row("size", f"{level.width} x {level.height}", partial(questions.resize, state))

    def _selection(self, things: Sequence[Thing]) -> None:
        """Several things show the properties that they all have, and those are changed together."""
        state, first = self._state, things[0]
        self._line(
            first.type.capitalize() or "No class" if len(things) == 1 else counted(len(things), "thing"),
            WHITE,
        )
        self._y += 8
        kinds = {(thing.type, thing.properties.get("kind")): thing for thing in things}
        offers = [state.spec.thing_fields(thing) for thing in kinds.values()]
        shared = [field for field in offers[0] if all(field in offer for offer in offers)]
        values = {it.name: {thing.properties.get(it.name, "") for thing in things} for it in shared}
        common = {name: found.pop() if len(found) == 1 else "mixed" for name, found in values.items()}
        self._fields(things, shared, first.properties if len(things) == 1 else common)
        if state.spec.turns and len(things) == 1 and not state.buffer.area:
            self._row("angle", f"{first.rotation:g}°", state.buffer.turn)

    def _bot(self, playtest: BotPlaytest) -> None:
        self._heading(f"The bot won {playtest.wins} of {len(playtest.attempts)}", GOLD)
        for name, value in playtest.choice._asdict().items():
            self._row(name, str(value), partial(questions.choose_for_bot, self._state, name), width=76)
        for attempt in playtest.attempts[-_MOST_ATTEMPTS:]:
            self._line(str(attempt).capitalize(), MUTED)

    def _heading(self, words: str, colour: int) -> None:
        shown = shortened(self._state.app.atlas, words, _INSIDE, keep_end=True)
        self._lines.append((shown, _LEFT, self._y + 20, colour))
        self._y += 36

    def _line(self, words: str, colour: int) -> None:
        self._lines.append(
            (shortened(self._state.app.atlas, words, _INSIDE + 6), _LEFT, self._y + 10, colour)
        )
        self._y += LINE

    def _fields(
        self, things: Sequence[Thing], offered: Sequence[PropertyField], properties: Properties
    ) -> None:
        """Those that the game offers, and then any others that were added in Tiled."""
        listed = {*_FIXED, *(field.name for field in offered)}
        shown = [*offered, *(PropertyField(name) for name in properties if name not in listed)][:_MOST_FIELDS]
        width = max([_NARROW_NAMES, *(self._state.app.atlas.width(it.name, 15) + 8 for it in offered)])
        for field in shown:
            value = str(properties.get(field.name, ""))
            change = partial(fields.change, self._state, things, field, properties.get(field.name, ""))
            self._row(field.name, value or field.unset, change, field.help, width, is_set=bool(value))

    def _row(
        self,
        name: str,
        value: str,
        change: Callable[[], None],
        about: str = "",
        width: float = _NARROW_NAMES,
        *,
        is_set: bool = True,
    ) -> None:
        self._lines.append((shortened(self._state.app.atlas, name, width - 4), _LEFT, self._y + 13, MUTED))
        area, tip = (
            Rect(_LEFT + width, self._y, _INSIDE - width, _ROW - 4),
            f"Change the {name}\n{about}".strip(),
        )
        self.buttons.append(
            Button(area, change, value, tip=tip, align="left", ink=WHITE if is_set else MUTED)
        )
        self._y += _ROW

    def _faults(self) -> None:
        faults = self._state.checker.faults
        if faults:
            self._heading(counted(len(faults), "fault"), RED)
        else:
            self._heading("No faults", GREEN)
        for fault in faults:
            # The screen shows the place, so the list leaves it out.
            words = fault.words.partition("): ")[2] or fault.words
            lines = broken(self._state.app.atlas, words[0].upper() + words[1:], _INSIDE - 16)[:_LINES_A_FAULT]
            area = Rect(_LEFT, self._y, _INSIDE, len(lines) * LINE + 10)
            if area.y + area.height > INSPECTOR.y + INSPECTOR.height:
                break
            self.buttons.append(Button(area, partial(self._state.show_fault, fault), tip=fault.words[:300]))
            self._lines += [
                (line, _LEFT + 8, self._y + 15 + at * LINE, WHITE) for at, line in enumerate(lines)
            ]
            self._y += area.height + 4
