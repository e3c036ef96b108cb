"""The map's dots, which lead to the next thing that a player needs."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from triplebill.engine.space.grid import Cell, Grid
from triplebill.games.post_office.content.locks import Errand
from triplebill.games.post_office.content.pickups import KEYCARDS
from triplebill.games.post_office.rules.state import Place, Player, World
from triplebill.games.post_office.rules.waves import members_of


class Destination(StrEnum):
    ELEVATOR = "elevator"
    BOSS = "boss"
    KEYCARD = "keycard"
    """Or whoever carries it, or the room whose wave will bring them."""
    SWITCH = "switch"
    WAVE = "wave"
    """The nearest of those who keep a room sealed."""


class Goal(NamedTuple):
    kind: Destination
    cells: Sequence[Cell]


def goal_of(world: World, player: Player) -> Goal | None:
    """Whatever the locks need, and then the elevator.

    If that is found locked, the boss, and nothing until it has been seen.
    """
    floor, plan, survey = world.floor, world.plan, world.survey
    for seal in floor.seals:
        if seal.shut and player.cell in survey.sealed_rooms[seal.channel].cells:
            members: list[Place] = [*members_of(world, seal)]
            return Goal(Destination.WAVE, [min(members, key=player.distance_to, default=player).cell])
    errand = next((each for each in survey.errands if each.key not in floor.keys), None)
    if errand and not survey.is_opened_by(floor.keys):
        return _goal_for(world, errand)
    if not (floor.boss and floor.elevator_tried):
        return Goal(Destination.ELEVATOR, plan.elevator_cells)
    return (
        Goal(Destination.BOSS, [floor.boss.post])
        if floor.boss.met or floor.has_seen(floor.boss.post)
        else None
    )


def destination(world: World, player: Player) -> Destination | None:
    goal = goal_of(world, player)
    return goal.kind if goal else None


def map_dots(world: World, player: Player) -> Iterator[Cell]:
    if goal := goal_of(world, player):
        yield from dots_to(world, player, goal)


def dots_to(world: World, player: Player, goal: Goal) -> Iterator[Cell]:
    """The path goes through any door whose card is held."""
    grid = world.floor.grid
    if world.floor.keys:
        grid = Grid(grid.width, grid.height, grid.cells.copy())
        for cell in (cell for key in world.floor.keys for cell in world.plan.locks.get(key, ())):
            grid.put(cell, 0)
    return world.survey.flood(grid, goal.cells).path_from(player.cell)


def _goal_for(world: World, errand: Errand) -> Goal:
    if errand.key not in KEYCARDS:
        return Goal(Destination.SWITCH, [errand.source])
    floor, plan = world.floor, world.plan
    lying = (item for item in floor.items if item.origin == errand.source and item.kind == errand.key)
    carrying = (
        each
        for each in floor.enemies
        if each.carries == errand.key and plan.enemies[each.placed].cell == errand.source
    )
    places: list[Place] = [*lying, *carrying]
    if places:
        return Goal(Destination.KEYCARD, [places[0].cell])
    # Its carrier is in a wave, and comes once the rounds before have been beaten.
    channel = next(
        each.wave for each in plan.enemies if each.carries == errand.key and each.cell == errand.source
    )
    seal, wave = next(
        pair for pair in zip(floor.seals, plan.waves, strict=True) if pair[0].channel == channel
    )
    return Goal(Destination.KEYCARD, [next((each.cell for each in members_of(world, seal)), wave.cell)])
