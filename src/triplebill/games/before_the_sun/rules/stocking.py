"""Turns a layout into tonight's house: its doors, furniture, loot, hazards, ghosts and sleepers."""

from collections.abc import Collection

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.before_the_sun.content.doorways import SIDES, Side, beyond
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, ContainerKind, ExitKind, HazardKind
from triplebill.games.before_the_sun.content.items import ITEMS, item_worth_about
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, RoomPlan, Spot
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.controllers import FoeController, Sleeping
from triplebill.games.before_the_sun.rules.entities import Container, Door, Exit, Foe, Hazard, Loot
from triplebill.games.before_the_sun.rules.layout import Layout, layout_of
from triplebill.games.before_the_sun.rules.movement import standing_room
from triplebill.games.before_the_sun.rules.state import House, Room, World

MOST_SLEEPERS = 12
"""In a whole house. They all think on every tick, wherever Dan is."""
_SEED_SPACING = 7919
"""Keeps one night's houses from sharing their seeds with the next night's."""
_TOUGH_FROM_HOUSE = 4
"""From here on, ghosts have twice the health."""
_ALARMS_FROM_HOUSE = 3
_ALARMED = 0.4
"""The share of the containers that can have an alarm that do."""
_FOR_A_DOOR_DEEPER, _FOR_A_GUARD, _FOR_AN_ALARM = 0.2, 0.3, 0.8
"""What each adds to a container's worth, as a share of the usual."""
_LESSON_DEPTH = 2
_TWO_MORE_EXITS_ABOVE = 6  # Rooms.


def build_house(world: World, number: int) -> House:
    """It has its own random stream, so that one seed gives the same street however the last house went."""
    rng = Rng(world.seed * _SEED_SPACING + number)
    return stocked(world, layout_of(world.content, world.seed, number), number, rng)


def stocked(world: World, layout: Layout, number: int, rng: Rng) -> House:
    house = House(number, layout.name, [Room.bare(plan, place) for place, plan in layout.rooms.items()])
    depths = layout.depths()
    hang_doors(house, layout)
    for index, room in enumerate(house.rooms):
        for spot in room.plan.sleepers:
            if _has_room_for(house, spot.kind):
                house.roamers.append(new_foe(world, index, spot, Sleeping()))
        _add_dangers(room, number, depths[room.place], DIFFICULTIES[world.difficulty].danger, rng)
        guards = len(room.ghost_spawns) + 2 * total(roamer.room == index for roamer in house.roamers)
        furnish(room, number, depths[room.place], guards, rng)
    _open_exits(house, depths, rng)
    _hide_extras(house, world.dan.power_ups, rng)
    ensure_loot(world, house)
    return house


