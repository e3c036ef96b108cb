"""A challenge: how a game was set up and how it went, as a link. It holds no inputs."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from triplebill.engine.errors import BadInputError
from triplebill.engine.game import AnyGame
from triplebill.engine.links import ALTERED, Link, make_link
from triplebill.engine.records.stats import LevelNumber, Rival, Split
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import LARGEST_SEED, Difficulty, Setup
from triplebill.shell.catalogue import GAMES

LINK_KIND = "challenge"
_FORMAT = 1
_MOST_SPLITS, _MOST_BYTES = 100, 20_000
_NEWER = "This challenge is from a newer version, and cannot be played in this one."


class _Header(Struct):
    format: int


class Challenge(_Header):
    game: str
    rules: str
    """The game's `rules_id` when it was played."""
    seed: Annotated[int, Meta(ge=-LARGEST_SEED, le=LARGEST_SEED)]
    difficulty: Difficulty
    mode: str
    players: Annotated[int, Meta(ge=1)]
    kit: str
    level: LevelNumber
    won: bool
    rival: Rival

    def new_run(self) -> AnyRun:
        game = GAMES[self.game]
        kit = self.kit if game.records.kit(self.kit) else ""
        run = Run(game, Setup(self.seed, None, self.difficulty, self.mode, self.players, True, kit))
        run.stats.rival = self.rival
        return run


def challenge_link(site: str, run: AnyRun, initials: str, splits: Sequence[Split]) -> str:
    """Of a game that has ended."""
    game, setup, world = run.game, run.setup, run.world
    challenge = Challenge(
        format=_FORMAT,
        game=game.name,
        rules=game.records.rules_id,
        seed=setup.seed,
        difficulty=setup.difficulty,
        mode=setup.mode,
        players=setup.players,
        kit=setup.kit,
        level=world.level,
        won=world.outcome == "won",
        rival=Rival(initials, world.score, tuple(splits[:_MOST_SPLITS])),
    )
    return make_link(site, LINK_KIND, msgspec.json.encode(challenge))


def read_challenge(link: Link) -> tuple[AnyGame, Challenge]:
    data = link.unpack(_MOST_BYTES)
    try:
        if msgspec.json.decode(data, type=_Header).format > _FORMAT:
            raise BadInputError(_NEWER)
        challenge = msgspec.json.decode(data, type=Challenge)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise BadInputError(ALTERED) from None
    game = GAMES.get(challenge.game)
    if not game or challenge.mode not in game.modes or challenge.players > game.max_players:
        raise BadInputError(_NEWER)
    return game, challenge


def comparison(rival: Rival, split: Split) -> str:
    """How a cleared level stands against the rival's. Empty if they never cleared it."""
    if not (theirs := next((each for each in rival.splits if each.level == split.level), None)):
        return ""
    lead, saved = split.score - theirs.score, theirs.ticks - split.ticks
    score = f"{abs(lead):,} {'ahead of' if lead > 0 else 'behind'}" if lead else "Level with"
    time = f"{minutes_and_seconds(abs(saved))} {'quicker' if saved > 0 else 'slower'}"
    return (
        f"{score} {rival.initials or 'your friend'}, and {time if abs(saved) >= seconds(1) else 'as quick'}."
    )
