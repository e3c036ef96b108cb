"""The order in which a floor is played.

The rooms near the start hold what opens the gates. Beyond those, a sealed wave brings the card for the
boss's door, so nobody gets there by running past everyone. The start always lies on a loop.
"""

from collections.abc import Iterable, Sequence

from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.levels.generator.draft import Area, steps_between
from triplebill.games.post_office.levels.generator.layout import lay_out_rooms, link_between, possible_links
from triplebill.games.post_office.levels.generator.rooms import Layout, Link, Opening, Role, Room

_BEFORE_THE_GATE = 0.55
"""The share of the rooms."""
_BRICKED_UP = 0.6
"""The likelihood, for a doorway that the floor can do without."""
_FEWEST_HALLS = 4
_SECOND_SEAL_FROM, _SECOND_SEAL = 6, 0.35
_LONGEST_WIRE = 22
"""Steps from a switch's room to its gates."""
_SECRET = 6, 3


def plan_floor(number: int, rng: Rng) -> Layout:
    """Lays out rooms until they suit, which most do."""
    while not (layout := _plan(lay_out_rooms(number, rng), number, rng)):
        pass
    return layout


def _plan(rooms: list[Room], number: int, rng: Rng) -> Layout | None:
    [start], [arena] = ([room for room in rooms if room.role is role] for role in (Role.START, Role.ARENA))
    halls = [room for room in rooms if room.role is Role.HALL]
    everywhere = rng.shuffled(list(possible_links(rooms, rng)))
    links = [link for link in everywhere if arena not in link.rooms]
    _divide(rooms, start, links)
    near, far = ([hall for hall in halls if hall.beyond_gate == side] for side in (False, True))
    if not (near and far and len(halls) >= _FEWEST_HALLS):
        return None
    card_room = rng.pick(far)
    # A doorway cannot be both a seal and a lock.
    links = [link for link in links if not (card_room in link.rooms and _is_gate(link))]
    to_the_boss = (link for link in everywhere if arena in link.rooms and card_room not in link.rooms)
    boss_door = next(
        (link for link in to_the_boss if not (_is_gate(link) or _is_in_a_corner(link, arena))), None
    )
    offices = [room for room in rooms if room is not arena]
    if not (boss_door and _is_joined_up(offices, start, links)):
        return None
    for link in list(links):
        fewer = [other for other in links if other is not link]
        if rng.happens(_BRICKED_UP) and _is_joined_up(offices, start, fewer):
            links = fewer
    for link in filter(_is_gate, links):
        link.opening = Opening.GATE
    boss_door.opening = Opening.BOSS_DOOR
    links.append(boss_door)
    _seal(card_room, links)
    _number_rooms(start, links)
    gate_room = max(near, key=lambda room: room.depth)
    if number >= _SECOND_SEAL_FROM and rng.happens(_SECOND_SEAL) and _only_has_doors(gate_room, links):
        _seal(gate_room, links)
    gates = [link.gap.middle for link in links if link.opening is Opening.GATE]
    can_be_wired = all(steps_between(gate_room.area.middle, gate) <= _LONGEST_WIRE for gate in gates)
    layout = Layout(rooms, links, gate_room, can_be_wired and gate_room.role is Role.HALL, card_room)
    return layout if _add_secret(layout, rng) else None


def _divide(rooms: Sequence[Room], start: Room, links: Sequence[Link]) -> None:
    near = list(_ways_in(start, links))[: int(len(rooms) * _BEFORE_THE_GATE)]
    for room in rooms:
        room.beyond_gate = room not in near


def _is_gate(link: Link) -> bool:
    return link.rooms[0].beyond_gate != link.rooms[1].beyond_gate


def _is_in_a_corner(link: Link, room: Room) -> bool:
    return any(steps_between(cell, corner) <= 3 for cell in link.gap.cells() for corner in room.area.corners)


def _ways_in(start: Room, links: Iterable[Link]) -> dict[Room, Link | None]:
    """Each room that can be reached, nearest first, and the link that it is entered by."""
    exits: dict[Room, list[tuple[Link, Room]]] = {}
    for link in links:
        one, other = link.rooms
        exits.setdefault(one, []).append((link, other))
        exits.setdefault(other, []).append((link, one))
    found: dict[Room, Link | None] = {start: None}
    queue = [start]
    for room in queue:
        for link, other in exits.get(room, ()):
            if other not in found:
                found[other] = link
                queue.append(other)
    return found


def _is_joined_up(rooms: Sequence[Room], start: Room, links: Sequence[Link]) -> bool:
    """Whether all are joined, those before the gates need no gate, and two of those go round the start."""
    near = [room for room in rooms if not room.beyond_gate and room is not start]
    doors = [link for link in links if not _is_gate(link)]
    around = [link for link in doors if start not in link.rooms]
    return (
        len(doors) - len(around) > 1
        and len(_ways_in(near[0], around)) == len(near)
        and len(_ways_in(start, links)) == len(rooms)
    )


def _only_has_doors(room: Room, links: Sequence[Link]) -> bool:
    return all(link.opening is Opening.DOOR for link in links if room in link.rooms)


def _seal(room: Room, links: Sequence[Link]) -> None:
    room.role = Role.SEALED
    for link in links:
        if room in link.rooms:
            link.opening = Opening.SEAL


def _number_rooms(start: Room, links: Sequence[Link]) -> None:
    for index, (room, way_in) in enumerate(_ways_in(start, links).items()):
        own = sorted((link for link in links if room in link.rooms), key=lambda link: link is not way_in)
        room.doorways, room.channel = [link.gap.middle for link in own], f"room-{index}"
        if way_in:
            room.depth = max(each.depth for each in way_in.rooms) + 1


def _add_secret(layout: Layout, rng: Rng) -> bool:
    """It juts out of the building, behind a thin wall. False if no room has a wall to spare."""
    hosts = [room for room in layout.with_role(Role.HALL, Role.SIDE_ROOM) if room.outward]
    if not hosts:
        return False
    host, (width, height) = rng.pick(hosts), _SECRET
    x = host.area.x + rng.between(0, host.area.width - width)
    y = host.area.y - height - 1 if host.outward < 0 else host.area.bottom + 2
    secret = Room(Area(x, y, width, height), Role.SECRET, beyond_gate=host.beyond_gate)
    if link := link_between(host, secret, rng):
        link.opening, secret.doorways = Opening.THIN_WALL, [link.gap.middle]
        layout.rooms.append(secret)
        layout.links.append(link)
    return link is not None
