"""A playtest of the part that is open, with the number and the kit that a player would have there."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from triplebill.editor.model.boards import CampaignBuffer
from triplebill.editor.model.buffer import EditBuffer
from triplebill.editor.model.parts import Part
from triplebill.editor.model.salvage import runnable
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Difficulty, Setup
from triplebill.engine.space.geometry import Point
from triplebill.shell.campaigns.checks import numbers_of
from triplebill.shell.campaigns.playing import kit_at
from triplebill.shell.catalogue import GAMES


class PlaytestPlan(NamedTuple):
    new_run: Callable[[int, Difficulty], AnyRun]
    """From a seed."""
    position: Callable[[Any], Point | None]
    """Where the player is, until they leave: in pixels on a map, and in slots on a board."""
    levels: int
    is_whole: bool
    """False if faults have kept some of it out."""


def plan_playtest(spec: AnyLevelSpec, parts: Sequence[Part]) -> PlaytestPlan:
    """Of the innermost part. A campaign is played from its selected level on."""
    root, part, game = parts[0], parts[-1], GAMES[spec.format.game]
    campaign = root.level if isinstance(root, CampaignBuffer) else Campaign(game.name, (root.level,))
    if not campaign.levels:
        raise BadInputError("It cannot be played yet: it has no levels")
    first = min(root.selected or 0, len(campaign.levels) - 1) if isinstance(root, CampaignBuffer) else 0
    levels = campaign.levels[first:] if isinstance(part, CampaignBuffer) else (part.level,)
    numbers = numbers_of(campaign)[first : first + len(levels)]
    played = tuple(runnable(spec, level) for level in levels)
    start = spec.campaigns.load(replace(campaign, levels=played, kit=kit_at(campaign, first)), numbers).start

    def new_run(seed: int, difficulty: Difficulty) -> AnyRun:
        setup = Setup(seed, None, difficulty, game.default_mode)
        run = Run(game, setup, start(setup))
        run.practice = True
        return run

    def card_of(world: Any) -> Point:
        row, column = divmod(
            first + max(0, sum(it <= world.level for it in numbers) - 1), CampaignBuffer.columns
        )
        return column + 0.5, row + 0.5

    position = (
        spec.player_position if isinstance(part, EditBuffer) or not spec.grids else spec.grids.player_position
    )
    return PlaytestPlan(
        new_run, card_of if isinstance(part, CampaignBuffer) else position, len(levels), played == levels
    )
