"""Saving, with each question that must be answered before a file is written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from triplebill.editor.files import folders
from triplebill.editor.files.document import Document
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Campaign, RoomGrid, file_stem
from triplebill.engine.levels.tiled import TileMap, whole_number
from triplebill.shell.campaigns.checks import level_faults


class SaveFlow:
    """One attempt. It ends in a call of `done`, or with the work still open."""

    def __init__(self, document: Document, ask: Callable[[Dialog], None], done: Callable[[], None]) -> None:
        self._document = document
        self._spec = document.spec
        self._store = document.store
        self._ask = ask
        self._done = done

    def save(self) -> None:
        if self._document.path:
            self._attempt(self._check, self._document.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        document, data, drafts = self._document, folders.data_folder(self._spec), self._store.drafts_folder

        def into(folder: Path) -> None:
            name = (dialog.entry or "").strip() or document.stem
            if not self._store.has_folders:
                name = file_stem(name) or document.stem
            if not name.lower().endswith(document.suffixes):
                name += document.suffixes[0]
            if isinstance(document.work, RoomGrid) and self._store.has_folders:  # With its own rooms.
                folder /= Path(name).stem
            self._attempt(self._check, folders.typed_path(name) if Path(name).name != name else folder / name)

        words = f"Drafts are in {drafts}\nOr type a path, to save it anywhere."
        if not self._store.has_folders:
            words, answers = (
                "It is kept in this browser. Share has a file to download.",
                [Answer("Save", partial(into, drafts))],
            )
        elif isinstance(document.work, Campaign):
            answers = [Answer("Save", partial(into, drafts))]
        else:
            words = f"The game's levels are in {data}\n{words}"
            answers = [
                Answer("Into the game", partial(into, data)),
                Answer("As a draft", partial(into, drafts)),
            ]
        dialog = Dialog(f"Save this {document.noun}", words, [*answers, CANCEL], entry=document.stem)
        self._ask(dialog)

    def _check(self, path: Path) -> None:
        """Nothing goes into the game data that would stop the game from starting."""
        spec, work = self._spec, self._document.work
        if isinstance(work, Campaign) or not folders.in_game_data(spec, path):
            self._confirm(path)
        elif faults := level_faults(spec, work):
            words = f"It cannot go into the game until its faults are mended. The first: {faults[0]}."
            self._ask(Dialog(f"This {self._document.noun} is unfinished", words, [self._draft(path), CANCEL]))
        else:
            others = folders.numbered_levels(spec, folders.data_folder_of(spec, path))
            number = whole_number(work.properties.get(spec.numbered_by)) or 0
            if others.get(number, path.resolve()) == path.resolve():
                self._confirm(path)
            else:
                self._settle_clash(path, number, others)

    def _settle_clash(self, path: Path, number: int, others: dict[int, Path]) -> None:
        spec, buffer, free = self._spec, self._document.buffer, max(others) + 1

        def renumber() -> None:
            named_by_default = path.stem == spec.file_name(buffer.level) and not path.exists()
            buffer.set_property(None, spec.numbered_by, free)
            self._attempt(
                self._check, path.with_stem(spec.file_name(buffer.level)) if named_by_default else path
            )

        answers = [
            Answer(f"Make this {spec.noun} {free}", renumber),
            Answer("Replace it", partial(self._attempt, self._write, others[number])),
            CANCEL,
        ]
        self._ask(
            Dialog(f"There is already a {spec.noun} {number}", f"It is {others[number].name}.", answers)
        )

    def _confirm(self, path: Path) -> None:
        if not (other := self._document.would_overwrite(path)):
            self._write(path)
            return
        changed = other in self._document.fingerprints
        words = "was changed by another program since it was opened" if changed else "already exists"
        overwrite = Answer("Overwrite it", partial(self._attempt, self._write, path))
        answers = [Answer("Save as…", self.save_as), overwrite, CANCEL]
        self._ask(
            Dialog("Overwrite?", f"{other if self._store.has_folders else other.stem} {words}.", answers)
        )

    def _write(self, path: Path) -> None:
        spec, work = self._spec, self._document.work
        if folders.in_game_data(spec, path):
            data = folders.data_folder_of(spec, path)
            if isinstance(work, TileMap):
                spec.admit(work, path, data)
            elif isinstance(work, RoomGrid) and spec.grids:
                spec.grids.admit(work, path, data)
        self._document.save(path)
        self._done()

    def _attempt(self, step: Callable[[Path], None], path: Path) -> None:
        try:
            step(path)
        except (BadInputError, OSError) as error:
            words, answers = f"{error}\nYour work is still here. ", [Answer("Save as…", self.save_as), CANCEL]
            if self._store.has_folders:
                words += f"Your own folder is {self._store.drafts_folder}"
                answers.insert(0, self._draft(path, "Save in my folder"))
            else:
                words += "Share can download it."
            self._ask(Dialog("Not saved", words, answers))

    def _draft(self, path: Path, label: str = "Save as a draft") -> Answer:
        return Answer(label, partial(self._attempt, self._check, self._store.drafts_folder / path.name))
