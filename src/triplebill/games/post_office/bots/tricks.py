"""Using the scenery: on the army when that is cheaper than shooting them, and on a boss's shield."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.geometry import ahead, direction, turn_between
from triplebill.engine.space.grid import SHOTS, TILE, Cell, Grid, cell_at, tiles
from triplebill.games.post_office.bots.seen import Me, Observation, SeenDevice, SeenNpc
from triplebill.games.post_office.bots.skill import Skill
from triplebill.games.post_office.bots.targeting import (
    BLAST_BERTH,
    Attack,
    danger_of,
    has_line,
    health_of,
    is_clear_of_friends,
    loaded,
    price_of,
    risk_among,
)
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.devices import DEVICES, STACK_FALLS, URN_RADIUS, Device
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.mechanics.mirrors import turned_by
from triplebill.games.post_office.rules.state import Place, middle_of

_POKES = Weapon.HANDGUN, Weapon.MACHINE_GUN, Weapon.SHOTGUN, Weapon.HAMMER
"""What it sets things off with, the best first."""
_POKES_WITHIN = {Weapon.SHOTGUN: tiles(3), Weapon.HAMMER: tiles(1.4)}
_TRIES_WITHIN = tiles(9)
_A_POKE = 0.55
"""Seconds."""
_A_BROKEN_SHIELD = 4
"""As so many soldiers' worth of danger."""
_AN_ALARM, _A_BEAM = 1.2, 0.2
_IN_LINE = 11
"""Degrees."""
_CART_ROLLS, _BANKS_AS_FAR_AS = tiles(8), tiles(9)
_PUSHES = tiles(1.0), tiles(1.8)
_WALKS_ROUND = tiles(6)


class Trick(NamedTuple):
    at: Place
    removes: float
    """Danger."""
    stand: Place | None = None


def tricks_for(
    grid: Grid, me: Me, enemies: Sequence[SeenNpc], seen: Observation, skill: Skill
) -> Iterator[Attack]:
    weapon = next(each for each in _POKES if each in loaded(me))
    cost = _A_POKE * risk_among(enemies) + price_of(weapon, me)
    targets = [
        npc for npc in seen.npcs if npc.hostile and (npc.breakable and npc.shielded if npc.is_boss else True)
    ]
    boss = next((npc for npc in targets if npc.is_boss), None)
    tricks = [*_blasts(grid, me, targets, seen), *_on_devices(grid, me, targets, seen)]
    if boss:
        tricks += _on_the_boss(me, boss, seen)
    if boss and skill.sharp_eyed:
        tricks += _to_set_up(grid, me, boss, seen)
    for trick in tricks:
        in_reach = trick.stand or (
            me.distance_to(trick.at) < _TRIES_WITHIN and has_line(grid, me, trick.at, seen)
        )
        if trick.removes and in_reach:
            yield Attack(
                trick.at, weapon, trick.removes / cost, _POKES_WITHIN.get(weapon, _TRIES_WITHIN), trick.stand
            )


def _removed(victims: Sequence[SeenNpc], damage: float, seen: Observation) -> float:
    shares = (
        _A_BROKEN_SHIELD if npc.is_boss else danger_of(npc) * min(1, damage / health_of(npc, seen))
        for npc in victims
    )
    return total(map(float, shares))


def _blasts(grid: Grid, me: Me, targets: Sequence[SeenNpc], seen: Observation) -> Iterator[Trick]:
    urns = [(it, URN_RADIUS, DEVICES[Device.URN].damage) for it in seen.devices if it.kind is Device.URN]
    props = [(it, it.radius, PROPS[Prop.PHOTOCOPIER].damage) for it in seen.explosives]
    for at, radius, damage in (*urns, *props):
        victims = [it for it in targets if at.distance_to(it) < radius and grid.clear(at.x, at.y, it.x, it.y)]
        if (
            victims
            and me.distance_to(at) > radius + BLAST_BERTH
            and is_clear_of_friends(at, radius + tiles(1), seen)
        ):
            yield Trick(at, _removed(victims, damage * 0.75, seen))


def _on_devices(grid: Grid, me: Me, targets: Sequence[SeenNpc], seen: Observation) -> Iterator[Trick]:
    everyone = [*targets, *(npc for npc in seen.npcs if not npc.hostile)]
    for device in seen.devices:
        match device.kind:
            case Device.MAIL_CART:
                victims = _in_line(grid, device, me.bearing_to(device), _CART_ROLLS, everyone)
                victims = [npc for npc in victims if npc.kind is not BodyKind.DRONE]
            case Device.STACK:
                victims = [npc for npc in everyone if _is_under(device, me, npc)]
            case Device.MIRROR:
                banked = turned_by(device.rotation, me.bearing_to(device))
                way_out = Place(*ahead(device.x, device.y, banked, TILE / 2 + 1))
                victims = _in_line(grid, way_out, banked, _BANKS_AS_FAR_AS, everyone)[:1]
            case _:
                yield Trick(device, _worth_of_working(device, targets, seen))
                continue
        if victims and all(npc.hostile for npc in victims):
            yield Trick(device, _removed(victims, DEVICES[device.kind].damage or 25, seen))


