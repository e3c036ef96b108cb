"""Makes a floor at random: its plan, its locks, its set pieces, its army and its prizes, in that order."""

from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.bosses import BOSSES, BossKind
from triplebill.games.post_office.levels.generator.army import recruit
from triplebill.games.post_office.levels.generator.building import build
from triplebill.games.post_office.levels.generator.draft import Draft
from triplebill.games.post_office.levels.generator.furnishing import dress, furnish
from triplebill.games.post_office.levels.generator.jobs import add_jobs
from triplebill.games.post_office.levels.generator.posting import post_army
from triplebill.games.post_office.levels.generator.progression import plan_floor
from triplebill.games.post_office.levels.generator.supplies import add_supplies
from triplebill.games.post_office.levels.generator.themes import THEMES, assign_themes

_FLOORS_TO_A_SEED = 100_003


def generate_floor(number: int, seed: int) -> TileMap:
    """The same number and seed always give the same map. The number may be any from 1 up."""
    rng = Rng(seed * _FLOORS_TO_A_SEED + number)
    boss = _boss_of(number, seed)
    mechanic = BOSSES[boss].trick
    layout = plan_floor(number, rng)
    assign_themes(layout, mechanic, number, rng)
    recruit(layout, number, rng)
    draft = Draft()
    build(draft, layout, rng)
    furnish(draft, layout, boss, rng)
    post_army(draft, layout, rng)
    add_jobs(draft, layout, rng)
    add_supplies(draft, layout, number, rng)
    dress(draft, layout, rng)
    return draft.tile_map(number, rng.pick(THEMES[mechanic].floor_names))


def _boss_of(number: int, seed: int) -> BossKind:
    """Every ten floors of a tower have each boss once, and so each mechanic, in an order of their own."""
    lap, place = divmod(number - 1, len(BossKind))
    return Rng(seed * _FLOORS_TO_A_SEED - lap).shuffled(list(BossKind))[place]
