"""What a saved game's file holds, and how it becomes a run again. Each game's `save.py` has the `state`."""

from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from triplebill.engine.errors import BadInputError
from triplebill.engine.game import AnyGame
from triplebill.engine.records.stats import RunStats
from triplebill.engine.save import SAVE_FORMAT, DamagedSaveError, require
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import LARGEST_SEED, Difficulty, Setup
from triplebill.shell.saves.store import Codec

_TRIAL_TICKS = 30


class SaveFile(Struct):
    seed: Annotated[int, Meta(ge=-LARGEST_SEED, le=LARGEST_SEED)]
    difficulty: Difficulty
    mode: str
    ticks: Annotated[int, Meta(ge=0, lt=1 << 40)]
    level: int
    state: Any
    seed_chosen: bool = False
    players: int = 1
    kit: str = ""
    stats: RunStats | None = None
    """Format 1 has none."""


def save_of(run: AnyRun) -> SaveFile | None:
    """None once there is nothing to go back to."""
    setup, state = run.setup, run.game.save.capture(run.world)
    if state is None:
        return None
    return SaveFile(
        setup.seed,
        setup.difficulty,
        setup.mode,
        run.ticks,
        state.level,
        state,
        setup.seed_chosen,
        setup.players,
        setup.kit,
        run.stats.copy(),
    )


def resume(game: AnyGame, save: SaveFile) -> AnyRun:
    setup = Setup(save.seed, save.level, save.difficulty, save.mode, save.players, save.seed_chosen, save.kit)
    run = Run(game, setup, game.save.resume(save.state, setup), save.ticks)
    run.stats = save.stats.copy() if save.stats else RunStats(level_number=save.level)
    if game.records.resumes_at_level_start:
        run.stats.level_number = 0
    return run


def codec_for(game: AnyGame) -> Codec[SaveFile]:
    return Codec(SAVE_FORMAT, partial(_decode, game))


def untried_codec_for(game: AnyGame) -> Codec[SaveFile]:
    """For moving a save whose levels are not at hand."""
    return Codec(SAVE_FORMAT, partial(_decode, game, is_tried=False))


def _decode(game: AnyGame, stored_format: int, data: msgspec.Raw, *, is_tried: bool = True) -> SaveFile:
    """A save counts as good only once it has been played from, so a bad one never replaces the backup."""
    save = msgspec.json.decode(data, type=SaveFile, strict=False)
    require(stored_format >= 1 and save.mode in game.modes, "the format or the mode")
    require(1 <= save.players <= game.max_players, "the number of players")
    require(not save.kit or game.records.kit(save.kit), "the kit")
    try:
        for older in range(stored_format, SAVE_FORMAT):
            save.state = game.save.migrations[older](save.state)
        save.state = msgspec.json.decode(msgspec.json.encode(save.state), type=game.save.schema, strict=False)
        require(save.level == save.state.level, "the level")
        if is_tried:
            trial = resume(game, save)
            for _ in range(_TRIAL_TICKS):
                trial.step(*[NOTHING] * save.players)
    except BadInputError:
        raise
    except Exception as error:  # Migrations index into whatever is there, so damage can raise anything.
        raise DamagedSaveError(repr(error)) from error
    return save
