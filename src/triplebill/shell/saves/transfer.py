"""All of a player's data as one file, and merging such a file with what is here.

The file holds each record as it is stored, with its own format, so old ones are migrated as they always are.
"""

import dataclasses
import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.files import decoded_text
from triplebill.engine.game import AnyGame
from triplebill.engine.records.spec import counted
from triplebill.engine.settings import Settings
from triplebill.shell.campaigns.library import CODEC as CAMPAIGN_CODEC
from triplebill.shell.saves.bests import BEST_CODEC, Best
from triplebill.shell.saves.careers import CAREER_CODEC, Career
from triplebill.shell.saves.profile import PROFILE_CODEC, PROFILE_NAME, Profile
from triplebill.shell.saves.save_file import SaveFile, codec_for, untried_codec_for
from triplebill.shell.saves.scores import SCORE_CODEC, Score
from triplebill.shell.saves.settings import SETTINGS_CODEC, SETTINGS_NAME
from triplebill.shell.saves.slots import SavedGames
from triplebill.shell.saves.store import DAMAGE, Codec, SaveStore, decoded

_MARK, _FORMAT = "triplebill-player-data", 1
_MOST_RECORDS, _MOST_SAVES = 10_000, 100
"""Each save is played for a moment as it is read."""
_ID, _CAMPAIGN_ID = "[a-z0-9_-]{1,150}", "[a-z0-9]{1,40}"
_PLURALS = {"game's medals and totals": "games' medals and totals"}
_UNCHANGED = "Nothing was changed."


class _Header(Struct):
    kind: str
    format: int


class _DataFile(_Header):
    records: dict[str, Raw]


class _RecordKind(NamedTuple):
    pattern: str
    """Of the names that it is stored under."""
    codec: Codec[Any]
    take_in: Callable[[str, Any], bool]
    """Merges one, given with its name, and says whether that changed anything."""
    noun: str
    """For telling the player what came in."""


class DataTransfer:
    def __init__(self, store: SaveStore, saves: SavedGames, games: Iterable[AnyGame]) -> None:
        self._store = store
        self._saves = saves
        self._kinds = [
            self._merging(SETTINGS_NAME, SETTINGS_CODEC, _merged_settings, "set of settings"),
            self._merging(f"score-{_ID}", SCORE_CODEC, _merged_score, "high score"),
            self._merging(f"career-{_ID}", CAREER_CODEC, Career.merged, "game's medals and totals"),
            self._merging(f"best-{_ID}", BEST_CODEC, Best.merged, "best time"),
            _RecordKind(PROFILE_NAME, PROFILE_CODEC, self._take_initials, "set of initials"),
            self._merging(f"campaign-{_ID}", CAMPAIGN_CODEC, lambda ours, _: ours, "campaign"),
            *(kind for game in games for kind in self._saves_of(game)),
        ]

    def _merging(
        self, pattern: str, codec: Codec[Any], merged: Callable[[Any, Any], Any], noun: str
    ) -> _RecordKind:
        """A kind of which ours and theirs, if they have the same name, become one."""

        def take_in(name: str, theirs: Any) -> bool:
            ours = self._store.load(name, codec)
            record = theirs if ours is None else merged(ours, theirs)
            if record != ours:
                self._store.save(name, codec, record)
            return bool(record != ours)

        return _RecordKind(pattern, codec, take_in, noun)

    def _saves_of(self, game: AnyGame) -> list[_RecordKind]:
        """Its own, and its campaigns'."""
        take_in, slot = partial(self._take_save, game), "(-for-two)?(-[0-9]{1,9})?"
        return [
            _RecordKind(f"run-{game.name}{slot}", codec_for(game), take_in, "saved game"),
            _RecordKind(
                f"run-{game.name}_{_CAMPAIGN_ID}{slot}", untried_codec_for(game), take_in, "saved game"
            ),
        ]

    def export(self) -> tuple[str, bytes]:
        """The file's name and contents."""
        records = {
            name: Raw(msgspec.json.encode({"format": kind.codec.format, "data": record}))
            for name in sorted(self._store.names())
            if (kind := self._kind_of(name)) and (record := self._store.load(name, kind.codec)) is not None
        }
        name = f"triplebill-data-{datetime.date.today().isoformat()}.json"
        return name, msgspec.json.encode(_DataFile(_MARK, _FORMAT, records))

    def merge(self, file_name: str, data: bytes) -> str | None:
        """Says what came in, or None if this is another kind of file. All is checked before any is kept."""
        if _MARK not in (text := decoded_text(data)):
            return None
        with blamed_on(file_name):
            incoming = self._read(text)
        new = Counter(kind.noun for kind, name, record in incoming if kind.take_in(name, record))
        if not new:
            return f"All that is in {file_name} is here already."
        told = (counted(number, noun, _PLURALS.get(noun, "")) for noun, number in new.items())
        return f"Added to what was here: {', '.join(told)}."

    def _read(self, text: str) -> list[tuple[_RecordKind, str, Any]]:
        try:
            if msgspec.json.decode(text, type=_Header, strict=False).format > _FORMAT:
                raise BadInputError("it is from a newer version")
            records = msgspec.json.decode(text, type=_DataFile, strict=False).records
            if len(records) > _MOST_RECORDS or sum(name[:4] == "run-" for name in records) > _MOST_SAVES:
                raise BadInputError(f"it holds more than {_MOST_RECORDS:,} records or {_MOST_SAVES} saves")
            return [self._record(name, stored) for name, stored in records.items()]
        except BadInputError as error:
            raise BadInputError(f"{error}. {_UNCHANGED}") from None
        except DAMAGE:
            raise BadInputError(f"it is damaged, or was cut short. {_UNCHANGED}") from None

    def _record(self, name: str, stored: Raw) -> tuple[_RecordKind, str, Any]:
        if not (kind := self._kind_of(name)):
            raise BadInputError(f"it holds {name[:60]!r}, so it is damaged or from a newer version")
        return kind, name, decoded(bytes(stored).decode(), kind.codec)

    def _kind_of(self, name: str) -> _RecordKind | None:
        return next((kind for kind in self._kinds if re.fullmatch(kind.pattern, name)), None)

    def _take_save(self, game: AnyGame, name: str, save: SaveFile) -> bool:
        campaign = name.partition("_")[2].partition("-")[0]
        return self._saves.add(dataclasses.replace(game, campaign=campaign), save)

    def _take_initials(self, name: str, theirs: Profile) -> bool:
        """Their origin stays theirs."""
        ours = self._store.load(name, PROFILE_CODEC) or Profile()
        if is_wanted := bool(theirs.initials and not ours.initials):
            self._store.save(name, PROFILE_CODEC, replace(ours, initials=theirs.initials))
        return is_wanted


def _merged_settings(ours: Settings, theirs: Settings) -> Settings:
    """Whatever has been chosen here stays."""
    usual = Settings()
    unchosen = [name for name in Settings.__struct_fields__ if getattr(ours, name) == getattr(usual, name)]
    merged = replace(ours, **{name: getattr(theirs, name) for name in unchosen if name != "full_screen"})
    return replace(merged, bindings=theirs.bindings | ours.bindings)


def _merged_score(ours: Score, theirs: Score) -> Score:
    return replace(ours, initials=ours.initials or theirs.initials)