def _worth_of_working(device: SeenDevice, targets: Sequence[SeenNpc], seen: Observation) -> float:
    if device.kind is Device.ALARM:
        return _AN_ALARM * (4 if any(npc.raising_alarm for npc in targets) else 1)
    if device.kind is Device.TELEPHONE:
        calm = [npc for npc in targets if npc.calm and not npc.lurking and npc.distance_to(device) > tiles(3)]
        baited = any(device.distance_to(it) < it.radius * 0.7 for it in seen.explosives)
        return total(map(danger_of, calm[:3])) if baited and len(calm) > 1 else 0
    if device.kind not in (Device.SWITCH, Device.BREAKER):
        return 0
    worth = total(2.0 for npc in targets if npc.armoured and npc.wire and npc.wire == device.wire)
    if device.kind is Device.BREAKER:
        return worth + 0.2 * total(danger_of(npc) for npc in targets if not (npc.calm or npc.is_boss))
    beams = any(it.kind is Device.LASER and it.wire == device.wire for it in seen.devices)
    return worth + (_A_BEAM if beams and not any(npc.is_boss for npc in seen.npcs) else 0)


def _on_the_boss(me: Me, boss: SeenNpc, seen: Observation) -> Iterator[Trick]:
    """Those that are not a matter of hitting it with something."""
    own = BOSSES[boss.character].trick if boss.character else None
    underfoot = {it.kind: it for it in seen.devices if it.cell == boss.cell}
    hazards = _hazards(seen)
    behind = (cell_at(*ahead(boss.x, boss.y, me.bearing_to(boss), far)) for far in _PUSHES)
    if boss.answering or Device.PUDDLE in underfoot:
        yield Trick(boss, _A_BROKEN_SHIELD)
    elif boss.cell not in hazards and not hazards.isdisjoint(behind):
        yield Trick(boss, _A_BROKEN_SHIELD / 4)
    for device in seen.devices:
        if device.kind is own and own in (Device.TELEPHONE, Device.BREAKER) and not boss.answering:
            yield Trick(device, _A_BROKEN_SHIELD / 2)
        elif device.kind is Device.SEARCHLIGHT and _lies_between(boss, device, me):
            yield Trick(boss, _A_BROKEN_SHIELD / 4)
        elif (
            device.kind is Device.SWITCH and (belt := underfoot.get(Device.BELT)) and belt.wire == device.wire
        ):
            upstream = (cell_at(*ahead(belt.x, belt.y, belt.rotation, -tiles(far))) for far in range(1, 5))
            if not hazards.isdisjoint(upstream):
                yield Trick(device, _A_BROKEN_SHIELD / 2)


def _to_set_up(grid: Grid, me: Me, boss: SeenNpc, seen: Observation) -> Iterator[Trick]:
    """Where to walk to, to have a cart in line with the boss or a hazard behind it."""
    carts = [it for it in seen.devices if it.kind is Device.MAIL_CART and boss.distance_to(it) < _CART_ROLLS]
    stands = [Place(*ahead(it.x, it.y, boss.bearing_to(it), tiles(1.6))) for it in carts]
    beside = (middle_of(cell) for cell in sorted(_hazards(seen)))
    stands += [
        Place(*ahead(boss.x, boss.y, it.bearing_to(boss), tiles(3.5)))
        for it in beside
        if 0 < boss.distance_to(it) < _PUSHES[1]
    ]
    for stand in stands:
        walk = me.distance_to(stand)
        if (
            TILE / 2 < walk < _WALKS_ROUND
            and not grid.stops(*stand.cell)
            and grid.clear(stand.x, stand.y, boss.x, boss.y, SHOTS)
        ):
            yield Trick(boss, _A_BROKEN_SHIELD / 8 / (1 + walk / TILE), stand)


def _hazards(seen: Observation) -> set[Cell]:
    return {*seen.beams, *(it.cell for it in seen.devices if it.kind in (Device.PRESS, Device.RED_TAPE))}


def _in_line(grid: Grid, start: Place, angle: float, reach: float, npcs: Sequence[SeenNpc]) -> list[SeenNpc]:
    """Nearest first."""
    lined_up = (
        npc
        for npc in npcs
        if start.distance_to(npc) < reach and abs(turn_between(angle, start.bearing_to(npc))) < _IN_LINE
        if grid.clear(start.x, start.y, npc.x, npc.y, SHOTS)
    )
    return sorted(lined_up, key=start.distance_to)


def _is_under(stack: SeenDevice, me: Me, npc: SeenNpc) -> bool:
    across, down = direction(stack.rotation)
    along = (npc.x - stack.x) * across + (npc.y - stack.y) * down
    behind, my_side = ((it.y - stack.y) * across - (it.x - stack.x) * down for it in (npc, me))
    return abs(along) < TILE and behind * my_side < 0 and abs(behind) < (STACK_FALLS + 0.5) * TILE


def _lies_between(boss: SeenNpc, light: Place, me: Me) -> bool:
    detour = light.distance_to(boss) + boss.distance_to(me) - light.distance_to(me)
    return detour < tiles(1) and light.distance_to(boss) > tiles(1.5)
