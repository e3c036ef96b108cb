"""The spells that every apprentice knows."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.rules.arena import BACK, DOWN
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.world import Body, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

PARRY = seconds(0.6)
"""For this long, a new shield sends a dark bolt back."""


def laser(world: World, caster: Body) -> None:
    if caster.friendly:
        top = BACK - 20
        open_zone(world, caster, "laser", (caster.x, (caster.y + top) / 2), (22, caster.y - top), life=0.2)
    else:
        launch(world, caster, SCHOOLS["basic"].bolt, DOWN)


def shielding(world: World, caster: Body) -> None:
    raise_shield(caster, 10, icy=False)


def raise_shield(caster: Body, points: int, *, icy: bool) -> None:
    """Shields do not add up: the stronger one stands."""
    if points * THIRDS >= caster.shield:
        caster.shield, caster.icy_shield = points * THIRDS, icy
    if caster.friendly:
        caster.effects["parrying"] = PARRY
