"""One tick of the game."""

from collections.abc import Callable, Mapping

from triplebill.engine.sim.actions import Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event, LevelStarted
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules import boss, innocents, soldiers
from triplebill.games.post_office.rules.doors import close_doors
from triplebill.games.post_office.rules.elevator import check_elevator, open_elevator, ride_elevator
from triplebill.games.post_office.rules.explosions import burn_fuses
from triplebill.games.post_office.rules.lives import lose_lives, wait_to_respawn
from triplebill.games.post_office.rules.lobs import age_zones
from triplebill.games.post_office.rules.movement import jostle
from triplebill.games.post_office.rules.pickups import collect_pickups
from triplebill.games.post_office.rules.player import control
from triplebill.games.post_office.rules.screen import mark_seen, near_a_screen
from triplebill.games.post_office.rules.shots import fly_shots
from triplebill.games.post_office.rules.spawn import retry_floor
from triplebill.games.post_office.rules.state import Body, Enemy, Item, World

MINDS: Mapping[BodyKind, Callable[[World, Enemy], None]] = dict.fromkeys(ENEMIES, soldiers.think)
"""What each kind of enemy does in a tick."""
_WAKES_WITHIN = tiles(5)
"""Beyond the screen's edge. Further off, whoever is calm stands still."""
_DOORS_CLOSE_EVERY = seconds(1 / 3)
_MAP_GROWS_EVERY = seconds(0.1)


def step(world: World, inputs: Inputs) -> list[Event]:
    if world.outcome == "lost" and any(actions.retry for actions in inputs):
        retry_floor(world)
    if world.outcome == "playing":
        if world.floor.card:
            ride_elevator(world, world.floor.card, inputs)
        else:
            _play(world, inputs)
        for player in world.players:
            player.held = inputs[player.seat].held
    return world.take_events()


def _play(world: World, inputs: Inputs) -> None:
    floor = world.floor
    if floor.tally.ticks == 0:
        world.emit(LevelStarted(world.level))
    floor.tally.ticks += 1
    for player in world.players:
        if player.down:
            wait_to_respawn(world, player)
        else:
            control(world, player, inputs[player.seat])
            collect_pickups(world, player)
    jostle(world, _think(world))
    fly_shots(world)
    age_zones(world)
    burn_fuses(world)
    if floor.tally.ticks % _DOORS_CLOSE_EVERY == 0:
        close_doors(world)
    if floor.tally.ticks % _MAP_GROWS_EVERY == 0:
        for player in world.players:
            mark_seen(floor, player)
    _remove_the_beaten(world)
    lose_lives(world)
    check_elevator(world)


def _think(world: World) -> list[Body]:
    """Lets everyone think who is near or already roused, and returns those on the move."""
    floor, calm = world.floor, EnemyMode.GUARDING
    near = near_a_screen(world.players, _WAKES_WITHIN)
    awake: list[Body] = [player for player in world.players if player.health]
    for enemy in floor.enemies:
        if enemy.health and (enemy.lead or enemy.mode is not calm or near(enemy)):
            MINDS[enemy.kind](world, enemy)
            awake.append(enemy)
    for innocent in floor.innocents:
        if innocent.health and near(innocent):
            innocents.think(world, innocent)
            awake.append(innocent)
    if floor.boss and floor.boss.health:
        boss.think(world, floor.boss)
        awake.append(floor.boss)
    return awake


def _remove_the_beaten(world: World) -> None:
    floor = world.floor
    for enemy in [each for each in floor.enemies if not each.health]:
        floor.enemies.remove(enemy)
        if world.rng.happens(ENEMIES[enemy.kind].drop_chance):
            floor.items.append(Item(enemy.x, enemy.y, kind=ENEMIES[enemy.kind].drop))
    floor.innocents = [innocent for innocent in floor.innocents if innocent.health]
    if floor.boss and not floor.boss.health:
        floor.shots = [shot for shot in floor.shots if shot.attacker.id != floor.boss.id]
        floor.zones = [zone for zone in floor.zones if zone.attacker.id != floor.boss.id]
        floor.boss = None
        open_elevator(world)
