"""One tick of the game, and the climb from floor to floor."""

from copy import deepcopy

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event, LevelCleared, LevelStarted
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.rules import boss, innocents, soldiers
from triplebill.games.post_office.rules.arrival import populated, put_at_start, retry
from triplebill.games.post_office.rules.courier import control
from triplebill.games.post_office.rules.events import ElevatorOpened, LifeLost, Respawned
from triplebill.games.post_office.rules.grading import card_for
from triplebill.games.post_office.rules.pickups import collect_pickups
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fly_shots
from triplebill.games.post_office.rules.walking import close_doors, jostle
from triplebill.games.post_office.rules.world import FULL_HEALTH, Body, Card, Pickup, World
from triplebill.games.post_office.rules.wreckage import burn_fuses

SAFETY = seconds(2)
CARD_READ = seconds(1.2)
"""Until then fire does nothing, so that the card is not skipped by accident."""
_CARD_SHOWN = seconds(12)
_DOWN = seconds(1.2)
_STIRS_WITHIN = tiles(5)
"""Beyond the screen's edge. Further off, whoever is calm stands still."""
_DROPS_AMMO = 0.28
_DOORS_CLOSE_EVERY = seconds(1 / 3)


def step(world: World, inputs: Inputs) -> list[Event]:
    [actions] = inputs
    if world.outcome == "lost" and actions.retry:
        retry(world)
    if world.outcome == "playing":
        if world.floor.card:
            _ride(world, world.floor.card, actions)
        else:
            _play(world, actions)
        world.player.held = actions.held
    return world.take_events()


def _play(world: World, actions: Actions) -> None:
    player, floor = world.player, world.floor
    if floor.tally.ticks == 0:
        world.arrived, world.score_on_arrival = deepcopy(player), world.score
        world.emit(LevelStarted(world.level))
    floor.tally.ticks += 1
    if player.down:
        _get_up(world)
    else:
        control(world, actions)
        collect_pickups(world)
    jostle(world, _stir(world))
    fly_shots(world)
    burn_fuses(world)
    if floor.tally.ticks % _DOORS_CLOSE_EVERY == 0:
        close_doors(world)
    _clear_away_the_beaten(world)
    if player.health == 0 and not player.down:
        _lose_life(world)
    elif _in_elevator(world):
        _clear_floor(world)


def _stir(world: World) -> list[Body]:
    """Lets everyone think who is near or already roused, and returns those on the move."""
    player, floor = world.player, world.floor
    awake: list[Body] = [player] if player.health else []
    for soldier in floor.soldiers:
        roused = soldier.lead or soldier.mode != "guarding"
        if soldier.health and (roused or on_screen(player, soldier, _STIRS_WITHIN)):
            soldiers.think(world, soldier)
            awake.append(soldier)
    for innocent in floor.innocents:
        if innocent.health and on_screen(player, innocent, _STIRS_WITHIN):
            innocents.think(world, innocent)
            awake.append(innocent)
    if floor.boss and floor.boss.health:
        boss.think(world, floor.boss)
        awake.append(floor.boss)
    return awake


def _clear_away_the_beaten(world: World) -> None:
    floor = world.floor
    for soldier in floor.soldiers:
        if not soldier.health and world.chance.happens(_DROPS_AMMO):
            floor.pickups.append(Pickup(soldier.x, soldier.y, kind="handgun-ammo"))
    floor.soldiers = [soldier for soldier in floor.soldiers if soldier.health]
    floor.innocents = [innocent for innocent in floor.innocents if innocent.health]
    if floor.boss and not floor.boss.health:
        floor.boss = None
        floor.shots = [shot for shot in floor.shots if shot.source != "boss"]
        floor.zones = []
        for cell in world.plan.elevator_cells:
            if not world.plan.wall_at(*cell):
                floor.grid.put(cell, 0)
        world.emit(ElevatorOpened(world.plan.elevator.x, world.plan.elevator.y))


def _lose_life(world: World) -> None:
    player, floor = world.player, world.floor
    player.lives -= 1
    player.down = _DOWN
    floor.tally.lives_lost += 1
    world.emit(LifeLost(player.x, player.y, player.lives))
    if floor.boss:
        boss.stand_down(floor.boss)
    if not player.lives:
        world.outcome = "lost"


def _get_up(world: World) -> None:
    player, floor = world.player, world.floor
    player.down -= 1
    if not player.down:
        player.health, player.safe = FULL_HEALTH, SAFETY
        floor.shots, floor.zones = [], []
        put_at_start(world)
        world.emit(Respawned(player.x, player.y))


def _in_elevator(world: World) -> bool:
    return not world.floor.boss and not world.player.down and world.player.cell in world.plan.elevator_cells


def _clear_floor(world: World) -> None:
    floor = world.floor
    floor.card = card = card_for(floor.tally, len(world.plan.innocents))
    floor.shots = []
    world.score += card.time_bonus + card.accuracy_bonus + card.mercy_bonus
    world.emit(LevelCleared(world.level))
    if len(world.plans) == 1:
        world.outcome = "won"


def _ride(world: World, card: Card, actions: Actions) -> None:
    card.age += 1
    pressed = not (actions.held - world.player.held).isdisjoint(("fire", "confirm"))
    if card.age >= _CARD_SHOWN or (pressed and card.age >= CARD_READ):
        del world.plans[0]
        world.floor = populated(world.plan)
        world.player.safe = 0
        put_at_start(world)
        world.player.reloading = seconds(0.4)  # The press that left the card fires no shot.
