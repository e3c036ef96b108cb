"""The commands that have something to ask before they act."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from triplebill.editor.files import folders
from triplebill.editor.files.document import Document, new_document, open_document
from triplebill.editor.files.recovery import Recovery
from triplebill.editor.files.saving import SaveFlow
from triplebill.editor.model import edits
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import counted
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import maps_in
from triplebill.engine.levels.spec import AnyLevelSpec, PropertyField
from triplebill.engine.levels.tiled import Thing, TileMap, whole_number
from triplebill.engine.levels.tiled.schema import SIDE_LIMIT
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS
from triplebill.shell.seeds import fresh_seed


def saving(state: EditorState, then: Callable[[], None] = lambda: None) -> SaveFlow:
    def done() -> None:
        path = state.document.path
        in_game = path and folders.in_game_data(state.spec, path)
        state.say(f"Saved {'into the game as ' if in_game else ''}{path}")
        state.recovery.update()
        then()

    return SaveFlow(state.document, state.ask, done)


def after_saving_or_discarding(state: EditorState, doing: str, then: Callable[[], None]) -> None:
    """Does something that would lose unsaved work, once the designer has saved it or let it go."""
    if state.document.unsaved:
        answers = [Answer("Save", saving(state, then).save), Answer("Don't save", then), CANCEL]
        state.ask(Dialog(f"Save before {doing}?", f"{state.document.title} has unsaved changes.", answers))
    else:
        then()


def close(state: EditorState) -> None:
    def leave() -> None:
        state.recovery.discard()
        state.app.closed = True

    after_saving_or_discarding(state, "closing", leave)


def new(state: EditorState) -> None:
    def begin(spec: AnyLevelSpec) -> None:
        after_saving_or_discarding(
            state, f"starting a new {spec.noun}", lambda: _switch(state, new_document(spec))
        )

    answers = [Answer(f"A {spec.noun}", partial(begin, spec)) for spec in LEVEL_SPECS.values()]
    words = "\n".join(
        f"A {spec.noun} is for {GAMES[spec.format.game].info.title}." for spec in LEVEL_SPECS.values()
    )
    state.ask(Dialog("New level", words, [*answers, CANCEL]))


def open_level(state: EditorState) -> None:
    def load(path: Path) -> None:
        try:
            open_document(path)  # So that nobody lets their work go for a file that will not open.
            after_saving_or_discarding(
                state, f"opening {path.name[:24]}", lambda: _switch(state, open_document(path))
            )
        except BadInputError as error:
            again = Answer("Try another", partial(open_level, state))
            state.ask(Dialog("Not opened", str(error), [again, CANCEL]))

    data = dict.fromkeys(folders.data_folder(spec) for spec in (state.spec, *LEVEL_SPECS.values()))
    listed = [Answer(f"Draft: {path.stem}", partial(load, path)) for path in maps_in(folders.drafts_folder())]
    listed += [Answer(path.stem, partial(load, path)) for folder in data for path in maps_in(folder)]
    typed = Answer("Open", lambda: load(folders.typed_path(dialog.entry or "")))
    dialog: Dialog = Dialog("Open a level", "Pick one, or type a file's path.", [typed, CANCEL], "", listed)
    state.ask(dialog)


def generate(state: EditorState) -> None:
    def replace_level() -> None:
        if state.spec.generate:
            state.buffer.start_over(state.spec.generate(_number_of(state), seed := fresh_seed()))
            state.generated, state.bot_playtest = state.buffer.level, None
            state.fit_camera()
            state.say(f"Generated from seed {seed}. G again for another, or Ctrl+Z to go back.")

    if state.buffer.level is state.generated:  # Nothing has been done by hand since the last one.
        replace_level()
    else:
        after_saving_or_discarding(state, "generating", replace_level)


def resize(state: EditorState, complaint: str = "") -> None:
    level = state.buffer.level

    def accept() -> None:
        sides = [int(number) for number in re.findall("-?[0-9]{1,9}", dialog.entry or "")]
        if len(sides) == 2 and all(1 <= side <= SIDE_LIMIT for side in sides):
            _confirm_size(state, edits.resized(level, *sides))
        else:
            resize(state, f"{dialog.entry!r} is not a size. ")

    words = f"{complaint}Columns x rows, up to {SIDE_LIMIT} each. The top left corner stays where it is."
    dialog = Dialog("Resize", words, [Answer("Resize", accept), CANCEL], f"{level.width} x {level.height}")
    state.ask(dialog)


def change_property(
    state: EditorState, thing: Thing | None, field: PropertyField, complaint: str = ""
) -> None:
    choices, assign = field.choices, partial(state.buffer.set_property, thing, field.name)
    old = (thing or state.buffer.level).properties.get(field.name, "")
    title = f"Change the {field.name[:30]}"
    if choices and not isinstance(choices, range):
        listed = [Answer(choice or "(any)", partial(assign, choice)) for choice in choices]
        state.ask(Dialog(title, "", [CANCEL], listed=listed))
        return

    def accept() -> None:
        text = (dialog.entry or "").strip()
        value = _like(0 if choices else old, text)
        if value is None or (choices and value not in choices):
            change_property(state, thing, field, f"{text!r} will not do. ")
        else:
            assign(value)

    words = f"A whole number from {choices[0]} to {choices[-1]}." if choices else ""
    dialog = Dialog(title, complaint + words, [Answer("Change", accept), CANCEL], str(old))
    state.ask(dialog)


def offer_recovery(state: EditorState, found: Sequence[Recovery]) -> None:
    """One at a time. Those that are not reached are offered at the next start."""
    if not found:
        return

    def discard() -> None:
        found[0].discard()
        offer_recovery(state, found[1:])

    later = Answer("Later", partial(offer_recovery, state, found[1:]))
    answers = [Answer("Recover it", partial(state.open, found[0])), Answer("Throw it away", discard), later]
    words = f"{found[0].document.title} had unsaved changes when the editor last stopped."
    state.ask(Dialog("Recover your work?", words, answers))


def _number_of(state: EditorState) -> int:
    """The level's number, or the nearest that is allowed."""
    number = whole_number(state.buffer.level.properties.get(state.spec.numbered_by)) or 0
    return min(max(number, state.spec.numbers[0]), state.spec.numbers[-1])


def _switch(state: EditorState, document: Document) -> None:
    state.recovery.discard()
    state.open(Recovery(document))


def _confirm_size(state: EditorState, resized: TileMap) -> None:
    def apply() -> None:
        state.buffer.history.commit(resized)
        state.fit_camera()

    things = len(state.buffer.level.things) - len(resized.things)
    tiles = edits.tile_count(state.buffer.level) - edits.tile_count(resized)
    if things or tiles:
        words = f"This cuts off {counted(things, 'thing')} and {counted(tiles, 'tile')}."
        state.ask(Dialog("Shrink the map?", words, [Answer("Cut them off", apply), CANCEL]))
    else:
        apply()


def _like(old: object, text: str) -> str | float | None:
    """Typed text as a value of the type that the property already has. None if it is not one."""
    if isinstance(old, bool):
        return {"true": True, "false": False}.get(text.lower())
    if isinstance(old, int):
        return whole_number(text)
    if isinstance(old, float):
        return float(text) if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]*)?", text) else None
    return text
