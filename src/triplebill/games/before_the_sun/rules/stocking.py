"""Turns a layout into tonight's house: its doors, furniture, loot, hazards, ghosts and sleepers."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import FEET, SIGHT, TILE, Cell
from triplebill.games.before_the_sun.rules.controllers import Sleeping
from triplebill.games.before_the_sun.rules.entities import Block, Container, Door, Entity, Foe, Hazard, Round
from triplebill.games.before_the_sun.rules.furnishings import CHESTS, FIXTURES, size_of
from triplebill.games.before_the_sun.rules.layout import Layout, beyond, generated_layout, predefined_layout
from triplebill.games.before_the_sun.rules.loot import POWER_UPS, TEA, item_worth_about
from triplebill.games.before_the_sun.rules.plan import SIDES, RoomPlan, Spot
from triplebill.games.before_the_sun.rules.temper import BODY, full_health
from triplebill.games.before_the_sun.rules.world import House, Room, World

_TYPICAL_POUNDS = (18, 40, 75, 130, 210, 330)
_HAUNTED = (0.0, 0.25, 0.5, 0.7, 0.85, 0.95)
"""For each house, the share of the places for a ghost that have one."""
_FIRST_MET = {"drifter": 1, "poltergeist": 3, "wailer": 4}
_POWER_UPS = (1, 2, 2, 2, 1, 1)
_DANGER = {"easy": 0.6, "normal": 1.0, "hard": 1.4}
# fmt: off
_TALL = ("wardrobe", "bookcase", "dresser", "larder", "grandfather-clock", "display-cabinet",
         "boiler", "piano")
# fmt: on
_ALARMS_FROM_HOUSE = 3


def build_house(world: World, number: int) -> House:
    """It has dice of its own, so that one seed gives the same street however the last house went."""
    chance = Rng(world.seed * 7919 + number)
    if plan := next((house for house in world.predefined if house.number == number), None):
        layout = predefined_layout(plan, world.library)
    else:
        layout = generated_layout(number, world.library, chance)
    return stocked(world, layout, number, chance)


def stocked(world: World, layout: Layout, number: int, chance: Rng) -> House:
    house = House(number, layout.name, [Room(plan, place) for place, plan in layout.rooms.items()])
    depths = layout.depths()
    hang_doors(house, layout)
    for index, room in enumerate(house.rooms):
        for spot in room.plan.roamers:
            if spot.kind != "resident" or all(other.kind != "resident" for other in house.roamers):
                house.roamers.append(new_sleeper(world, index, spot))
        _haunt(room, number, depths[room.place], _DANGER[world.difficulty], chance)
        guards = len(room.haunts) + 2 * total(roamer.room == index for roamer in house.roamers)
        refurnish(room, number, depths[room.place], guards, chance)
    _open_exits(house, depths, chance)
    _hide_extras(house, world.dan.kit, chance)
    return house


def hang_doors(house: House, layout: Layout) -> None:
    places = list(layout.rooms)
    for room in house.rooms:
        sides = layout.doors[room.place]
        room.doors = [new_door(side, places.index(beyond(room.place, side))) for side in sides]


def new_foe(world: World, kind: str, room: int, x: float, y: float) -> Foe:
    return Foe(
        kind=kind,
        sprite=kind,
        hitbox=BODY,
        x=x,
        y=y,
        id=world.next_id(),
        room=room,
        health=full_health(kind, world.level),
        home=(room, x, y),
    )


def new_sleeper(world: World, room: int, bed: Spot) -> Foe:
    sleeper = new_foe(world, bed.kind, room, bed.x, bed.y)
    sleeper.controller = Sleeping()
    return sleeper


def new_hazard(spot: Spot) -> Hazard:
    return Hazard(kind=spot.kind, sprite=spot.kind, x=spot.x, y=spot.y, hitbox=Round(9))


def refurnish(room: Room, number: int, depth: int, guards: int, chance: Rng) -> None:
    """Chests hold more the deeper in the house they are, and the better guarded."""
    plan = room.plan
    room.lights = [placed(spot) for spot in plan.lights]
    room.fixtures = [placed(spot, _hitbox(spot.kind)) for spot in plan.furniture if spot.kind in FIXTURES]
    chests = [spot for spot in plan.furniture if spot.kind in CHESTS] + _extra_chests(plan, number, chance)
    risk = 1 + 0.2 * depth + 0.3 * guards
    room.containers = [_container(spot, number, risk, chance) for spot in chests]


def _extra_chests(plan: RoomPlan, number: int, chance: Rng) -> list[Spot]:
    """Fills a few of the spots that the designer left blank with what suits the room."""
    blank = chance.shuffled([spot for spot in plan.furniture if not spot.kind])
    count = chance.between(2, 3) if number == 1 else chance.between(3, 4)
    suitable = [name for name, chest in CHESTS.items() if plan.kind in chest.rooms.split()]
    kinds = 2 * chance.shuffled(suitable)
    if number == 1:
        kinds.sort(key=lambda name: CHESTS[name].can_be_alarmed)
    return [_filled(spot, kind, chance) for spot, kind in zip(blank[:count], kinds, strict=False)]


def _container(spot: Spot, number: int, risk: float, chance: Rng) -> Container:
    kind, chest = spot.kind, CHESTS[spot.kind]
    alarmed = chest.can_be_alarmed and number >= _ALARMS_FROM_HOUSE and chance.happens(0.4)
    pounds = _TYPICAL_POUNDS[number - 1] * chest.richness * (risk + 0.8 if alarmed else risk)
    holds = [item_worth_about(pounds * chance.uniform(0.75, 1.3))]
    return Container(
        kind=kind, sprite=kind, x=spot.x, y=spot.y, hitbox=_hitbox(kind), holds=holds, alarmed=alarmed
    )


def _hide_extras(house: House, kit: list[str], chance: Rng) -> None:
    """Power-ups that Dan lacks and, after the first house, a cup of tea."""
    lacking = [name for name in chance.shuffled(POWER_UPS) if name not in kit]
    extras = lacking[: _POWER_UPS[house.number - 1]]
    if house.number > 1:
        extras.append(TEA)
    containers = chance.shuffled([container for room in house.rooms for container in room.containers])
    for container, extra in zip(containers, extras, strict=False):
        container.holds.append(extra)


def _haunt(room: Room, number: int, depth: int, danger: float, chance: Rng) -> None:
    """The way in is never haunted. The first house has one ghost, in its farthest room, to learn on."""
    for spot in room.plan.enemies if depth else []:
        lesson = number == 1 and depth == 2 and not room.haunts
        if lesson or chance.happens(_HAUNTED[number - 1] * danger):
            kind = spot.kind if _FIRST_MET[spot.kind] <= number else "drifter"
            room.haunts.append(Entity(kind=kind, x=spot.x, y=spot.y))
    trapped = (0.25 + 0.12 * number) * danger
    room.hazards = [new_hazard(spot) for spot in room.plan.hazards if chance.happens(trapped)]


def _open_exits(house: House, depths: dict[Cell, int], chance: Rng) -> None:
    """The way in, and one or two more: in the farthest rooms that have any."""
    first = house.rooms[0]
    way_in = min(first.plan.exits, key=lambda spot: spot.kind != "front-door", default=None)
    first.exits = [placed(way_in or Spot(*SIDES[first.plan.doors[0]].landing, "coal-hatch"))]
    others = chance.shuffled([room for room in house.rooms[1:] if room.plan.exits])
    for room in sorted(others, key=lambda room: -depths[room.place])[: 2 if len(house.rooms) > 6 else 1]:
        room.exits = [placed(chance.pick(room.plan.exits))]


def _filled(spot: Spot, kind: str, chance: Rng) -> Spot:
    """A narrow chest stands in one half of its spot."""
    aside = chance.pick((-TILE, TILE)) / 2
    return Spot(spot.x + aside if CHESTS[kind].width == 1 else spot.x, spot.y, kind)


def _hitbox(kind: str) -> Block | None:
    width, height = size_of(kind)
    return Block(width, height, FEET | SIGHT if kind in _TALL else FEET) if width else None


def placed(spot: Spot, hitbox: Block | None = None) -> Entity:
    return Entity(kind=spot.kind, sprite=spot.kind, x=spot.x, y=spot.y, hitbox=hitbox)


def new_door(side: str, leads_to: int) -> Door:
    x, y = SIDES[side].door
    hitbox = Block(*SIDES[side].size, FEET)
    return Door(kind="door", sprite=f"door-{side}", x=x, y=y, hitbox=hitbox, side=side, leads_to=leads_to)
