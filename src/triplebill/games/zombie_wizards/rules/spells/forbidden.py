"""The spells that only the grandmaster knows."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content.arena import BEAM_BOTTOM, LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.grandmaster import MINION_HEALTH, PHASES
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Raised, Teleported
from triplebill.games.zombie_wizards.rules.spawn import spawn_wizard
from triplebill.games.zombie_wizards.rules.state import Body, Formation, Grandmaster, World
from triplebill.games.zombie_wizards.rules.targeting import target_of
from triplebill.games.zombie_wizards.rules.zones import open_beam, open_zone

_DARKNESS_LASTS = seconds(4.5)
_BEAMS_BETWEEN = LEFT + 70, RIGHT - 70
_SHOWS_OFF_AT = 240, 1040
_BEAM_ROOT_BELOW_HIM = 70
_MINIONS_STAND_AT, _MINIONS_APART = 300, 150
_MINIONS_ROW = 2


def full_blindness(world: World, caster: Body) -> None:
    for player in world.standing():
        afflict(world, player, {Effect.DARKNESS: _DARKNESS_LASTS})


def kanehaneha(world: World, caster: Body) -> None:
    """He appears above his target, and then charges the beam in full view. The first is only for show."""
    assert isinstance(caster, Grandmaster)
    if caster.has_shown_beam:
        kind, x = ZoneKind.KANEHANEHA, clamp(target_of(world, caster).x, *_BEAMS_BETWEEN)
    else:
        kind = ZoneKind.WARNING_SHOT
        x = max(_SHOWS_OFF_AT, key=lambda at: min(abs(at - player.x) for player in world.players))
    world.emit(Teleported(caster.x, caster.y, x, caster.y))
    caster.x = x
    open_beam(world, caster, kind, caster.y + _BEAM_ROOT_BELOW_HIM, BEAM_BOTTOM)


def summon(world: World, caster: Body) -> None:
    """Minions keep up his ward for as long as one of them stands."""
    assert isinstance(caster, Grandmaster)
    schools = PHASES[caster.phase].minions
    world.room.formation = Formation(heading=caster.heading, strength=len(schools))
    for place, school in enumerate(schools):
        slot = MIDDLE + _MINIONS_APART * (place - (len(schools) - 1) / 2), _MINIONS_STAND_AT
        minion = spawn_wizard(world, school, slot, _MINIONS_ROW, MINION_HEALTH)
        world.emit(Raised(minion.x, minion.y))
    caster.wants_minions = caster.has_regenerated = False


def regeneration(world: World, caster: Body) -> None:
    assert isinstance(caster, Grandmaster)
    caster.has_regenerated = True
    open_zone(world, caster.source, ZoneKind.REGENERATION, (caster.x, caster.y)).owner = caster.id
