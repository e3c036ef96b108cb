"""Play that earns no score or medal: one level on its own, or a replay that has been taken over."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.sim.run import AnyRun
from triplebill.shell.menus.rows import Button
from triplebill.shell.saves.bests import Ghost


@dataclass(frozen=True)
class Practice:
    new_run: Callable[[], AnyRun]
    """For each try."""
    leave: Button
    is_one_level: bool = False
    """If so it ends as the level is cleared, and may set that level's best."""
    ghost: Callable[[], Ghost | None] = lambda: None
