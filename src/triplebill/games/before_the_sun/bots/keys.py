"""The keys that a bot holds."""

from collections.abc import Mapping

from triplebill.engine.space.geometry import bearing
from triplebill.games.before_the_sun.bots.observation import Observation
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.tools import Tool

Keys = set[Action]

COMPASS: tuple[Keys, ...] = (
    {Action.RIGHT},
    {Action.RIGHT, Action.DOWN},
    {Action.DOWN},
    {Action.DOWN, Action.LEFT},
    {Action.LEFT},
    {Action.LEFT, Action.UP},
    {Action.UP},
    {Action.UP, Action.RIGHT},
)
"""The keys for each eighth of a turn."""
GAIT_KEYS: Mapping[Gait, Keys] = {Gait.CREEP: {Action.CREEP}, Gait.WALK: set(), Gait.RUN: {Action.RUN}}
TAPPED = frozenset({Action.USE, Action.TOOL, Action.NEXT_TOOL, Action.THROW})
"""These must be let go before they can be pressed again."""


def keys_toward(dx: float, dy: float) -> Keys:
    return COMPASS[round(bearing(dx, dy) / 45) % len(COMPASS)]


def keys_for_tool(now: Observation, tool: Tool) -> Keys:
    return {Action.TOOL if now.tool_in_hand is tool else Action.NEXT_TOOL}
