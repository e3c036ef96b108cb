"""Whether a player can get to everything, with the locks solved in order."""

from collections.abc import Iterator

from triplebill.engine.levels.faults import Fault, fault_at
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.space.grid import Cell, Grid, cell_at
from triplebill.games.post_office.content.bodies import ENEMIES, Order
from triplebill.games.post_office.content.locks import Solution, elevator_doors, is_sure_to_come
from triplebill.games.post_office.content.pickups import SUPPLIES
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.seals import LONGEST_ROOM, sealed_room
from triplebill.games.post_office.levels.checks.placing import called, cells_of, has_a_place
from triplebill.games.post_office.levels.reading import enemy_of, setting, wave_of
from triplebill.games.post_office.levels.things import ThingClass

_STOOD_ON = ThingClass.PICKUP, ThingClass.SECRET, ThingClass.JOB, ThingClass.WAVE


def out_of_reach(plan: Plan, things: list[Thing]) -> Iterator[Fault]:
    """The way to the boss and the elevator must need nothing broken. The way to anything else may."""
    walked = Solution(plan)
    forced = Solution(plan, by_force=True)
    grid = plan.new_grid()
    rooms = {wave.channel: sealed_room(plan, wave) for wave in plan.waves}
    for thing in things:
        solution = walked if thing.type in (ThingClass.ELEVATOR, ThingClass.BOSS) else forced
        if not _is_reached(plan, thing, solution):
            yield fault_at(
                thing, f"{called(thing)} cannot be reached from the start{_why(solution)}", runs=True
            )
        elif thing.type == ThingClass.WAVE:
            room = rooms[wave_of(thing).channel]
            if plan.start.cell in room.cells or max(room.cells.values()) > LONGEST_ROOM:
                yield fault_at(thing, "the wave's room is not closed off by its walls and shutters")
        elif thing.type in ENEMIES:
            enemy = enemy_of(thing)
            if enemy.wave in rooms and enemy.cell not in rooms[enemy.wave].walkable:
                yield fault_at(thing, f"{called(thing)} cannot be walked to from inside its wave's room")
            elif enemy.carries and enemy.carries not in SUPPLIES and not is_sure_to_come(plan, enemy):
                yield fault_at(
                    thing, f"{called(thing)} carries the {enemy.carries}, but may never be called", runs=True
                )
            elif enemy.order is Order.PATROL and (corner := _corner_in_the_way(plan, enemy.route, grid)):
                yield fault_at(
                    thing, f"{called(thing)}'s route has a corner in something, at tile {corner}", runs=True
                )


def _is_reached(plan: Plan, thing: Thing, solution: Solution) -> bool:
    """True for whatever need not be."""
    if thing.type == ThingClass.ELEVATOR:
        return solution.beside(elevator_doors(plan)) is not None
    if thing.type == ThingClass.TARGET:
        return solution.beside(cells_of(thing)) is not None
    needed = (
        thing.type == ThingClass.BOSS
        or (thing.type in _STOOD_ON and has_a_place(thing))
        or (thing.type == ThingClass.INNOCENT and setting(thing, "channel"))
        or setting(thing, "carries")
    )
    return not needed or solution.reaches(cell_at(thing.x, thing.y))


def _why(solution: Solution) -> str:
    missing = ", ".join(solution.missing_keys[:3])
    return f" (what stays locked needs: {missing})" if missing else ""


def _corner_in_the_way(plan: Plan, route: str, grid: Grid) -> Cell | None:
    corners = (cell_at(*corner) for corner in plan.routes.get(route, ()))
    return next((corner for corner in corners if grid.stops(*corner)), None)
