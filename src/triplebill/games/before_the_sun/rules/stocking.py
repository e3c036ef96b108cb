"""Turns a layout into tonight's house: its doors, furniture, loot, hazards, ghosts and sleepers."""

from triplebill.engine.chance import Chance
from triplebill.engine.grid import FEET, SIGHT, TILE, Cell
from triplebill.games.before_the_sun.rules.controllers import Sleeping
from triplebill.games.before_the_sun.rules.entities import Block, Container, Door, Entity, Foe, Hazard, Round
from triplebill.games.before_the_sun.rules.furnishings import CHESTS, FIXTURES
from triplebill.games.before_the_sun.rules.layout import Layout, beyond, generated_layout, predefined_layout
from triplebill.games.before_the_sun.rules.loot import POWER_UPS, TEA, item_worth_about
from triplebill.games.before_the_sun.rules.plan import SIDES, RoomPlan, Spot
from triplebill.games.before_the_sun.rules.temper import BODY, TEMPERS
from triplebill.games.before_the_sun.rules.world import House, Room, World

_TYPICAL_POUNDS = (18, 40, 75, 130, 210, 330)
_HAUNTED = (0.0, 0.3, 0.4, 0.5, 0.6, 0.7)
"""For each house, the share of the places for a ghost that have one."""
_FIRST_MET = {"drifter": 1, "poltergeist": 3, "wailer": 4}
_POWER_UPS = (1, 2, 2, 2, 1, 1)
_DANGER = {"easy": 0.6, "normal": 1.0, "hard": 1.4}
_TALL = (
    "wardrobe",
    "bookcase",
    "dresser",
    "larder",
    "grandfather-clock",
    "display-cabinet",
    "boiler",
    "piano",
)


def build_house(world: World, number: int) -> House:
    """It has dice of its own, so that one seed gives the same street however the last house went."""
    chance = Chance(world.seed * 7919 + number)
    plan = next((house for house in world.predefined if house.number == number), None)
    layout = (
        predefined_layout(plan, world.library) if plan else generated_layout(number, world.library, chance)
    )
    return stocked(world, layout, number, chance)


def stocked(world: World, layout: Layout, number: int, chance: Chance) -> House:
    house = House(number, layout.name, [Room(plan, place) for place, plan in layout.rooms.items()])
    places, depths = list(layout.rooms), layout.depths()
    for index, room in enumerate(house.rooms):
        room.doors = [
            new_door(side, places.index(beyond(room.place, side))) for side in layout.doors[room.place]
        ]
        for spot in room.plan.roamers:
            if spot.kind != "resident" or all(other.kind != "resident" for other in house.roamers):
                house.roamers.append(new_foe(world, spot.kind, index, spot.x, spot.y))
                house.roamers[-1].controller = Sleeping()
        _haunt(room, number, depths[room.place], _DANGER[world.difficulty], chance)
        guards = len(room.haunts) + 2 * sum(roamer.room == index for roamer in house.roamers)
        refurnish(room, number, depths[room.place], guards, chance)
    _open_exits(house, depths, chance)
    wanted = [name for name in chance.shuffled(POWER_UPS) if name not in world.dan.kit][
        : _POWER_UPS[number - 1]
    ]
    containers = chance.shuffled([container for room in house.rooms for container in room.containers])
    for container, extra in zip(containers, [*wanted, *[TEA] * (number > 1)], strict=False):
        container.holds.append(extra)
    return house


def new_foe(world: World, kind: str, room: int, x: float, y: float) -> Foe:
    health = TEMPERS[kind].health
    return Foe(
        kind=kind,
        sprite=kind,
        hitbox=BODY,
        x=x,
        y=y,
        id=world.next_id(),
        room=room,
        health=health,
        home=(room, x, y),
    )


