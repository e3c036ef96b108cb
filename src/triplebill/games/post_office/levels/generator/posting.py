"""Puts each room's squads in their places, with their orders, keycards, switches and alarms."""

from collections.abc import Sequence

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.bodies import BodyKind, Order
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import BOSS_WAVE
from triplebill.games.post_office.levels.generator.army import SWARM
from triplebill.games.post_office.levels.generator.building import GATE_CHANNEL
from triplebill.games.post_office.levels.generator.draft import Draft, facing, steps_between
from triplebill.games.post_office.levels.generator.furniture import free_cells, wall_spots
from triplebill.games.post_office.levels.generator.rooms import Layout, Post, Role, Room
from triplebill.games.post_office.levels.things import ThingClass

_CLEAR_OF_DOORWAYS = 5
"""Steps."""
_HOW_FAR_BACK = {
    BodyKind.SUPERVISOR: 0.2,
    BodyKind.RIOT_GUARD: 0.3,
    BodyKind.GUARD_DOG: 0.7,
    BodyKind.DRONE: 0.8,
    BodyKind.TURRET: 0.85,
    BodyKind.SNIPER: 0.95,
}
"""From the entrance, at 0, to the far end of the room."""
_PATROLLED = {Role.CORRIDOR: 1.0, Role.HALL: 0.6}
_AMBUSHERS = 0.4
"""The share of the soldiers in side rooms."""
_REINFORCEMENTS = 2


def post_army(draft: Draft, layout: Layout, rng: Rng) -> None:
    if layout.gate_has_switch:
        draft.put(Device.SWITCH, _far_wall(draft, layout.gate_room), channel=GATE_CHANNEL)
    for room in layout.rooms:
        card = _card_in(layout, room)
        if room.role is Role.ARENA:
            for squad in room.squads:
                _post_arrivals(draft, room, squad, None, rng, wave=BOSS_WAVE)
        elif room.role is Role.SEALED:
            middle = min(free_cells(draft, room), key=lambda cell: steps_between(cell, room.area.middle))
            draft.put(ThingClass.WAVE, middle, channel=room.wave)
            for turn, squad in enumerate(room.squads, start=1):
                prize = card if turn == len(room.squads) else None
                _post_arrivals(draft, room, squad, prize, rng, wave=room.wave, round=turn)
        elif room.squads:
            _put_fittings(draft, room)
            _post_guards(draft, room, card, rng)


def _card_in(layout: Layout, room: Room) -> Pickup | None:
    if room is layout.card_room:
        return Pickup.RED_KEYCARD
    return Pickup.BLUE_KEYCARD if room is layout.gate_room and not layout.gate_has_switch else None


def _far_wall(draft: Draft, room: Room) -> Cell:
    return max(wall_spots(draft, room), key=lambda cell: steps_between(cell, room.entrance))


def _put_fittings(draft: Draft, room: Room) -> None:
    """A supervisor has the length of the room to run, and a player that far to go for a turret's switch."""
    if room.holds(BodyKind.TURRET) and not room.has_control:
        draft.put(Device.SWITCH, _far_wall(draft, room), channel=room.channel)
    if room.holds(BodyKind.SUPERVISOR):
        alarm, channel = _far_wall(draft, room), f"{room.channel}-alarm"
        draft.put(Device.ALARM, alarm, channel=channel)
        for cell in sorted(free_cells(draft, room), key=lambda cell: steps_between(cell, alarm))[
            :_REINFORCEMENTS
        ]:
            draft.put(BodyKind.SOLDIER, cell, wave=channel)


def _standing_room(draft: Draft, room: Room) -> list[Cell]:
    """Off the walls, away from the doorways if there is anywhere that is, nearest first."""
    off_the_walls = room.area.grown(-1)
    cells = [cell for cell in free_cells(draft, room) if off_the_walls.contains(cell)]
    clear = [
        cell
        for cell in cells
        if all(steps_between(cell, door) >= _CLEAR_OF_DOORWAYS for door in room.doorways)
    ]
    return clear or cells


def _post_guards(draft: Draft, room: Room, card: Pickup | None, rng: Rng) -> None:
    [squad] = room.squads
    posts, standing_room = room.posts[::-1], _standing_room(draft, room)
    for index, kind in enumerate(squad):
        # A squad begins with a soldier, so whoever has the card can drop it.
        carries = card or "" if index == 0 else ""
        cells = [cell for cell in standing_room if cell not in draft.taken] or free_cells(draft, room)
        if index == 0 and rng.happens(_PATROLLED.get(room.role, 0)):
            _post_patrol(draft, room, carries)
        elif kind is BodyKind.SOLDIER:
            cell, rotation, order = posts.pop() if posts else _any_post(room, rng.pick(cells), rng)
            draft.put(kind, cell, rotation, order=order, carries=carries)
        else:
            in_the_open = [cell for cell in cells if room.area.grown(-2).contains(cell)]
            cells = in_the_open or cells if kind is BodyKind.TURRET else cells
            cell = cells[int(len(cells) * _HOW_FAR_BACK[kind])]
            channel = room.channel if kind is BodyKind.TURRET else ""
            draft.put(kind, cell, facing(cell, room.entrance), channel=channel, count=_count(kind))


def _any_post(room: Room, cell: Cell, rng: Rng) -> Post:
    lurks = room.role is Role.SIDE_ROOM and rng.happens(_AMBUSHERS)
    return Post(cell, facing(cell, room.area.middle), Order.AMBUSH if lurks else Order.STAND)


def _post_patrol(draft: Draft, room: Room, carries: str) -> None:
    """Round the room's lane, from the corner that is furthest from the entrance."""
    corners = room.area.grown(-1).corners
    first = corners.index(max(corners, key=lambda corner: steps_between(corner, room.entrance)))
    lap = [*corners[first:], *corners[: first + 1]]
    route = draft.route(lap)
    draft.put(BodyKind.SOLDIER, lap[0], facing(*lap[:2]), order=Order.PATROL, route=route, carries=carries)


def _post_arrivals(
    draft: Draft, room: Room, squad: Sequence[BodyKind], card: Pickup | None, rng: Rng, **call: str | int
) -> None:
    """They come in round the edges, so that a player in the middle has time to turn."""
    middle = room.area.grown(-2)
    edges_first = sorted(rng.shuffled(_standing_room(draft, room)), key=middle.contains)
    for index, (kind, cell) in enumerate(zip(squad, edges_first, strict=False)):
        carries = card or "" if index == 0 else ""
        draft.put(kind, cell, facing(cell, room.area.middle), carries=carries, count=_count(kind), **call)


def _count(kind: BodyKind) -> int | str:
    return SWARM if kind is BodyKind.DRONE else ""
