"""What is being edited, together with where it is kept, and which part of it is open."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from triplebill.editor.files.folders import next_number
from triplebill.editor.files.store import LevelStore
from triplebill.editor.model.boards import HouseBuffer
from triplebill.editor.model.buffer import EditBuffer
from triplebill.editor.model.parts import Part, part_for
from triplebill.engine.levels.campaign import Campaign, RoomGrid, Work, file_stem
from triplebill.engine.levels.packing import alike
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import Original, TileMap
from triplebill.shell.campaigns.checks import name_of, noun_of, title_of
from triplebill.shell.campaigns.reading import ITSELF, Opened, spec_of
from triplebill.shell.campaigns.writing import would_lose_nothing


class Document:
    def __init__(
        self, store: LevelStore, work: Work, originals: Mapping[str, Original] | None = None, name: str = ""
    ) -> None:
        """It has no place in the store until it is given one. `name` is what it was called elsewhere."""
        self.store = store
        self.spec = spec_of(work)
        self.originals = dict(originals or {})
        self.name = name
        self.path: Path | None = None
        self.saved: Work | None = work
        """As it was opened or last saved."""
        self.fingerprints: dict[Path, str] = {}
        """Of its files at that time."""
        self.parts: list[Part] = [self._part_for(work, ITSELF)]
        """The whole first. Each later one is the selected card of the one before."""
        self._folded: Work | None = None

    @property
    def work(self) -> Work:
        """The whole, with every step that has been made in its parts."""
        if (innermost := self.parts[-1].history.committed) is not self._folded:
            self._folded = inner = innermost
            for outer in reversed(self.parts[:-1]):
                assert not isinstance(outer, EditBuffer) and outer.selected is not None
                outer.history.level = inner = outer.with_part(outer.selected, inner)
        return self.parts[0].level if len(self.parts) > 1 else innermost

    @property
    def buffer(self) -> EditBuffer:
        """The open part, which must be a map."""
        part = self.parts[-1]
        assert isinstance(part, EditBuffer)
        return part

    @property
    def trail(self) -> list[int]:
        """The slots that lead to the open part."""
        return [outer.selected or 0 for outer, _ in pairwise(self.parts) if not isinstance(outer, EditBuffer)]

    def enter(self, slot: int) -> bool:
        """Opens a card of the open part. False if there is none there."""
        board = self.parts[-1]
        if isinstance(board, EditBuffer) or slot >= len(cards := board.cards()):
            return False
        if not ((card := cards[slot]) and card.level):
            return False
        board.selected = slot
        self.parts.append(self._part_for(card.level, card.name if isinstance(board, HouseBuffer) else None))
        return True

    def leave(self) -> None:
        """All that was done in a part is one step of the part around it."""
        if len(self.parts) > 1 and self.work:
            self.parts.pop()
            self.parts[-1].history.commit(self.parts[-1].history.level)  # type: ignore[arg-type]

    @property
    def unsaved(self) -> bool:
        return self.work is not self.saved and self.work != self.saved

    @property
    def noun(self) -> str:
        return noun_of(self.spec, self.work)

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.name or f"New {self.noun}"

    @property
    def stem(self) -> str:
        """For the name of its file."""
        match self.work:
            case _ if self.path or self.name:
                return self.path.stem if self.path else self.name
            case TileMap() as level:
                return self.spec.file_name(level)
            case work:
                return file_stem(title_of(work) if isinstance(work, Campaign) else name_of(work)) or self.noun

    @property
    def suffixes(self) -> tuple[str, ...]:
        """Those that its file may have. The first is the usual."""
        if not isinstance(self.work, TileMap):
            return (".zip",) if isinstance(self.work, Campaign) else (".json",)
        is_xml = ITSELF in self.originals and self.originals[ITSELF].is_xml
        return (".tmx", ".tmj", ".json") if is_xml else (".tmj", ".json")

    @property
    def stale(self) -> bool:
        """Whether another program has changed the file."""
        return bool(self.path and self.would_overwrite(self.path))

    def would_overwrite(self, path: Path) -> Path | None:
        """A file that a save there would replace, unless it holds what was opened or last saved."""
        found = self.store.fingerprints(path.resolve(), self.work, self.originals)
        return next((file for file, it in found.items() if it != self.fingerprints.get(file)), None)

    def save(self, path: Path) -> None:
        self.store.save(path.resolve(), self.work, self.originals)
        self.saved = self.work
        self.settle_at(path)

    def settle_at(self, path: Path) -> None:
        self.path = path.resolve()
        self.fingerprints |= self.store.fingerprints(self.path, self.work, self.originals)

    def _part_for(self, work: Work, name: str | None) -> Part:
        original = self.originals.get(name) if name is not None else None
        return part_for(self.spec, work, original.first_free_id if original else 1)


def new_map(store: LevelStore, spec: AnyLevelSpec) -> Document:
    """It is numbered to follow the game's own, where it can be saved among them."""
    follows = spec.numbered_by and store.has_folders
    return Document(store, spec.blank({spec.numbered_by: next_number(spec)} if follows else {}))


def document_of(store: LevelStore, opened: Opened, name: str) -> Document:
    work = without_the_games_rooms(opened.work)
    kept = work.rooms if isinstance(work, RoomGrid) else [ITSELF]
    return Document(store, work, {key: it for key, it in opened.originals.items() if key in kept}, name)


def open_document(store: LevelStore, path: Path) -> Document:
    """What cannot be saved back where it came from has no place yet, so saving it asks for one."""
    document = document_of(store, opened := store.open(path), path.stem)
    if not store.has_folders:
        is_its_place = path.parent == store.drafts_folder
    else:
        is_its_place = not isinstance(opened.work, Campaign) or would_lose_nothing(path, opened.work)
    if is_its_place:
        document.settle_at(path)
    return document


def without_the_games_rooms(work: Work) -> Work:
    """A house that was shared has a copy of each, which is not its own."""
    if isinstance(work, Campaign):
        levels = (without_the_games_rooms(level) for level in work.levels)
        return replace(work, levels=tuple(level for level in levels if not isinstance(level, Campaign)))
    spec = spec_of(work)
    if not (isinstance(work, RoomGrid) and spec.grids):
        return work
    library = spec.grids.library()
    copies = {
        name for name in library.keys() & work.rooms if alike(work.rooms[name], library[name], spec.format)
    }
    return replace(work, rooms={name: room for name, room in work.rooms.items() if name not in copies})
