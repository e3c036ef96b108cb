"""What happens in a stretch of floor: beams, pits, waves, falling stones, traps."""

from collections.abc import Callable, Mapping
from functools import partial

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, clamp
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import FOOTHOLD, LEFT, RIGHT, START
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, BlockKind
from triplebill.games.zombie_wizards.content.effects import BURN, CLINGING_FISH, SOAK, Effect
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.zones import ZONES, ZoneKind
from triplebill.games.zombie_wizards.rules.blocks import smash
from triplebill.games.zombie_wizards.rules.damage import Blow, heal, hurt
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Erupted, Raised, Struck, Teleported
from triplebill.games.zombie_wizards.rules.formation import fall_back
from triplebill.games.zombie_wizards.rules.reactions import react
from triplebill.games.zombie_wizards.rules.spawn import spawn_ally
from triplebill.games.zombie_wizards.rules.state import Body, Source, Wizard, World, Zone

_CAUGHT_BY = 0.6
"""The share of a body's radius by which a zone reaches beyond its own edge."""
_SCORCHES_EVERY = seconds(1 / 3)
_SCORCH_WEAKENS_EVERY = 150
"""Pixels from the beam's root, for each point less."""
_PIT_SWALLOWS, _MASTERS_PIT_SWALLOWS = 3, 5
_MASTERS_WAVE_POINTS = 7
_FULL_PIT_CLOSES_IN = seconds(0.4)
_CLIMBS_OUT_BY = 12
_WASHED_BACK = 36
_REGENERATES_EVERY = seconds(0.6)
_THRALL_LASTS = seconds(16)
_MOST_THRALLS = 6
"""Any more would hide the players' ground."""


def open_zone(
    world: World, source: Source, kind: ZoneKind, place: Point, *, width: float = 0, height: float = 0
) -> Zone:
    """A width or a height is given only where the zone's row has none."""
    spec = ZONES[kind]
    half_size = (spec.width or width) / 2, (spec.height or height) / 2
    zone = Zone(world.new_id(), kind, source, source.friendly, *place, *half_size, spec.warning, spec.life)
    world.room.zones.append(zone)
    return zone


def open_beam(world: World, caster: Body, kind: ZoneKind, root: float, tip: float) -> Zone:
    """Straight up or down the room, in line with its caster."""
    beam = open_zone(world, caster.source, kind, (caster.x, (root + tip) / 2), height=abs(root - tip))
    if ZONES[kind].channelled:
        beam.owner = caster.id
    return beam


def is_master(world: World, source: Source, school: School) -> bool:
    player = world.player_behind(source)
    return player is not None and school in player.inventory.mastered


def update_zones(world: World) -> None:
    room = world.room
    if not room.zones:
        return
    for zone in room.zones:
        if zone.owner is not None and (owner := world.body(zone.owner)):
            zone.x = owner.x
        if zone.warning:
            zone.warning -= 1
        elif zone.life:
            if zone.age == 0:
                world.emit(Erupted(zone.x, zone.y, zone.kind))
            zone.x += zone.dx
            zone.y += ZONES[zone.kind].speed
            zone.life -= 1
            BEHAVIOURS[zone.kind](world, zone)
            zone.age += 1
    room.zones = [zone for zone in room.zones if zone.life]


def _caught(world: World, zone: Zone) -> list[Body]:
    """Whoever of the other side is inside."""
    bodies = world.opponents(zone.friendly)
    if zone.friendly and ZONES[zone.kind].is_beam and (donny := world.room.exposed_donny()):
        bodies.append(donny)
    return [
        body
        for body in bodies
        if zone.covers(body.x, body.y, body.radius * _CAUGHT_BY) and Effect.DASHING not in body.effects
    ]


def _strike_once(cause: Cause, world: World, zone: Zone) -> None:
    for body in _caught(world, zone):
        if body.id not in zone.touched:
            zone.touched.append(body.id)
            hurt(world, body, Blow(zone.source, cause, ZONES[zone.kind].damage))


def _scorch(world: World, zone: Zone) -> None:
    if zone.age % _SCORCHES_EVERY:
        return
    root = zone.y + (zone.half_height if zone.friendly else -zone.half_height)
    for body in _caught(world, zone):
        points = max(1, ZONES[zone.kind].damage - int(abs(body.y - root) / _SCORCH_WEAKENS_EVERY))
        hurt(world, body, Blow(zone.source, Cause.PYRO_SHOT, points, is_tick=True))
        react(world, body, School.FIRE, zone.source)


def _burn(world: World, zone: Zone) -> None:
    for body in _caught(world, zone):
        afflict(world, body, BURN, zone.source.seat)


def _trip(world: World, zone: Zone) -> None:
    """Whoever falls into a wizard's pit climbs out at its nearer side."""
    for body in _caught(world, zone):
        if zone.covers(body.x, body.y):
            hurt(world, body, Blow(zone.source, Cause.HELL, ZONES[zone.kind].damage))
            side = (zone.half_width + _CLIMBS_OUT_BY) * (1 if body.x > zone.x else -1)
            body.x = zone.x + (side if LEFT <= zone.x + side <= RIGHT else -side)


