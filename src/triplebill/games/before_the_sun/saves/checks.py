"""What must be true between the values of a resumed night, for it to be played, drawn and finished."""

from collections.abc import Collection, Hashable

from triplebill.engine.save import require
from triplebill.engine.space.grid import TILE, cell_at
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import PHASE_TICKS, SIDES, DoorPhase
from triplebill.games.before_the_sun.content.foes import FOES, GHOSTS, ROAMERS, FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.minds import Purpose
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, footprint
from triplebill.games.before_the_sun.content.prizes import LOCKS
from triplebill.games.before_the_sun.content.tiles import INDOOR_KINDS
from triplebill.games.before_the_sun.content.tools import TOOLS, Tool
from triplebill.games.before_the_sun.content.weapons import MissileKind
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.entities import MAX_HEALTH, Foe, Missile
from triplebill.games.before_the_sun.rules.fighting import landing_of
from triplebill.games.before_the_sun.rules.state import House, Room, World
from triplebill.games.before_the_sun.saves.schema import STRAY

_LEAST_CLEARANCE = 1
"""A body whose middle is nearer than this to a wall cannot be pushed clear of it."""


def check_night(world: World) -> None:
    house, dan = world.open_house, world.dan
    require(world.level <= world.last_house, "the last house")
    _check_house(house)
    require(dan.room < len(world.house.rooms), "Dan's room")
    require(1 <= dan.health <= MAX_HEALTH, "Dan's health")
    require(sack.bulk(dan.sack) <= sack.capacity(dan), "the sack")
    require(_distinct(dan.power_ups), "the power-ups")
    require(all(uses <= TOOLS[tool].uses for tool, uses in dan.tools.items()), "the tools")
    require(all(card.number < world.level for card in world.cards), "the cards on the gates")
    _check_dans_place(world)
    _check_foes(world)
    for missile in house.missiles:
        _check_missile(missile)
    if not world.indoors:
        at_large = isinstance(dan.controller, doing.PlayerControl)
        require(at_large and not (house.ghosts or house.missiles or house.banished), "the street")


def _distinct(values: Collection[Hashable]) -> bool:
    return len(set(values)) == len(values)


def _check_house(house: House) -> None:
    require(_distinct([room.place for room in house.rooms]), "two rooms in one place")
    for room in house.rooms:
        _check_room(room)
        for door in room.doors:
            back = [each.side for each in house.rooms[door.leads_to].doors]
            require(SIDES[door.side].opposite in back, "a door with only one side")
    require(len(house.depths()) == len(house.rooms), "a room that no door leads to")
    require(house.rooms[0].exits, "the way in")
    require(house.prize is None or ITEMS[house.prize].is_prize, "the prize")
    require(all(each.room < len(house.rooms) for each in house.scent), "the scent's room")
    for gadget in house.gadgets:
        require(gadget.room < len(house.rooms), "a gadget's room")
        require(gadget.kind is not Tool.OIL_CAN and not TOOLS[gadget.kind].is_automatic, "a gadget")
        require(bool(gadget.controller) == (gadget.kind is Tool.CLOCKWORK_MOUSE), "what a gadget is doing")
        require(gadget.age < TOOLS[gadget.kind].lasts or not TOOLS[gadget.kind].lasts, "a gadget's age")
    require(all(each.spot.kind in GHOSTS for each in house.banished), "a banished ghost")


def _check_room(room: Room) -> None:
    plan, sides = room.plan, [door.side for door in room.doors]
    require(plan.kind in INDOOR_KINDS, "a room's kind")
    require(plan.doors and _distinct(plan.doors), "a plan's doors")
    require(_distinct(sides) and set(sides) <= set(plan.doors), "a room's doors")
    require(all(spot.kind in GHOSTS for spot in (*plan.ghosts, *room.ghost_spawns)), "a room's ghosts")
    require(all(spot.kind in ROAMERS for spot in plan.sleepers), "a room's sleepers")
    require(_distinct(room.unlit) and all(each < len(plan.lights) for each in room.unlit), "a room's lamps")
    require(all(each.locked_by in (None, *LOCKS) for each in room.containers), "a lock")
    needed = [cell for side in plan.doors for cell in footprint(*SIDES[side].landing, SIDES[side].size)]
    needed += [way_out.cell for way_out in room.exits]
    reached = distances(room.grid, needed[:1])
    require(all(cell in reached and not room.grid.stops(*cell) for cell in needed), "a blocked door or exit")
    require(all(room.grid.fits(each.x, each.y, _LEAST_CLEARANCE) for each in room.exits), "an exit in a wall")


