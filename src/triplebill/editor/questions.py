"""The commands that have something to ask before they act."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from triplebill.editor.files import folders
from triplebill.editor.files.document import Document, document_of, new_map, open_document
from triplebill.editor.files.recovery import Recovery
from triplebill.editor.files.saving import SaveFlow
from triplebill.editor.files.sharing import share_dialog
from triplebill.editor.files.store import LevelStore
from triplebill.editor.model import edits
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import counted
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Campaign, file_stem
from triplebill.engine.levels.tiled import TileMap, whole_number
from triplebill.engine.levels.tiled.schema import SIDE_LIMIT
from triplebill.engine.links import Link
from triplebill.engine.sim.setup import DIFFICULTIES
from triplebill.shell.campaigns.library import EXAMPLE
from triplebill.shell.campaigns.reading import Opened
from triplebill.shell.campaigns.writing import LEVEL_LINK, campaign_in
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS
from triplebill.shell.seeds import fresh_seed


def saving(state: EditorState, then: Callable[[], None] = lambda: None) -> SaveFlow:
    def done() -> None:
        path = state.document.path
        assert path
        in_game = "into the game " if folders.in_game_data(state.spec, path) else ""
        state.say(f"Saved {in_game}{state.document.store.where(path)}")
        state.app.exchange.ask_for_lasting_storage()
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


def share(state: EditorState) -> None:
    state.ask(share_dialog(state.document, state.app.exchange, state.say))


def switch_to(state: EditorState, document: Document, doing: str = "") -> None:
    def switch() -> None:
        state.recovery.discard()
        stale = document.path and document.stale  # It has just been saved over, on the way here.
        state.open(
            Recovery(open_document(document.store, document.path) if stale and document.path else document)
        )

    state.dialog = None
    after_saving_or_discarding(state, doing or f"opening {document.title[:24]}", switch)


def new(state: EditorState) -> None:
    store = state.document.store

    def begin(noun: str, make: Callable[[], Document]) -> Answer:
        return Answer(f"A {noun}", lambda: switch_to(state, make(), f"starting a new {noun}"))

    def campaign() -> None:
        works = {GAMES[name].info.title: Campaign(name) for name in LEVEL_SPECS}
        answers = [
            begin("campaign", partial(Document, store, it))._replace(words=title)
            for title, it in works.items()
        ]
        state.ask(Dialog("A campaign for which game?", "", [*answers, CANCEL]))

    answers, lines = [], []
    for name, spec in LEVEL_SPECS.items():
        answers.append(begin(spec.noun, partial(new_map, store, spec)))
        lines.append(f"A {spec.noun} is for {GAMES[name].info.title}.")
        if spec.grids:
            answers.append(begin(spec.grids.noun, partial(Document, store, spec.grids.blank)))
            lines[-1] += f" A {spec.grids.noun} is made of {spec.noun}s."
    lines.append("A campaign is some levels in order, with a title and a story.")
    state.ask(Dialog("New", "\n".join(lines), [*answers, Answer("A campaign", campaign), CANCEL]))


def document_in(store: LevelStore, link: Link) -> Document:
    campaign = campaign_in(link)
    is_one_level = link.kind == LEVEL_LINK and len(campaign.levels) == 1
    return document_of(
        store, Opened(campaign.levels[0] if is_one_level else campaign), file_stem(campaign.title)
    )


def open_level(state: EditorState) -> None:
    store = state.document.store

    def load(path: Path) -> None:
        try:
            document = open_document(store, path)
        except BadInputError as error:
            again = Answer("Try another", partial(open_level, state))
            state.ask(Dialog("Not opened", str(error), [again, CANCEL]))
        else:
            switch_to(state, document)

    def load_typed() -> None:
        if dialog.entry and dialog.matches:
            dialog.matches[0].act()
        elif dialog.entry and store.has_folders:
            load(folders.typed_path(dialog.entry))
        else:
            state.ask(dialog)

    def listing(path: Path) -> Answer:
        is_example = path.name == EXAMPLE
        return Answer(
            f"Example: {path.parent.parent.name.replace('_', ' ')}" if is_example else path.stem,
            partial(load, path),
        )

    data = dict.fromkeys(
        path for spec in (state.spec, *LEVEL_SPECS.values()) for path in folders.shipped(spec)
    )
    listed = [Answer(f"Draft: {path.stem}", partial(load, path)) for path in store.drafts()]
    listed += map(listing, sorted(data, key=lambda path: path.name != EXAMPLE))
    answers = [Answer("Open", load_typed), Answer("Choose a file…", state.app.exchange.ask_for_file)]
    if store.drafts():
        answers.append(Answer("Delete a draft…", partial(_delete_a_draft, state)))
    words = (
        f"Pick one, type part of its name{' or a path' * store.has_folders}, paste a link, or drop a file."
    )
    dialog: Dialog = Dialog("Open", words, [*answers, CANCEL], "", listed)
    state.ask(dialog)


def _delete_a_draft(state: EditorState) -> None:
    document = state.document

    def delete(path: Path) -> None:
        document.store.delete(path)
        if path.resolve() == document.path:
            document.saved = None
        state.say(f"Deleted {path.stem}")

    def confirm(path: Path) -> None:
        answers = [CANCEL, Answer("Delete it", partial(delete, path))]
        state.ask(Dialog("Delete this draft?", f"{path.name} will be gone for good.", answers))

    listed = [Answer(path.name, partial(confirm, path)) for path in document.store.drafts()]
    state.ask(Dialog("Delete a draft", "", [CANCEL], listed=listed))


def choose_for_bot(state: EditorState, name: str) -> None:
    """Changes one of the terms of its playtest, and begins it again."""
    terms: dict[str, Iterable[Any]] = {
        "bot": GAMES[state.spec.format.game].bots,
        "games": (1, 3, 5, 10, 20),
        "difficulty": DIFFICULTIES,
    }
    listed = [
        Answer(str(it), partial(state.try_with, state.bot_choice._replace(**{name: it})))
        for it in terms[name]
    ]
    state.ask(Dialog(f"Change the {name}", "", [CANCEL], listed=listed))


def generate(state: EditorState) -> None:
    def replace_level() -> None:
        if state.spec.generate:
            state.buffer.start_over(state.spec.generate(_number_of(state), seed := fresh_seed()))
            state.generated, state.bot_playtest = state.buffer.level, None
            state.fit_camera()
            state.say(f"Generated from seed {seed}. G again for another, or Ctrl+Z to go back.")

    is_a_part = len(state.document.parts) > 1
    if is_a_part and state.buffer.level is not state.generated:
        answers = [Answer("Generate", replace_level), CANCEL]
        state.ask(Dialog(f"Replace this {state.spec.noun}?", "Ctrl+Z brings it back.", answers))
    elif state.buffer.level is state.generated:  # Nothing has been done by hand since the last one.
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


def _confirm_size(state: EditorState, resized: TileMap) -> None:
    def apply() -> None:
        state.buffer.history.commit(resized)
        state.buffer.select()
        state.fit_camera()

    things = len(state.buffer.level.things) - len(resized.things)
    tiles = edits.tile_count(state.buffer.level) - edits.tile_count(resized)
    if things or tiles:
        words = f"This cuts off {counted(things, 'thing')} and {counted(tiles, 'tile')}."
        state.ask(Dialog("Shrink the map?", words, [Answer("Cut them off", apply), CANCEL]))
    else:
        apply()
