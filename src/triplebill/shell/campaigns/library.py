"""The campaigns that a player has been sent, kept with their saves."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from triplebill.engine.errors import BadInputError
from triplebill.engine.game import AnyGame
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.links import CUT_OFF, find_link
from triplebill.shell.campaigns.checks import require_sound, title_of
from triplebill.shell.campaigns.playing import credit_of, game_of, id_of
from triplebill.shell.campaigns.reading import read_file
from triplebill.shell.campaigns.writing import as_campaign, campaign_in, whole_link
from triplebill.shell.catalogue import LEVEL_SPECS
from triplebill.shell.saves.store import Codec, SaveStore, first_format


class StoredCampaign(Struct):
    title: str
    credit: str
    link: str


EXAMPLE = "example.zip"
"""In each game's folder of levels."""
CODEC = first_format(StoredCampaign)
_ANY_RECORD: Codec[object] = Codec(1 << 30, lambda _, data: data)


class Entry(NamedTuple):
    id: str
    stored: StoredCampaign
    is_example: bool = False

    def campaign(self) -> Campaign:
        if not (link := find_link(self.stored.link)):
            raise BadInputError(CUT_OFF)
        campaign = campaign_in(link)
        require_sound(LEVEL_SPECS[campaign.game], campaign)
        return campaign


def example_file(game: str) -> Path:
    return LEVEL_SPECS[game].format.folder / EXAMPLE


class CampaignLibrary:
    def __init__(self, store: SaveStore) -> None:
        self._store = store

    def of(self, game: str) -> list[Entry]:
        """The example that ships with the game, and then the rest by title."""
        prefix, examples = _record(game, ""), _examples(game)
        names = [name for name in self._store.names() if name.startswith(prefix)]
        found = [
            Entry(name.removeprefix(prefix), it) for name in names if (it := self._store.load(name, CODEC))
        ]
        added = [entry for entry in found if all(entry.id != example.id for example in examples)]
        return [*examples, *sorted(added, key=lambda entry: (entry.stored.title.lower(), entry.id))]

    def add(self, campaign: Campaign) -> AnyGame:
        """It must have no faults. What is played is what was stored, so that a save finds it the same."""
        entry = _entry(campaign)
        game = game_of(entry.campaign())
        if not self._store.is_taken(name := _record(campaign.game, game.campaign), CODEC):
            self._store.save(name, CODEC, entry.stored)
        return game

    def remove(self, game: str, entry: Entry) -> None:
        """With its saves, its scores and all else that is kept under its id."""
        for name in self._store.names():
            if f"{game}_{entry.id}" in name or name == _record(game, entry.id):
                self._store.forget(name, _ANY_RECORD)


def _record(game: str, campaign: str) -> str:
    return f"campaign-{game}-{campaign}"


def _entry(campaign: Campaign, *, is_example: bool = False) -> Entry:
    stored = StoredCampaign(title_of(campaign), credit_of(campaign), whole_link(campaign))
    return Entry(id_of(campaign), stored, is_example)


@cache
def _examples(game: str) -> list[Entry]:
    path = example_file(game)
    return [_entry(as_campaign(read_file(path).work), is_example=True)] if path.exists() else []