def _swallow(world: World, zone: Zone) -> None:
    """A lieutenant is too large to go down it."""
    most = _MASTERS_PIT_SWALLOWS if is_master(world, zone.source, School.EARTH) else _PIT_SWALLOWS
    for body in _caught(world, zone):
        fits = isinstance(body, Wizard) and not body.duel and Effect.FROZEN not in body.effects
        if fits and zone.covers(body.x, body.y) and len(zone.touched) < most:
            zone.touched.append(body.id)
            body.shield = 0
            hurt(world, body, Blow(zone.source, Cause.HELL, body.health / THIRDS))
    if len(zone.touched) == most:
        zone.life = min(zone.life, _FULL_PIT_CLOSES_IN)


def _bite(world: World, zone: Zone) -> None:
    if caught := _caught(world, zone):
        afflict(world, caught[0], CLINGING_FISH, zone.source.seat)
        zone.life = 0


def _wash(world: World, zone: Zone) -> None:
    for shot in world.room.shots:
        if not shot.friendly and not shot.spent and zone.covers(shot.x, shot.y):
            shot.spent = True
            world.emit(Struck(shot.x, shot.y, shot.missile))
    for body in _caught(world, zone):
        if body.id not in zone.touched:
            if not zone.touched:
                fall_back(world, _WASHED_BACK)
            zone.touched.append(body.id)
            if is_master(world, zone.source, School.WATER):
                hurt(world, body, Blow(zone.source, Cause.WAVE, _MASTERS_WAVE_POINTS))
            react(world, body, School.WATER, zone.source)
            afflict(world, body, SOAK, zone.source.seat)


def _cut(world: World, zone: Zone) -> None:
    """A blade sends whoever it catches back to the start of the run."""
    for body in _caught(world, zone):
        hurt(world, body, Blow(zone.source, Cause.BLADE, ZONES[zone.kind].damage))
        world.emit(Teleported(body.x, body.y, body.x, START[1]))
        body.y = START[1]


def _explode(world: World, zone: Zone) -> None:
    _strike_once(Cause.KEG, world, zone)
    _burn(world, zone)


def _show_off(world: World, zone: Zone) -> None:
    """It wrecks the cover in its path, and hurts nobody. Until it has, he does not use the real thing."""
    if world.room.boss:
        world.room.boss.has_shown_beam = True
    for block in world.room.blocks:
        if zone.covers(block.x, block.y) and not BLOCKS[block.kind].reflects:
            smash(world, block)


def _blast(world: World, zone: Zone) -> None:
    """The grandmaster's beam. A rock wall shelters whoever is behind it."""
    for body in _caught(world, zone):
        walls = (block for block in world.room.blocks if block.kind is BlockKind.PLAYER_WALL)
        if not any(abs(wall.x - body.x) < BLOCKS[wall.kind].half_width and wall.y < body.y for wall in walls):
            hurt(world, body, Blow(zone.source, Cause.KANEHANEHA, ZONES[zone.kind].damage))


def _regenerate(world: World, zone: Zone) -> None:
    """It does nothing for one who is on fire."""
    owner = world.body(zone.owner)
    if owner and zone.age % _REGENERATES_EVERY == 0 and Effect.BURNING not in owner.effects:
        heal(world, owner, 1)


def _raise_thrall(world: World, zone: Zone) -> None:
    assert zone.source.seat is not None, "a wizard raises the dead with no zone"
    place = clamp(zone.x, LEFT, RIGHT), FOOTHOLD
    spawn_ally(world, ActorKind.THRALL, zone.source.seat, place, _THRALL_LASTS).shoots = True
    for oldest in [it for it in world.room.allies if it.kind is ActorKind.THRALL][:-_MOST_THRALLS]:
        oldest.effects[Effect.FADING] = 1
    world.emit(Raised(*place))


BEHAVIOURS: Mapping[ZoneKind, Callable[[World, Zone], None]] = {
    ZoneKind.LASER: partial(_strike_once, Cause.LASER),
    ZoneKind.PLAYER_PYRO_SHOT: _scorch,
    ZoneKind.WIZARD_PYRO_SHOT: _scorch,
    ZoneKind.FIREWALL: _burn,
    ZoneKind.HEX: partial(_strike_once, Cause.HEX),
    ZoneKind.RITE: _raise_thrall,
    ZoneKind.STONE: partial(_strike_once, Cause.STONE),
    ZoneKind.PLAYER_PIT: _swallow,
    ZoneKind.WIZARD_PIT: _trip,
    ZoneKind.FISH: _bite,
    ZoneKind.PLAYER_WAVE: _wash,
    ZoneKind.WIZARD_WAVE: partial(_strike_once, Cause.WAVE),
    ZoneKind.KANEHANEHA: _blast,
    ZoneKind.REGENERATION: _regenerate,
    ZoneKind.BLADE: _cut,
    ZoneKind.WARNING_SHOT: _show_off,
    ZoneKind.ROLLING_FIREWALL: _burn,
    ZoneKind.PLAYER_STONE: partial(_strike_once, Cause.STONE),
    ZoneKind.BLAST: _explode,
    ZoneKind.SPIKES: partial(_strike_once, Cause.SPIKES),
}
"""What each does on every tick of its life."""
