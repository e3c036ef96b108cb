"""Fire, which deals only ticks."""

from triplebill.games.zombie_wizards.content.arena import BEAM_BOTTOM, BEAM_TOP, COVER, GROUND
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.state import Body, World
from triplebill.games.zombie_wizards.rules.targeting import target_of
from triplebill.games.zombie_wizards.rules.zones import is_master, open_beam, open_zone

_PLAYERS_FIREWALL_AT = GROUND - 8
_WIZARDS_FIREWALL_AT = COVER - 40
_MASTERS_FIREBALLS = -24, 0, 24
_MASTERS_BEAM_WIDENS = 3


def fireball(world: World, caster: Body) -> None:
    for turn in _MASTERS_FIREBALLS if is_master(world, caster.source, School.FIRE) else (0,):
        throw(world, caster, Missile.PLAYER_FIREBALL if caster.friendly else Missile.WIZARD_FIREBALL, turn)


def pyro_shot(world: World, caster: Body) -> None:
    if caster.friendly:
        beam = open_beam(world, caster, ZoneKind.PLAYER_PYRO_SHOT, caster.y, BEAM_TOP)
        if is_master(world, caster.source, School.FIRE):
            beam.half_width *= _MASTERS_BEAM_WIDENS
    else:
        open_beam(world, caster, ZoneKind.WIZARD_PYRO_SHOT, caster.y, BEAM_BOTTOM)


def firewall(world: World, caster: Body) -> None:
    if caster.friendly:
        place = caster.x, _PLAYERS_FIREWALL_AT
    else:
        place = target_of(world, caster).x, _WIZARDS_FIREWALL_AT
    rolls = is_master(world, caster.source, School.FIRE)
    open_zone(world, caster.source, ZoneKind.ROLLING_FIREWALL if rolls else ZoneKind.FIREWALL, place)