def ensure_loot(world: World, house: House) -> None:
    """A house is robbed only by leaving with something, so one with nothing to take has an item left out.

    A wardrobe does not count, since it cannot be searched while anyone is up.
    """
    carried = world.dan.sack or any(missile.item for missile in house.missiles)
    if not carried and not any(map(_has_loot, house.rooms)):
        room = house.rooms[-1]
        x, y = standing_room(room, *centre((COLUMNS // 2, ROWS // 2)))
        room.loot.append(Loot(kind=item_worth_about(HOUSES[house.number].typical_pounds), x=x, y=y))


def _has_loot(room: Room) -> bool:
    return bool(room.loot) or any(each.item and not CONTAINERS[each.kind].hides for each in room.containers)


def hang_doors(house: House, layout: Layout) -> None:
    places = list(layout.rooms)
    for room in house.rooms:
        sides = layout.doors[room.place]
        room.doors = [new_door(side, places.index(beyond(room.place, side))) for side in sides]


def max_health(kind: FoeKind, house: int) -> int:
    tough = FOES[kind].is_ghost and house >= _TOUGH_FROM_HOUSE
    return FOES[kind].max_health * (2 if tough else 1)


def new_foe(world: World, room: int, spot: Spot[FoeKind], controller: FoeController) -> Foe:
    return Foe(
        kind=spot.kind,
        x=spot.x,
        y=spot.y,
        controller=controller,
        id=world.next_id(),
        room=room,
        health=max_health(spot.kind, world.level),
        home=(room, spot.x, spot.y),
    )


def new_door(side: Side, leads_to: int) -> Door:
    x, y = SIDES[side].door
    return Door(x=x, y=y, side=side, leads_to=leads_to)


def new_hazard(spot: Spot[HazardKind]) -> Hazard:
    return Hazard(kind=spot.kind, x=spot.x, y=spot.y)


def new_exit(spot: Spot[ExitKind]) -> Exit:
    return Exit(kind=spot.kind, x=spot.x, y=spot.y)


def makeshift_way_in(plan: RoomPlan) -> Exit:
    """For a first room that was designed with no exit."""
    return new_exit(Spot(*SIDES[plan.doors[0]].landing, ExitKind.COAL_HATCH))


def furnish(room: Room, number: int, depth: int, guards: int, rng: Rng) -> None:
    """Containers hold more the deeper in the house they are, and the better guarded."""
    spots = [*room.plan.containers, *_fill_blanks(room.plan, number, rng)]
    risk = 1 + _FOR_A_DOOR_DEEPER * depth + _FOR_A_GUARD * guards
    room.containers = [_container(spot, number, risk, rng) for spot in spots]
    for container in room.containers:
        given = room.plan.contents_at(container.x, container.y)
        container.power_up, container.refreshment = given.power_up, given.refreshment
        if given.item and not ITEMS[given.item].is_prize:  # A house has only one, which is placed later.
            container.item = given.item


def _has_room_for(house: House, sleeper: FoeKind) -> bool:
    return not house.resident if sleeper is FoeKind.RESIDENT else len(house.roamers) < MOST_SLEEPERS


def _fill_blanks(plan: RoomPlan, number: int, rng: Rng) -> list[Spot[ContainerKind]]:
    """Fills a few of the spots that the designer left blank with what suits the room."""
    blanks = rng.shuffled(plan.blanks)
    count = rng.between(2, 3) if number == 1 else rng.between(3, 4)
    kinds = 2 * rng.shuffled([kind for kind, spec in CONTAINERS.items() if plan.kind in spec.suits])
    if number == 1:
        kinds.sort(key=lambda kind: CONTAINERS[kind].can_be_alarmed)
    return [_filled(blank, kind, rng) for blank, kind in zip(blanks[:count], kinds, strict=False)]


def _filled(blank: Point, kind: ContainerKind, rng: Rng) -> Spot[ContainerKind]:
    """A narrow container stands in one half of its spot."""
    (x, y), aside = blank, rng.pick((-TILE, TILE)) / 2
    return Spot(x + aside if CONTAINERS[kind].width == 1 else x, y, kind)


def _container(spot: Spot[ContainerKind], number: int, risk: float, rng: Rng) -> Container:
    spec = CONTAINERS[spot.kind]
    alarmed = spec.can_be_alarmed and number >= _ALARMS_FROM_HOUSE and rng.happens(_ALARMED)
    pounds = HOUSES[number].typical_pounds * spec.richness * (risk + _FOR_AN_ALARM if alarmed else risk)
    item = item_worth_about(pounds * rng.uniform(0.75, 1.3))
    return Container(kind=spot.kind, x=spot.x, y=spot.y, item=item, alarmed=alarmed)


def _hide_extras(house: House, owned: Collection[PowerUp], rng: Rng) -> None:
    """Power-ups that Dan lacks and, after the first house, a cup of tea. No container has two of these."""
    lacking = [each for each in rng.shuffled(list(PowerUp)) if each not in owned]
    power_ups = lacking[: HOUSES[house.number].power_ups]
    furniture = [each for room in house.rooms for each in room.containers]
    containers = rng.shuffled([each for each in furniture if not (each.power_up or each.refreshment)])
    for container, power_up in zip(containers, power_ups, strict=False):
        container.power_up = power_up
    if house.number > 1 and len(containers) > len(power_ups):
        containers[len(power_ups)].refreshment = Refreshment.TEA


def _add_dangers(room: Room, number: int, depth: int, danger: float, rng: Rng) -> None:
    """Only a designer haunts the way in. The first house has one ghost, far inside, to learn on."""
    always = room.plan.always
    for spot in room.plan.ghosts:
        is_the_lesson = number == 1 and depth == _LESSON_DEPTH and not room.ghost_spawns
        if (spot.x, spot.y) in always:
            room.ghost_spawns.append(spot)
        elif depth and (is_the_lesson or rng.happens(HOUSES[number].haunted * danger)):
            kind = spot.kind if FOES[spot.kind].first_house <= number else FoeKind.DRIFTER
            room.ghost_spawns.append(Spot(spot.x, spot.y, kind))
    trapped = (0.25 + 0.12 * number) * danger
    room.hazards = [
        new_hazard(spot) for spot in room.plan.hazards if (spot.x, spot.y) in always or rng.happens(trapped)
    ]


def _open_exits(house: House, depths: dict[Cell, int], rng: Rng) -> None:
    """The way in, and one or two more: in the farthest rooms that have any."""
    first = house.rooms[0]
    way_in = min(first.plan.exits, key=lambda spot: spot.kind is not ExitKind.FRONT_DOOR, default=None)
    first.exits = [new_exit(way_in) if way_in else makeshift_way_in(first.plan)]
    others = rng.shuffled([room for room in house.rooms[1:] if room.plan.exits])
    count = 2 if len(house.rooms) > _TWO_MORE_EXITS_ABOVE else 1
    for room in sorted(others, key=lambda room: -depths[room.place])[:count]:
        room.exits = [new_exit(rng.pick(room.plan.exits))]
    for room in house.rooms:
        wanted = (new_exit(spot) for spot in room.plan.exits if (spot.x, spot.y) in room.plan.always)
        room.exits += [way_out for way_out in wanted if way_out not in room.exits]
