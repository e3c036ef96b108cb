"""Saved games. A game has one slot, and gains another whenever a run would otherwise replace unseen progress.

That happens when two windows play the same game, or when `triplebill play` begins a game beside a save.
Games for two have slots of their own.
"""

import re
from collections.abc import Callable, Mapping
from itertools import chain, count
from typing import NamedTuple

import msgspec

from triplebill.engine.game import AnyGame
from triplebill.engine.sim.run import AnyRun
from triplebill.shell.saves.save_file import SaveFile, codec_for, save_of, untried_codec_for
from triplebill.shell.saves.store import SaveStore


class SavedGame(NamedTuple):
    """A slot, as it was when it was read."""

    slot: str
    revision: str | None
    save: SaveFile


class SavedGames:
    def __init__(self, store: SaveStore, notify: Callable[[str], None]) -> None:
        self._store = store
        self._notify = notify

    def of(self, game: AnyGame, players: int = 1) -> list[SavedGame]:
        """The first is the one that Continue offers."""
        found = [(slot, self._store.load(slot, codec_for(game))) for slot in self._slots(game, players)]
        return [SavedGame(slot, self._store.revision(slot), save) for slot, save in found if save]

    def revisions(self, game: AnyGame, players: int) -> list[str | None]:
        """Changes whenever `of` would, and is much quicker to get."""
        return [self._store.revision(slot) for slot in self._slots(game, players)]

    def delete(self, game: AnyGame, saved: SavedGame) -> None:
        if self._store.revision(saved.slot) == saved.revision:
            self._store.forget(saved.slot, codec_for(game))

    def add(self, game: AnyGame, save: SaveFile) -> bool:
        """Puts one from elsewhere beside the others. False if it is among them already."""
        first, codec = _first_slot(game, save.players), untried_codec_for(game)
        here = (self._store.load(slot, codec) for slot in self._slots(game, save.players))
        if _progress(save) in map(_progress, here):
            return False
        slots = chain([first], (f"{first}-{number}" for number in count(2)))
        self._store.save(next(slot for slot in slots if not self._store.is_taken(slot, codec)), codec, save)
        return True

    def autosave(self, run: AnyRun, over: SavedGame | None = None) -> "Autosave":
        """`over` is the save that the run was resumed from, or that the player has agreed to replace."""
        return Autosave(self._store, self._notify, run, over)

    def _slots(self, game: AnyGame, players: int) -> list[str]:
        pattern = f"{_first_slot(game, players)}(-[0-9]+)?"
        slots = [name for name in self._store.names() if re.fullmatch(pattern, name)]
        return sorted(slots, key=lambda slot: (len(slot), slot))


class Autosave:
    """Keeps one run saved, and writes only over what that run has itself read or written."""

    def __init__(
        self, store: SaveStore, notify: Callable[[str], None], run: AnyRun, over: SavedGame | None
    ) -> None:
        self._store = store
        self._notify = notify
        self._run = run
        self._codec = codec_for(run.game)
        self._first_slot = _first_slot(run.game, run.setup.players)
        self._slot, self._revision = (over.slot, over.revision) if over else (self._first_slot, None)
        self._last = over.save if over else None
        self._opening = save_of(run)

    @property
    def saved(self) -> SavedGame | None:
        """What this run has in its slot."""
        return SavedGame(self._slot, self._revision, self._last) if self._last else None

    def save(self, *, for_counts: bool = False) -> None:
        """With `for_counts` they alone are worth a write, or quitting would undo what has cost a medal."""
        if self._run.practice:
            return
        save = save_of(self._run)
        if _progress(save) == _progress(self._last) and not (
            for_counts and _counts(save) != _counts(self._last)
        ):
            return
        if self._would_replace_another():
            if not save or _progress(save) == _progress(self._opening):
                return
            self._move_to_a_free_slot()
        if save:
            self._store.save(self._slot, self._codec, save)
        else:
            self._store.forget(self._slot, self._codec)
        self._last, self._revision = save, self._store.revision(self._slot)

    def _would_replace_another(self) -> bool:
        changed = self._store.revision(self._slot) != self._revision
        return changed and self._store.is_taken(self._slot, self._codec)

    def _move_to_a_free_slot(self) -> None:
        slots = (f"{self._first_slot}-{number}" for number in count(2))
        self._slot = next(slot for slot in slots if not self._store.is_taken(slot, self._codec))
        self._notify(
            "There is another saved game, so this one is kept beside it. See Saved games on the title screen."
        )


def _first_slot(game: AnyGame, players: int) -> str:
    return f"run-{game.storage_key}" if players == 1 else f"run-{game.storage_key}-for-two"


def _counts(save: SaveFile | None) -> Mapping[str, int]:
    return save.stats.game if save and save.stats else {}


def _progress(save: SaveFile | None) -> bytes | None:
    """All of a save but its clock, which alone is not worth a write."""
    return msgspec.json.encode((save.seed, save.difficulty, save.mode, save.state)) if save else None
