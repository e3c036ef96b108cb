"""Water, and what lives in it."""

from triplebill.games.zombie_wizards.content.arena import BACK_ROW, FRONT, LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.state import Body, World
from triplebill.games.zombie_wizards.rules.targeting import gaps_for_players
from triplebill.games.zombie_wizards.rules.zones import is_master, open_zone

_SHOAL = -14, 0, 14
_GAP = 170
_GAP_WITHIN = 300
"""Of a player, so that they can always reach it."""
_WAVE_STARTS_AT = 250
_WAVE_LEFT, _WAVE_RIGHT = LEFT - 30, RIGHT + 30


def attack(world: World, caster: Body) -> None:
    for turn in _SHOAL if is_master(world, caster.source, School.WATER) else (0,):
        fish = throw(world, caster, Missile.PLAYER_FISH if caster.friendly else Missile.WIZARD_FISH, turn)
        if caster.friendly:  # A miss lands in the path of the wizard whom it came nearest.
            nearest = min(world.room.foes(), key=lambda foe: abs(foe.x - caster.x), default=None)
            fish.reach = caster.y - (nearest.y if nearest else BACK_ROW)


def hydrate(world: World, caster: Body) -> None:
    if caster.friendly:
        open_zone(world, caster.source, ZoneKind.PLAYER_WAVE, (MIDDLE, FRONT))
        return
    gaps = gaps_for_players(world, _GAP_WITHIN, _GAP)
    starts, ends = [_WAVE_LEFT, *(x + _GAP / 2 for x in gaps)], [*(x - _GAP / 2 for x in gaps), _WAVE_RIGHT]
    for start, end in zip(starts, ends, strict=True):
        place = (start + end) / 2, _WAVE_STARTS_AT
        open_zone(world, caster.source, ZoneKind.WIZARD_WAVE, place, width=end - start)
