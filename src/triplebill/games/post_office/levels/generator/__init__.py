"""Lays out, furnishes and peoples a floor at random."""

from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.levels.generator.furnishing import furnish_floor
from triplebill.games.post_office.levels.generator.layout import lay_out
from triplebill.games.post_office.levels.generator.staffing import staff


def generate_floor(number: int, seed: int) -> TileMap:
    """The same number and seed always give the same map."""
    rng = Rng(seed * 101 + number)
    layout = lay_out(number, rng)
    furnish_floor(layout, rng)
    staff(layout, number, rng)
    return layout.draft.tile_map()
