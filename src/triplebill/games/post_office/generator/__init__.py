"""Lays out, furnishes and peoples a floor at random."""

from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.generator.furnishing import furnish_floor
from triplebill.games.post_office.generator.layout import lay_out
from triplebill.games.post_office.generator.staffing import staff


def generate_floor(number: int, seed: int) -> TileMap:
    """The same number and seed always give the same map."""
    chance = Rng(seed * 101 + number)
    layout = lay_out(number, chance)
    furnish_floor(layout, chance)
    staff(layout, number, chance)
    return layout.draft.tile_map()
