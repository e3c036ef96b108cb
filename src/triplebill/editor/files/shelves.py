"""What can be put on a board, sorted on to shelves. Each is read when it is first looked at."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from triplebill.editor.files import folders
from triplebill.editor.files.document import without_the_games_rooms
from triplebill.editor.files.store import LevelStore
from triplebill.editor.model.boards import Board, CampaignBuffer, Card, HouseBuffer
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Campaign, RoomGrid
from triplebill.engine.levels.faults import word
from triplebill.shell.campaigns.checks import name_of
from triplebill.shell.campaigns.reading import spec_of
from triplebill.shell.seeds import fresh_seed

Shelves = dict[str, Callable[[], list[Card]]]
_RANDOM_LEVELS = 1, 2, 3


def shelves_for(board: Board, store: LevelStore) -> Shelves:
    drafts = cache(lambda: list(_cards_in(board, store, store.drafts())))
    if isinstance(board, CampaignBuffer):
        shipped = cache(lambda: list(_cards_in(board, store, folders.shipped(board.spec))))
        return {"New": cache(partial(_new_levels, board)), "Drafts": drafts, "Shipped": shipped}
    new = Card(f"new-{board.spec.noun}", board.spec.blank({}), is_new=True)
    by_kind: dict[str, list[Card]] = {}
    for name, room in sorted(board.library.items()):
        by_kind.setdefault(word(room.properties.get("kind", "")).capitalize(), []).append(Card(name, room))

    def own() -> list[Card]:
        assert isinstance(board, HouseBuffer)
        rooms = board.level.rooms
        return [
            new,
            *(Card(*each) for each in rooms.items()),
            *(it for it in drafts() if it.name not in rooms),
        ]

    return {"Mine": own, **{kind: by_kind[kind].copy for kind in sorted(by_kind)}}


def _new_levels(board: CampaignBuffer) -> list[Card]:
    spec = board.spec
    if spec.grids:
        return [Card(f"Empty {spec.grids.noun}", spec.grids.blank, is_new=True)]
    cards = [Card(f"Bare {spec.noun}", spec.blank({}), is_new=True)]
    if generate := spec.generate:
        cards += [Card(f"Random {number}", generate(number, fresh_seed())) for number in _RANDOM_LEVELS]
    return cards


def _cards_in(board: Board, store: LevelStore, paths: Iterable[Path]) -> Iterator[Card]:
    """A campaign is offered a game's houses, and not its rooms."""
    wants_houses = isinstance(board, CampaignBuffer) and bool(board.spec.grids)
    for path in (
        path for path in paths if path.suffix != ".zip" and (path.suffix == ".json" or not wants_houses)
    ):
        with suppress(BadInputError):
            level = without_the_games_rooms(store.open(path).work)
            fits = spec_of(level) is board.spec and isinstance(level, RoomGrid) == wants_houses
            if fits and not isinstance(level, Campaign):
                yield Card(
                    (name_of(level) if isinstance(board, CampaignBuffer) else "") or path.stem.lower(), level
                )