def refurnish(room: Room, number: int, depth: int, guards: int, chance: Chance) -> None:
    plan = room.plan
    room.lights = [_placed(spot) for spot in plan.lights]
    room.fixtures = [_placed(spot, _hitbox(spot.kind)) for spot in plan.furniture if spot.kind in FIXTURES]
    spare = chance.shuffled([spot for spot in plan.furniture if not spot.kind])[
        : chance.between(2, 3) + (number > 1)
    ]
    suitable = 2 * chance.shuffled(
        [name for name, chest in CHESTS.items() if plan.kind in chest.rooms.split()]
    )
    suitable.sort(key=lambda name: CHESTS[name].can_be_alarmed and number == 1)
    filled = [_filled(spot, kind, chance) for spot, kind in zip(spare, suitable, strict=False)]
    room.containers = []
    for spot in [*(spot for spot in plan.furniture if spot.kind in CHESTS), *filled]:
        chest = CHESTS[spot.kind]
        alarmed = chest.can_be_alarmed and number > 2 and chance.happens(0.4)
        pounds = (
            _TYPICAL_POUNDS[number - 1] * chest.richness * (1 + 0.2 * depth + 0.3 * guards + 0.8 * alarmed)
        )
        holds = [item_worth_about(pounds * chance.uniform(0.75, 1.3))]
        room.containers.append(
            Container(
                kind=spot.kind,
                sprite=spot.kind,
                x=spot.x,
                y=spot.y,
                hitbox=_hitbox(spot.kind),
                holds=holds,
                alarmed=alarmed,
            )
        )


def _haunt(room: Room, number: int, depth: int, danger: float, chance: Chance) -> None:
    """The way in is never haunted. The first house has one ghost, in its farthest room, to learn on."""
    plan: RoomPlan = room.plan
    for spot in plan.enemies if depth else []:
        lesson = number == 1 and depth == 2 and not room.haunts
        if lesson or chance.happens(_HAUNTED[number - 1] * danger):
            room.haunts.append(
                Entity(kind=spot.kind if _FIRST_MET[spot.kind] <= number else "drifter", x=spot.x, y=spot.y)
            )
    room.hazards = [
        Hazard(kind=spot.kind, sprite=spot.kind, x=spot.x, y=spot.y, hitbox=Round(9))
        for spot in plan.hazards
        if chance.happens((0.25 + 0.12 * number) * danger)
    ]


def _open_exits(house: House, depths: dict[Cell, int], chance: Chance) -> None:
    """The way in, and one or two more: in the farthest rooms that have any."""
    first = house.rooms[0]
    way_in = min(first.plan.exits, key=lambda spot: spot.kind != "front-door", default=None)
    first.exits = [_placed(way_in or Spot(*SIDES[first.plan.doors[0]].landing, "coal-hatch"))]
    others = chance.shuffled([room for room in house.rooms[1:] if room.plan.exits])
    for room in sorted(others, key=lambda room: -depths[room.place])[: 2 if len(house.rooms) > 6 else 1]:
        room.exits = [_placed(chance.pick(room.plan.exits))]


def _filled(spot: Spot, kind: str, chance: Chance) -> Spot:
    """A narrow chest stands in one half of its spot."""
    return Spot(spot.x + chance.pick((-TILE, TILE)) / 2 * (CHESTS[kind].width == 1), spot.y, kind)


def _hitbox(kind: str) -> Block | None:
    width, height = FIXTURES.get(kind) or (CHESTS[kind].width, 1)
    return Block(width, height, FEET | SIGHT if kind in _TALL else FEET) if width else None


def _placed(spot: Spot, hitbox: Block | None = None) -> Entity:
    return Entity(kind=spot.kind, sprite=spot.kind, x=spot.x, y=spot.y, hitbox=hitbox)


def new_door(side: str, leads_to: int) -> Door:
    x, y = SIDES[side].door
    hitbox = Block(1, 2, FEET) if SIDES[side].step[0] else Block(2, 1, FEET)
    return Door(kind="door", sprite=f"door-{side}", x=x, y=y, hitbox=hitbox, side=side, leads_to=leads_to)
