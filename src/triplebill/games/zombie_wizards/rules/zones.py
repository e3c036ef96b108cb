"""What happens in a stretch of floor: beams, pits, waves, falling stones, traps."""

from collections.abc import Callable

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import FOOTHOLD, LEFT, RIGHT
from triplebill.games.zombie_wizards.rules.arms import BURNING
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Erupted, Raised, Struck
from triplebill.games.zombie_wizards.rules.formation import fall_back
from triplebill.games.zombie_wizards.rules.harm import Blow, heal, hurt
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.world import Body, Wizard, World, Zone

CLINGING = "fish", seconds(3)
FALL = 10
SWALLOWS = 3
THRALL_LIFE = seconds(16)
_WASHED_BACK = 36
_BEAM = 18
_STRIKES = {"laser": 12, "stone": 7, "hex": 6, "spikes": 3, "wave": 7}


def open_zone(
    world: World,
    caster: Body,
    kind: str,
    place: tuple[float, float],
    size: tuple[float, float],
    *,
    life: float,
    warning: float = 0,
) -> Zone:
    """`size` is the whole width and height. `life` and `warning` are in seconds."""
    across, down = size[0] / 2, size[1] / 2
    timing = seconds(warning), seconds(life)
    zone = Zone(world.new_id(), kind, caster.friendly, caster.kind, *place, across, down, *timing)
    world.room.zones.append(zone)
    return zone


def run_zones(world: World) -> None:
    room = world.room
    for zone in room.zones:
        if zone.owner is not None and (owner := world.body(zone.owner)):
            zone.x = owner.x
        if zone.warning:
            zone.warning -= 1
        elif zone.life:
            if zone.age == 0:
                world.emit(Erupted(zone.x, zone.y, zone.kind))
            zone.y += zone.dy
            zone.life -= 1
            BEHAVIOURS[zone.kind](world, zone)
            zone.age += 1
    room.zones = [zone for zone in room.zones if zone.life]


def _caught(world: World, zone: Zone, *, beam: bool = False) -> list[Body]:
    """Whoever of the other side is inside. Only a beam strikes Donny."""
    bodies = world.opponents(zone.friendly)
    if beam and zone.friendly and (donny := world.room.exposed_donny()):
        bodies.append(donny)
    return [
        body
        for body in bodies
        if zone.covers(body.x, body.y, body.radius * 0.6) and "dashing" not in body.effects
    ]


def _strike_once(world: World, zone: Zone) -> None:
    for body in _caught(world, zone, beam=zone.kind == "laser"):
        if body.id not in zone.touched:
            zone.touched.append(body.id)
            hurt(world, body, Blow(zone.source, zone.kind, _STRIKES[zone.kind]))


def _scorch(world: World, zone: Zone) -> None:
    """Three ticks a second: of 4 at the beam's root, and down to 1 at its tip."""
    if zone.age % seconds(1 / 3):
        return
    root = zone.y + (zone.down if zone.friendly else -zone.down)
    for body in _caught(world, zone, beam=True):
        damage = max(1, 4 - int(abs(body.y - root) / 150))
        hurt(world, body, Blow(zone.source, "pyro-shot", damage, tick=True))


def _blaze(world: World, zone: Zone) -> None:
    for body in _caught(world, zone):
        afflict(world, body, (BURNING,))


def _gape(world: World, zone: Zone) -> None:
    for body in _caught(world, zone):
        if not zone.covers(body.x, body.y):
            continue
        if body.friendly:
            hurt(world, body, Blow(zone.source, "hell", FALL))
            side = zone.across + 12 if body.x > zone.x else -zone.across - 12
            body.x = zone.x + (side if LEFT <= zone.x + side <= RIGHT else -side)
        elif isinstance(body, Wizard) and len(zone.touched) < SWALLOWS and "frozen" not in body.effects:
            zone.touched.append(body.id)
            body.shield = 0
            hurt(world, body, Blow(zone.source, "hell", body.health / THIRDS))
    if len(zone.touched) == SWALLOWS:
        zone.life = min(zone.life, seconds(0.4))


def _flop(world: World, zone: Zone) -> None:
    if caught := _caught(world, zone):
        afflict(world, caught[0], (CLINGING,))
        zone.life = 0


def _wash(world: World, zone: Zone) -> None:
    room = world.room
    for shot in room.shots:
        if not shot.friendly and not shot.spent and zone.covers(shot.x, shot.y):
            shot.spent = True
            world.emit(Struck(shot.x, shot.y, shot.missile.name, 0))
    if not zone.touched and (reached := _caught(world, zone)):
        zone.touched.append(reached[0].id)
        fall_back(world, _WASHED_BACK)


def _blast(world: World, zone: Zone) -> None:
    """The grandmaster's beam. A rock wall shelters whoever is behind it."""
    walls = [block for block in world.room.blocks if block.kind == "wall" and block.friendly]
    for body in _caught(world, zone):
        if not any(abs(wall.x - body.x) < wall.across and wall.y < body.y for wall in walls):
            hurt(world, body, Blow(zone.source, "kanehaneha", _BEAM))


def _mend(world: World, zone: Zone) -> None:
    """Regeneration, which does nothing for one who is on fire."""
    owner = world.body(zone.owner)
    if owner and zone.age % seconds(0.6) == 0 and "burning" not in owner.effects:
        heal(world, owner, 1, "regeneration")


def _enthral(world: World, zone: Zone) -> None:
    x = clamp(zone.x, LEFT, RIGHT)
    world.call_up("thrall", x, FOOTHOLD, THRALL_LIFE)
    world.emit(Raised(x, FOOTHOLD, "thrall"))
    zone.life = 0


BEHAVIOURS: dict[str, Callable[[World, Zone], None]] = {
    **dict.fromkeys(_STRIKES, _strike_once),
    "pyro-shot": _scorch,
    "firewall": _blaze,
    "hell": _gape,
    "fish": _flop,
    "tide": _wash,
    "kanehaneha": _blast,
    "regeneration": _mend,
    "rite": _enthral,
}