def _check_dans_place(world: World) -> None:
    dan, room = world.dan, world.room
    match dan.controller:
        case doing.DoorTransition() as transition:
            _check_transition(world, transition)
            return
        case doing.Searching(container=index):
            require(
                index < len(room.containers) and not room.containers[index].searched, "what Dan is searching"
            )
        case doing.Peeping(side=side):
            require(any(door.side is side for door in room.doors), "the door that Dan is peeping through")
        case doing.Hiding(container=index):
            require(
                index < len(room.containers) and CONTAINERS[room.containers[index].kind].hides,
                "where Dan is hiding",
            )
    require(not room.grid.stops(*dan.cell) and room.grid.fits(dan.x, dan.y, _LEAST_CLEARANCE), "Dan's place")
    if world.indoors:
        landing = cell_at(*SIDES[room.plan.doors[0]].landing)
        require(dan.cell in distances(room.grid, [landing]), "Dan is walled in")


def _check_transition(world: World, transition: doing.DoorTransition) -> None:
    rooms, dan = world.house.rooms, world.dan
    require(transition.came_from < len(rooms), "the room that Dan came from")
    doors = {door.side: door.leads_to for door in rooms[transition.came_from].doors}
    require(transition.side in doors, "the door that Dan is in")
    room = transition.came_from if transition.phase is DoorPhase.ENTER else doors[transition.side]
    require(dan.room == room and world.room.grid.contains(dan.cell), "Dan's place in a doorway")
    require(transition.ticks < PHASE_TICKS[transition.phase], "Dan's time in a doorway")


def _check_foes(world: World) -> None:
    house = world.open_house
    ids = [foe.id for foe in (*house.ghosts, *house.roamers)]
    require(_distinct(ids) and all(1 <= each <= world.last_id for each in ids), "a foe's id")
    for ghost in house.ghosts:
        haunts = isinstance(_task_of(ghost), doing.Haunting)
        require(
            FOES[ghost.kind].is_ghost and haunts and ghost.health and ghost.room == world.dan.room, "a ghost"
        )
    for roamer in house.roamers:
        task = _task_of(roamer)
        require(not FOES[roamer.kind].is_ghost and not isinstance(task, doing.Haunting), "a roamer")
        require(bool(roamer.health) == bool(task), "a roamer's health")
        require(roamer.health or roamer.kind is FoeKind.POLICE, "the household's health")
        goal = task.room if isinstance(task, doing.Going | doing.Hunting) else roamer.room
        require(max(roamer.room, roamer.home[0], goal) < len(house.rooms), "a roamer's room")
        _check_routine(house, roamer, task)


def _check_routine(house: House, roamer: Foe, task: doing.FoeController | None) -> None:
    require(all(stop.room < len(house.rooms) for stop in roamer.routine), "a routine's room")
    require(roamer.stop < max(1, len(roamer.routine)), "a place in a routine")
    needs_one = isinstance(task, doing.Busy | doing.Feeding | doing.Echoing) or (
        isinstance(task, doing.Going) and task.purpose in (Purpose.ROUTINE, Purpose.FOOD, Purpose.DASH)
    )
    require(roamer.routine or not needs_one, "a routine")
    require(not roamer.routine or roamer.routine[0].pastime is not Pastime.WIRELESS, "a routine's first stop")
    require(FOES[roamer.kind].blow or not isinstance(task, doing.Hunting), "a harmless hunter")


def _task_of(foe: Foe) -> doing.FoeController | None:
    controller = foe.controller
    return (
        controller.then
        if isinstance(controller, doing.Rising | doing.Striking | doing.Stunned)
        else controller
    )


def _check_missile(missile: Missile) -> None:
    require(bool(missile.item) == (missile.kind is MissileKind.LOOT), "what is in the air")
    require(missile.controller.ticks < missile.controller.lasts, "a missile's flight")
    x, y = landing_of(missile) if missile.kind is MissileKind.CROCKERY else (missile.x, missile.y)
    margin = STRAY if missile.kind is MissileKind.CROCKERY else 0
    require(
        -margin <= x < COLUMNS * TILE + margin and -margin <= y < ROWS * TILE + margin, "a missile's place"
    )
