"""Lays the map's dots on the floor itself, for a player who seems to have lost the way."""

from collections.abc import Sequence
from itertools import pairwise

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage, Event
from triplebill.engine.space.geometry import mix
from triplebill.engine.space.grid import Cell, centre
from triplebill.games.post_office.rules.events import Fired, Respawned, TookAim
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.view.hud import in_boss_fight

_LOST_AFTER = seconds(7)
"""With no fighting, and nothing new on the map."""
_NEW_GROUND = 100
"""Tiles added to the map, which is some steps into the unknown."""
_FADES_FOR = seconds(0.5)
_DOTS, _RADIUS = 9, 5
_RIPPLE = 8
"""Dots a second."""


class Trail:
    def __init__(self, world: World) -> None:
        self._seen = world.floor.seen.count(1)
        self._lost_for = 0
        self._shown_for = 0

    def update(self, world: World, events: Sequence[Event]) -> None:
        """A new life begins far from where the last one ended, so it is shown the way at once."""
        self._lost_for += 1
        seen = world.floor.seen.count(1)
        fighting = in_boss_fight(world) or any(isinstance(each, Damage | Fired | TookAim) for each in events)
        if fighting or seen >= self._seen + _NEW_GROUND:
            self._seen, self._lost_for = seen, 0
        if any(isinstance(each, Respawned) for each in events):
            self._lost_for = _LOST_AFTER
        change = 1 if self._lost_for >= _LOST_AFTER else -1
        self._shown_for = max(0, min(_FADES_FOR, self._shown_for + change))

    def draw(self, frame: Frame, dots: Sequence[Cell], time: float) -> None:
        """Each is between two tiles, which smooths a staircase into a diagonal."""
        if not (self._shown_for and frame.shows_hints):
            return
        alpha = self._shown_for / _FADES_FOR
        for place, (cell, beyond) in enumerate(pairwise(dots[: _DOTS + 1])):
            x, y = (mix(*ends, 0.5) for ends in zip(centre(cell), centre(beyond), strict=True))
            radius = _RADIUS + 2 * (place == int(time * _RIPPLE) % _DOTS)
            frame.circle(x, y, radius + 2, INK, alpha=alpha)
            frame.circle(x, y, radius, GOLD, alpha=alpha)
