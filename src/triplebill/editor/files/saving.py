"""Saving, with each question that must be answered before a file is written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from triplebill.editor.files import folders
from triplebill.editor.files.document import Document
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled import whole_number


class SaveFlow:
    """One attempt. It ends in a call of `done`, or with the work still open."""

    def __init__(self, document: Document, ask: Callable[[Dialog], None], done: Callable[[], None]) -> None:
        self._document = document
        self._spec = document.spec
        self._ask = ask
        self._done = done

    def save(self) -> None:
        if self._document.path:
            self._attempt(self._check, self._document.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        document, data, drafts = self._document, folders.data_folder(self._spec), folders.drafts_folder()

        def into(folder: Path) -> None:
            name = (dialog.entry or "").strip() or self._spec.file_name(document.buffer.level)
            suffixes = (".tmx",) if document.original and document.original.is_xml else ()
            if not name.lower().endswith((*suffixes, ".tmj", ".json")):
                name += (*suffixes, ".tmj")[0]
            self._attempt(self._check, folders.typed_path(name) if Path(name).name != name else folder / name)

        dialog = Dialog(
            f"Save this {self._spec.noun}",
            f"The game's levels are in {data}\nDrafts are in {drafts}\nOr type a path, to save it anywhere.",
            [
                Answer("Into the game", partial(into, data)),
                Answer("As a draft", partial(into, drafts)),
                CANCEL,
            ],
            entry=document.path.stem if document.path else self._spec.file_name(document.buffer.level),
        )
        self._ask(dialog)

    def _check(self, path: Path) -> None:
        """Nothing goes into the game data that would stop the game from starting."""
        spec, level = self._spec, self._document.buffer.level
        if not folders.in_game_data(spec, path):
            self._confirm(path)
        elif faults := spec.format.faults(level):
            words = f"It cannot go into the game until its faults are mended. The first: {faults[0]}."
            self._ask(Dialog(f"This {spec.noun} is unfinished", words, [self._draft(path), CANCEL]))
        else:
            others = folders.numbered_levels(spec, folders.data_folder_of(spec, path))
            number = whole_number(level.properties.get(spec.numbered_by)) or 0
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
        if not self._document.would_overwrite(path):
            self._write(path)
            return
        changed = path.resolve() == self._document.path
        words = "was changed by another program since it was opened" if changed else "already exists"
        overwrite = Answer("Overwrite it", partial(self._attempt, self._write, path))
        answers = [Answer("Save as…", self.save_as), overwrite, CANCEL]
        self._ask(Dialog("Overwrite?", f"{path} {words}.", answers))

    def _write(self, path: Path) -> None:
        if folders.in_game_data(self._spec, path):
            self._spec.admit(self._document.buffer.level, path, folders.data_folder_of(self._spec, path))
        self._document.save(path)
        self._done()

    def _attempt(self, step: Callable[[Path], None], path: Path) -> None:
        try:
            step(path)
        except (BadInputError, OSError) as error:
            words = f"{error}\nYour work is still here. Your own folder is {folders.drafts_folder()}"
            answers = [self._draft(path, "Save in my folder"), Answer("Save as…", self.save_as), CANCEL]
            self._ask(Dialog("Not saved", words, answers))

    def _draft(self, path: Path, label: str = "Save as a draft") -> Answer:
        return Answer(label, partial(self._attempt, self._check, folders.drafts_folder() / path.name))
