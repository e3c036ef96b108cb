"""Beginning a night, and going into a house."""

from collections.abc import Collection

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES, NightMode
from triplebill.games.before_the_sun.content.plans import Content, HousePlan, RoomPlan
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.street import HOUSES, front_door_x
from triplebill.games.before_the_sun.content.tools import TOOLS
from triplebill.games.before_the_sun.rules.building import next_house
from triplebill.games.before_the_sun.rules.controllers import PlayerControl
from triplebill.games.before_the_sun.rules.doors import ARRIVAL_SAFETY, load_room
from triplebill.games.before_the_sun.rules.entities import MAX_HEALTH, Dan
from triplebill.games.before_the_sun.rules.events import Entered
from triplebill.games.before_the_sun.rules.layout import Layout
from triplebill.games.before_the_sun.rules.prizes import place_designers_prize
from triplebill.games.before_the_sun.rules.rebuilding import rebuild_room
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.stocking import stocked
from triplebill.games.before_the_sun.rules.street import PAVEMENT_Y

Kit = Collection[str] | None
"""Power-ups and tools, in place of the usual."""
MIDDLING_HOUSE = 3
"""The number that a room has when it is played alone."""
_USUAL_CREDIT = 10
"""For a night that begins further down the street, in multiples of that house's typical find."""
_WALK_TO_THE_DOOR = 6 * TILE


def new_night(content: Content, setup: Setup, house: int) -> World:
    """Dan is on the street, on his way to that house."""
    world = _before_the_house_is_built(content, setup, house)
    world.open_house = next_house(world, house)
    return world


def night_in_houses(content: Content, setup: Setup, kit: Kit = None) -> World:
    """Of just the predefined houses. With only one, Dan begins inside it."""
    first, last = content.houses[0].number, content.houses[-1].number
    world = _before_the_house_is_built(content, setup, first, kit)
    world.open_house, world.last_house = next_house(world, first), last
    if first == last:
        go_in(world)
    return world


def night_in_one_house(library: tuple[RoomPlan, ...], setup: Setup, plan: HousePlan) -> World:
    """For trying a house out. The night ends when Dan leaves with loot."""
    return night_in_houses(Content(library, houses=(plan,)), setup)


def night_in_one_room(library: tuple[RoomPlan, ...], setup: Setup, plan: RoomPlan, kit: Kit = None) -> World:
    """The same for a room, which has all that its plan has."""
    world = _before_the_house_is_built(Content(library, others=(plan,)), setup, MIDDLING_HOUSE, kit)
    layout = Layout(plan.name, {(0, 0): plan}, {(0, 0): []})
    world.open_house = stocked(world, layout, world.level, Rng(setup.seed))
    world.last_house = world.level
    rebuild_room(world, 0, plan)
    place_designers_prize(world.open_house, (), Rng(setup.seed))
    go_in(world)
    return world


def usual_power_ups(house: int) -> list[PowerUp]:
    return [each for number in range(1, house + 1) for each in HOUSES[number].usual_finds]


def go_in(world: World) -> None:
    dan, way_in = world.dan, world.open_house.rooms[0].exits[0]
    world.indoors = True
    load_room(world, 0)
    dan.x, dan.y, dan.invulnerable = way_in.x, way_in.y, ARRIVAL_SAFETY
    world.emit(Entered(world.level))


def _before_the_house_is_built(content: Content, setup: Setup, house: int, kit: Kit = None) -> World:
    dan = Dan(
        x=front_door_x(house) - _WALK_TO_THE_DOOR,
        y=PAVEMENT_Y,
        controller=PlayerControl(),
        id=0,
        room=0,
        health=MAX_HEALTH,
        facing=0,
        power_ups=usual_power_ups(house) if kit is None else [each for each in PowerUp if each in kit],
        tools={tool: spec.uses for tool, spec in TOOLS.items() if tool in (kit or ())},
    )
    return World(
        seed=setup.seed,
        difficulty=setup.difficulty,
        mode=NightMode(setup.mode),
        rng=Rng(setup.seed),
        dan=dan,
        open_house=House(house, HOUSES[house].name),
        heat=DIFFICULTIES[setup.difficulty].first_heat,
        credit=_USUAL_CREDIT * HOUSES[house].typical_pounds if house > 1 else 0,
        clock=seconds(60 * HOUSES[house].usual_minutes),
    ).with_content(content)
