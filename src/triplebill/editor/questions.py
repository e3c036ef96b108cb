"""The commands that have something to ask before they act."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from triplebill.editor.desk import Desk
from triplebill.editor.filing import folders
from triplebill.editor.filing.document import Document, new_document, open_document
from triplebill.editor.filing.recovery import Recovery
from triplebill.editor.filing.saving import Saving
from triplebill.editor.kits.catalogue import KITS
from triplebill.editor.kits.kit import Field, Kit
from triplebill.editor.model import edits
from triplebill.editor.ui.buttons import counted
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.tiled import Thing, TileMap, whole_number
from triplebill.engine.tiled.schema import SIDE_LIMIT
from triplebill.shell.title import fresh_seed


def saving(desk: Desk, then: Callable[[], None] = lambda: None) -> Saving:
    def done() -> None:
        path = desk.document.path
        in_game = path and folders.in_game_data(desk.kit, path)
        desk.say(f"Saved {'into the game as ' if in_game else ''}{path}")
        desk.recovery.follow()
        then()

    return Saving(desk.document, desk.ask, done)


def guarded(desk: Desk, doing: str, then: Callable[[], None]) -> None:
    """Does something that would lose unsaved work, once the designer has saved it or let it go."""
    if desk.document.unsaved:
        answers = [Answer("Save", saving(desk, then).save), Answer("Don't save", then), CANCEL]
        desk.ask(Dialog(f"Save before {doing}?", f"{desk.document.title} has unsaved changes.", answers))
    else:
        then()


def close(desk: Desk) -> None:
    def leave() -> None:
        desk.recovery.discard()
        desk.app.closed = True

    guarded(desk, "closing", leave)


def new(desk: Desk) -> None:
    def begin(kit: Kit) -> None:
        guarded(desk, f"starting a new {kit.noun}", lambda: _switch(desk, new_document(kit)))

    answers = [Answer(f"A {kit.noun}", partial(begin, kit)) for kit in KITS.values()]
    words = "\n".join(f"A {kit.noun} is for {kit.game.billing.title}." for kit in KITS.values())
    desk.ask(Dialog("New level", words, [*answers, CANCEL]))


def open_level(desk: Desk) -> None:
    def load(path: Path) -> None:
        try:
            open_document(path)  # So that nobody lets their work go for a file that will not open.
            guarded(desk, f"opening {path.name[:24]}", lambda: _switch(desk, open_document(path)))
        except BadInputError as error:
            again = Answer("Try another", partial(open_level, desk))
            desk.ask(Dialog("Not opened", str(error), [again, CANCEL]))

    data = dict.fromkeys(folders.data_folder(kit) for kit in (desk.kit, *KITS.values()))
    listed = [
        Answer(f"Draft: {path.stem}", partial(load, path))
        for path in folders.maps_in(folders.drafts_folder())
    ]
    listed += [Answer(path.stem, partial(load, path)) for folder in data for path in folders.maps_in(folder)]
    typed = Answer("Open", lambda: load(folders.typed_path(dialog.entry or "")))
    dialog: Dialog = Dialog("Open a level", "Pick one, or type a file's path.", [typed, CANCEL], "", listed)
    desk.ask(dialog)


def generate(desk: Desk) -> None:
    def roll() -> None:
        if desk.kit.generate:
            desk.bench.start_over(desk.kit.generate(desk.bench.level, seed := fresh_seed()))
            desk.rolled, desk.trial = desk.bench.level, None
            desk.camera.fit(desk.bench.level)
            desk.say(f"Generated from seed {seed}. G again for another, or Ctrl+Z to go back.")

    if desk.bench.level is desk.rolled:  # Nothing has been done by hand since the last one.
        roll()
    else:
        guarded(desk, "generating", roll)


def resize(desk: Desk, complaint: str = "") -> None:
    level = desk.bench.level

    def accept() -> None:
        sides = [int(number) for number in re.findall("-?[0-9]{1,9}", dialog.entry or "")]
        if len(sides) == 2 and all(1 <= side <= SIDE_LIMIT for side in sides):
            _confirm_size(desk, edits.resized(level, *sides))
        else:
            resize(desk, f"{dialog.entry!r} is not a size. ")

    words = f"{complaint}Columns x rows, up to {SIDE_LIMIT} each. The top left corner stays where it is."
    dialog = Dialog("Resize", words, [Answer("Resize", accept), CANCEL], f"{level.width} x {level.height}")
    desk.ask(dialog)


def change_property(desk: Desk, thing: Thing | None, field: Field, complaint: str = "") -> None:
    choices, assign = field.choices, partial(desk.bench.set_property, thing, field.name)
    old = (thing or desk.bench.level).properties.get(field.name, "")
    title = f"Change the {field.name[:30]}"
    if choices and not isinstance(choices, range):
        listed = [Answer(choice or "(any)", partial(assign, choice)) for choice in choices]
        desk.ask(Dialog(title, "", [CANCEL], listed=listed))
        return

    def accept() -> None:
        text = (dialog.entry or "").strip()
        value = _like(0 if choices else old, text)
        if value is None or (choices and value not in choices):
            change_property(desk, thing, field, f"{text!r} will not do. ")
        else:
            assign(value)

    words = f"A whole number from {choices[0]} to {choices[-1]}." if choices else ""
    dialog = Dialog(title, complaint + words, [Answer("Change", accept), CANCEL], str(old))
    desk.ask(dialog)


def offer_recovery(desk: Desk, found: Sequence[Recovery]) -> None:
    """One at a time. Those that are not reached are offered at the next start."""
    if not found:
        return

    def discard() -> None:
        found[0].discard()
        offer_recovery(desk, found[1:])

    later = Answer("Later", partial(offer_recovery, desk, found[1:]))
    answers = [Answer("Recover it", partial(desk.open, found[0])), Answer("Throw it away", discard), later]
    words = f"{found[0].document.title} had unsaved changes when the editor last stopped."
    desk.ask(Dialog("Recover your work?", words, answers))


def _switch(desk: Desk, document: Document) -> None:
    desk.recovery.discard()
    desk.open(Recovery(document))


def _confirm_size(desk: Desk, resized: TileMap) -> None:
    def apply() -> None:
        desk.bench.history.commit(resized)
        desk.camera.fit(resized)

    things = len(desk.bench.level.things) - len(resized.things)
    tiles = edits.tile_count(desk.bench.level) - edits.tile_count(resized)
    if things or tiles:
        words = f"This cuts off {counted(things, 'thing')} and {counted(tiles, 'tile')}."
        desk.ask(Dialog("Shrink the map?", words, [Answer("Cut them off", apply), CANCEL]))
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
