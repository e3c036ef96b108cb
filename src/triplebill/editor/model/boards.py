"""Levels that are made of others, each shown as a card in a slot: a house of rooms, and a campaign."""

from itertools import chain, count
from typing import NamedTuple

from msgspec.structs import replace

from triplebill.editor.model import edits
from triplebill.editor.model.history import History
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Campaign, Level, RoomGrid, Work, file_stem
from triplebill.engine.levels.packing import alike
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap, whole_number
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.space.grid import Cell, block
from triplebill.shell.campaigns.checks import name_of, noun_of, numbers_of
from triplebill.shell.catalogue import GAMES


class Card(NamedTuple):
    name: str
    level: Level | None
    """None for a room that cannot be found."""
    is_new: bool = False
    """Whether each time that it is placed makes another."""


class HouseBuffer:
    def __init__(self, spec: AnyLevelSpec, house: RoomGrid) -> None:
        assert spec.grids
        self.spec = spec
        self.grids = spec.grids
        self.library = spec.grids.library()
        self.history = History(house)
        self.selected: int | None = None
        self.columns = spec.grids.size[0]
        self._places = list(block(0, 0, *spec.grids.size))

    @property
    def level(self) -> RoomGrid:
        return self.history.level

    @property
    def properties(self) -> Properties:
        return self.level.properties

    def cards(self) -> list[Card | None]:
        names, rooms = dict(self.level.places), {**self.library, **self.level.rooms}
        return [Card(names[at], rooms.get(names[at])) if at in names else None for at in self._places]

    @property
    def own_selected(self) -> str | None:
        """The name of the selected room, if it is the house's own."""
        name = None if self.selected is None else dict(self.level.places).get(self._places[self.selected])
        return name if name in self.level.rooms else None

    def rename(self, old: str, new: str) -> None:
        if file_stem(new) not in ("", old):
            new = self._spare_name(new)
            names = {at: new if name == old else name for at, name in self.level.places}
            self._arrange(names, {new: self.level.rooms[old]})

    def free_slot(self) -> int | None:
        """The one nearest the front door."""
        free = [slot for slot, card in enumerate(self.cards()) if not card]
        return max(free, key=lambda slot: (slot // self.columns, -slot), default=None)

    def accepts(self, work: Work) -> bool:
        return isinstance(work, TileMap)

    def put(self, slot: int, card: Card) -> None:
        name, room = card.name.lower(), card.level
        assert isinstance(room, TileMap)
        known = self.level.rooms.get(name) or self.library.get(name)
        if card.is_new or (known and not alike(known, room, self.spec.format)):
            name = self._spare_name(f"my-{self.spec.noun}" if card.is_new else name)
        elif known:
            self._lay(slot, name, {})
            return
        self._lay(slot, name, {name: room})

    def supply(self, card: Card) -> bool:
        """Takes a room that the house names and lacks, or has an older copy of. False if it names none."""
        named = [at for at, name in self.level.places if name == card.name.lower() and at in self._places]
        if named and isinstance(card.level, TileMap):
            self._lay(self._places.index(named[0]), card.name.lower(), {card.name.lower(): card.level})
        return bool(named)

    def move(self, slot: int, target: int) -> None:
        """Whatever was there takes its old place."""
        swap = {self._places[slot]: self._places[target], self._places[target]: self._places[slot]}
        self._arrange({swap.get(at, at): name for at, name in self.level.places}, {})
        self.selected = target

    def delete(self) -> None:
        """With it go any rooms that a file has put off the grid."""
        kept = [at for slot, at in enumerate(self._places) if slot != self.selected]
        self._arrange({at: name for at, name in self.level.places if at in kept}, {})

    def set_property(self, name: str, value: str | float) -> None:
        self.history.commit(replace(self.level, properties=edits.assigned(self.properties, name, value)))

    def with_part(self, slot: int, room: Work) -> RoomGrid:
        """The house as it was committed, with a room changed. One of the game's becomes the house's own."""
        assert isinstance(room, TileMap)
        house = self.history.committed
        names = dict(house.places)
        name = names[self._places[slot]]
        if room == (house.rooms.get(name) or self.library.get(name)):
            return house
        if name not in house.rooms:
            name = names[self._places[slot]] = self._spare_name(f"my-{name}")
        return replace(house, places=tuple(names.items()), rooms=house.rooms | {name: room})

    def _lay(self, slot: int, name: str, rooms: dict[str, TileMap]) -> None:
        self._arrange(dict(self.level.places) | {self._places[slot]: name}, rooms)
        self.selected = slot

    def _arrange(self, names: dict[Cell, str], rooms: dict[str, TileMap]) -> None:
        places = tuple(sorted(names.items(), key=lambda each: each[0][::-1]))
        used = {name: room for name, room in (self.level.rooms | rooms).items() if name in names.values()}
        self.history.commit(replace(self.level, places=places, rooms=used))

    def _spare_name(self, name: str) -> str:
        stem, house = file_stem(name) or self.spec.noun, self.history.committed
        names = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return next(each for each in names if each not in {*self.library, *dict(house.places).values()})


class CampaignBuffer:
    columns = 4

    def __init__(self, spec: AnyLevelSpec, campaign: Campaign) -> None:
        self.spec = spec
        self.history = History(campaign)
        self.selected: int | None = None

    @property
    def level(self) -> Campaign:
        return self.history.level

    @property
    def properties(self) -> Properties:
        it = self.level
        kit: Properties = {} if it.kit is None else {"kit": ", ".join(it.kit) or "nothing"}
        return {"title": it.title, "author": it.author, "opening": it.opening, "ending": it.ending} | kit

    def cards(self) -> list[Card | None]:
        """There is always an empty slot after the last."""
        word = GAMES[self.level.game].info.level_word.capitalize()
        numbered = zip(numbers_of(self.level), self.level.levels, strict=True)
        return [
            *(Card(f"{word} {at}: {name_of(it) or noun_of(self.spec, it)}", it) for at, it in numbered),
            None,
        ]

    def free_slot(self) -> int:
        return len(self.level.levels)

    def accepts(self, work: Work) -> bool:
        return not isinstance(work, Campaign)

    def put(self, slot: int, card: Card) -> None:
        """A new level is numbered to follow the one before it."""
        levels, level, spec = list(self.level.levels), card.level, self.spec.campaigns
        assert level
        if len(levels) >= len(spec.numbers):
            raise BadInputError(f"A campaign holds at most {len(spec.numbers)} levels.")
        if card.is_new:
            before = max(
                (whole_number(it.properties.get(spec.numbered_by)) or 0 for it in levels[:slot]), default=0
            )
            level = replace(
                level, properties=level.properties | {spec.numbered_by: min(before + 1, spec.numbers[-1])}
            )
        levels.insert(slot, level)
        self._arrange(levels, slot)

    def move(self, slot: int, target: int) -> None:
        levels = list(self.level.levels)
        levels.insert(target, levels.pop(slot))
        self._arrange(levels, min(target, len(levels) - 1))

    def delete(self) -> None:
        self._arrange([it for slot, it in enumerate(self.level.levels) if slot != self.selected], None)

    def set_property(self, name: str, value: str | float) -> None:
        kit = (
            tuple(each for each in str(value).split(", ") if each in self.spec.campaigns.kit)
            if value
            else None
        )
        self.history.commit(replace(self.level, **{name: kit if name == "kit" else value}))

    def with_part(self, slot: int, level: Work) -> Campaign:
        """The campaign as it was committed, with a level changed."""
        assert not isinstance(level, Campaign)
        levels = self.history.committed.levels
        return replace(self.history.committed, levels=(*levels[:slot], level, *levels[slot + 1 :]))

    def _arrange(self, levels: list[Level], selected: int | None) -> None:
        self.history.commit(replace(self.level, levels=tuple(levels)))
        self.selected = selected


Board = HouseBuffer | CampaignBuffer
