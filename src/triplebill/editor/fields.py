"""The properties of things, levels and campaigns, and the questions that change them."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from triplebill.editor.model.boards import HouseBuffer
from triplebill.editor.state import EditorState
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.levels.campaign import LONGEST_STORY, LONGEST_TITLE
from triplebill.engine.levels.spec import PropertyField
from triplebill.engine.levels.tiled import Thing, whole_number
from triplebill.engine.levels.tiled.model import Properties

_LONGEST = {
    "title": LONGEST_TITLE,
    "author": LONGEST_TITLE,
    "opening": LONGEST_STORY,
    "ending": LONGEST_STORY,
}
_KIT = "kit"
Assign = Callable[[str | float], None]


def of_level(state: EditorState) -> tuple[Sequence[PropertyField], Properties]:
    """Those of the part that is open, and their values."""
    if state.on_map:
        return state.spec.level_fields, state.buffer.level.properties
    if isinstance(board := state.board, HouseBuffer):
        return board.grids.fields, board.properties
    return [
        PropertyField("title", help="On its title screen.", unset="untitled"),
        PropertyField("author", help="Who made it.", unset="nobody"),
        PropertyField(_KIT, state.spec.campaigns.kit, "What the player begins with.", "the usual", many=True),
        PropertyField("opening", help="Words that come before the first level.", unset="none"),
        PropertyField("ending", help="Words that come after the last.", unset="none"),
    ], board.properties


def change(state: EditorState, things: Sequence[Thing], field: PropertyField, old: object) -> None:
    """Of those things, or with none, of the part that is open."""
    title = f"Change the {field.name[:30]}"
    assign: Assign = (
        partial(state.buffer.set_property, things, field.name)
        if state.on_map
        else partial(state.board.set_property, field.name)
    )
    if isinstance(field.choices, range) or not field.choices:
        _ask_in_words(state, title, field, old, assign)
    elif field.many:
        _ask_for_several(state, title, field, old, assign)
    else:
        listed = [Answer(it or f"({field.unset or 'any'})", partial(assign, it)) for it in field.choices]
        state.ask(Dialog(title, field.help, [CANCEL], listed=listed))


def rename_room(state: EditorState, house: HouseBuffer, old: str) -> None:
    field = PropertyField("name", help="It is also the name of its file.")
    _ask_in_words(state, f"Rename the {state.spec.noun}", field, old, lambda new: house.rename(old, str(new)))


def _ask_for_several(
    state: EditorState, title: str, field: PropertyField, old: object, assign: Assign
) -> None:
    picked = [each for each in str(old).lower().replace(",", " ").split() if each in field.choices]
    answers = [
        Answer("Change", lambda: assign(", ".join(picked) or ("nothing" if field.name == _KIT else "")))
    ]
    if field.name == _KIT:
        answers.append(Answer("The usual", partial(assign, "")))
    listed = [Answer(str(each), lambda: None) for each in field.choices]
    state.ask(
        Dialog(title, f"{field.help} Pick any number.", [*answers, CANCEL], listed=listed, picked=picked)
    )


def _ask_in_words(
    state: EditorState, title: str, field: PropertyField, old: object, assign: Assign, complaint: str = ""
) -> None:
    numbers = field.choices

    def accept() -> None:
        text = (dialog.entry or "").strip()
        value = "" if field.unset and not text else _like(0 if numbers else old, text)
        if value is None or (numbers and value != "" and value not in numbers):
            _ask_in_words(state, title, field, old, assign, f"{text!r} will not do. ")
        else:
            assign(value)

    words = f"{complaint}{field.help}"
    if numbers:
        blank = f', or blank for "{field.unset}"' if field.unset else ""
        words += f" A whole number from {numbers[0]} to {numbers[-1]}{blank}."
    longest = state.spec.format.shown_text.get(field.name) if state.on_map else _LONGEST.get(field.name, 30)
    dialog = Dialog(title, words.strip(), [Answer("Change", accept), CANCEL], str(old), longest=longest)
    state.ask(dialog)


def _like(old: object, text: str) -> str | float | None:
    """Typed text as a value of the type that the property already has. None if it is not one."""
    if isinstance(old, bool):
        return {"true": True, "false": False}.get(text.lower())
    if isinstance(old, int):
        return whole_number(text)
    if isinstance(old, float):
        return float(text) if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]*)?", text) else None
    return text
