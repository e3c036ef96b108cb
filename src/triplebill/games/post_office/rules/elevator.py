"""The way up: the elevator opens, takes the players, and lets them out on the next floor."""

from triplebill.engine.sim.actions import Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import LevelCleared
from triplebill.engine.space.grid import tiles
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.rules.events import ElevatorOpened, ElevatorTried
from triplebill.games.post_office.rules.grading import card_for
from triplebill.games.post_office.rules.perks.choosing import make_offers
from triplebill.games.post_office.rules.rescue import take_everyone_up
from triplebill.games.post_office.rules.spawn import enter_floor
from triplebill.games.post_office.rules.state import Card, Player, World

CARD_READ = seconds(1.2)
"""Until then no button leaves the card, so that it is not skipped by accident."""
_CARD_SHOWN = seconds(12)
_TRIED_WITHIN = 2
"""Steps."""
_LEAVES_THE_CARD = Action.FIRE, Action.CONFIRM
HOLDS_FIRE = seconds(0.4)
"""On arrival, so that the press that left the elevator fires no shot."""


def open_elevator(world: World) -> None:
    plan = world.plan
    for cell in plan.elevator_cells:
        world.floor.grid.put(cell, 0)
    world.emit(ElevatorOpened(plan.elevator.x, plan.elevator.y))


def check_elevator(world: World) -> None:
    """The first player to step into the open elevator takes everyone up."""
    floor, plan = world.floor, world.plan
    for player in world.players:
        if player.down:
            continue
        if not floor.boss and player.cell in plan.elevator_cells:
            _clear_floor(world)
            return
        if floor.boss and not floor.elevator_tried and _at_the_doors(world, player):
            floor.elevator_tried = True
            world.emit(ElevatorTried(plan.elevator.x, plan.elevator.y))


def ride_elevator(world: World, card: Card, inputs: Inputs) -> None:
    card.age += 1
    pressed = any(
        not (inputs[player.seat].held - player.held).isdisjoint(_LEAVES_THE_CARD) for player in world.players
    )
    leaving = card.age >= _CARD_SHOWN or (pressed and card.age >= CARD_READ)
    if leaving and (above := world.plan_above):
        enter_floor(world, above)
        make_offers(world, world.in_play)
        for player in world.players:
            player.safe, player.reloading = 0, HOLDS_FIRE


def _at_the_doors(world: World, player: Player) -> bool:
    if player.distance_to(world.plan.elevator) > tiles(_TRIED_WITHIN + 2):
        return False
    return player.cell in distances(world.floor.grid, world.plan.elevator_cells, _TRIED_WITHIN)


def _clear_floor(world: World) -> None:
    floor = world.floor
    floor.card = card = card_for(floor, world.plan)
    floor.shots = []
    take_everyone_up(world)
    world.score += card.time_bonus + card.accuracy_bonus + card.mercy_bonus + card.job_bonus
    world.emit(LevelCleared(world.level))
    if world.content.above(world.level) is None:
        world.outcome = "won"
