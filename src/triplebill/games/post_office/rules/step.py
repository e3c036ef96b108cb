"""One tick of the game."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import TypeVar

from triplebill.engine.sim.actions import Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event, LevelStarted
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.modes import EnemyMode, InnocentMode
from triplebill.games.post_office.rules import enemies, innocents
from triplebill.games.post_office.rules.bosses import mind as bosses
from triplebill.games.post_office.rules.bosses.arena import restock
from triplebill.games.post_office.rules.doors import close_doors
from triplebill.games.post_office.rules.elevator import check_elevator, open_elevator, ride_elevator
from triplebill.games.post_office.rules.explosions import burn_fuses
from triplebill.games.post_office.rules.jobs import check_jobs
from triplebill.games.post_office.rules.lives import lie_down, lose_lives
from triplebill.games.post_office.rules.lobs import age_zones
from triplebill.games.post_office.rules.mechanics.carts import roll_carts
from triplebill.games.post_office.rules.mechanics.channels import restore_power
from triplebill.games.post_office.rules.mechanics.searchlights import sweep_searchlights
from triplebill.games.post_office.rules.mechanics.timers import run_timers
from triplebill.games.post_office.rules.mechanics.underfoot import tread
from triplebill.games.post_office.rules.movement import SEARCHES_A_TICK, jostle
from triplebill.games.post_office.rules.perks.aftermath import on_defeat, pop_bubble_wrap, slam, throw_a_mug
from triplebill.games.post_office.rules.perks.choosing import choose_perks
from triplebill.games.post_office.rules.pickups import collect_pickups
from triplebill.games.post_office.rules.player import control
from triplebill.games.post_office.rules.scoring import drain_multiplier
from triplebill.games.post_office.rules.screen import mark_seen, near_the_screen
from triplebill.games.post_office.rules.shots import fly_shots
from triplebill.games.post_office.rules.spawn import retry_floor
from triplebill.games.post_office.rules.state import Body, Enemy, Item, Npc, World
from triplebill.games.post_office.rules.together import keep_together
from triplebill.games.post_office.rules.waves import run_waves

_WAKES_WITHIN = tiles(5)
"""Beyond the screen's edge. Further off, whoever is calm stands still."""
_MOST_AWAKE = 64
"""Of the army, and again of the staff. In a larger crowd, only the nearest think."""
_MOST_AFTERMATHS = 6
"""Defeats in one tick that set off perks, so that no crowd goes up all at once."""
_CALM = EnemyMode.GUARDING, EnemyMode.LURKING, EnemyMode.SWITCHED_OFF
_DOORS_CLOSE_EVERY = seconds(1 / 3)
_MAP_GROWS_EVERY = seconds(0.1)
_Npc = TypeVar("_Npc", bound=Npc)


def step(world: World, inputs: Inputs) -> list[Event]:
    if world.outcome == "lost" and any(actions.retry for actions in inputs):
        retry_floor(world)
    if world.outcome == "playing":
        if world.floor.card:
            ride_elevator(world, world.floor.card, inputs)
        elif world.floor.offers:
            choose_perks(world, inputs)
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
    floor.searches_left = SEARCHES_A_TICK
    world.begin_tick()
    standing = world.standing
    lie_down(world)
    before = [(player.x, player.y) for player in world.players]
    for player in standing:
        control(world, player, inputs[player.seat])
        collect_pickups(world, player)
        drain_multiplier(world, player)
    awake = _think(world)
    jostle(world, awake)
    _run_the_scenery(world, awake)
    fly_shots(world)
    age_zones(world)
    for player in world.players:
        pop_bubble_wrap(world, player)
    keep_together(world, before)
    if floor.tally.ticks % _MAP_GROWS_EVERY == 0:
        mark_seen(world)
    _remove_the_beaten(world)
    lose_lives(world)
    run_waves(world)
    check_jobs(world)
    check_elevator(world)


def _think(world: World) -> list[Body]:
    """Lets everyone think who is near or already roused, and returns those on the move."""
    floor, near = world.floor, near_the_screen(world.middle, _WAKES_WITHIN)
    awake: list[Body] = [player for player in world.players if player.health]
    if floor.boss and floor.boss.health:
        bosses.think(world, floor.boss)
        awake.append(floor.boss)
    army = [each for each in floor.enemies if each.lead or each.mode not in _CALM or near(each)]
    for enemy in _nearest(world, army):
        if enemy.health:
            enemies.think(world, enemy)
            if enemy.flung:
                slam(world, enemy)
            awake.append(enemy)
    staff = [each for each in floor.innocents if each.mode is InnocentMode.FOLLOWING or near(each)]
    for innocent in _nearest(world, staff):
        if innocent.health:
            innocents.think(world, innocent)
            throw_a_mug(world, innocent)
            awake.append(innocent)
    return awake


def _nearest(world: World, npcs: list[_Npc]) -> list[_Npc]:
    """Each player has a share of those who may be awake."""
    if len(npcs) <= _MOST_AWAKE:
        return npcs
    share = _MOST_AWAKE // len(world.players)
    chosen = (npc for player in world.players for npc in nsmallest(share, npcs, key=player.distance_to))
    return list({npc.id: npc for npc in chosen}.values())


def _run_the_scenery(world: World, awake: Sequence[Body]) -> None:
    tread(world, awake)
    roll_carts(world, awake)
    sweep_searchlights(world)
    run_timers(world)
    burn_fuses(world)
    restore_power(world)
    restock(world)
    if world.floor.tally.ticks % _DOORS_CLOSE_EVERY == 0:
        close_doors(world)


def _remove_the_beaten(world: World) -> None:
    floor = world.floor
    aftermaths = 0
    while beaten := [enemy for enemy in floor.enemies if not enemy.health]:  # One defeat may lead to another.
        floor.enemies = [enemy for enemy in floor.enemies if enemy.health]
        for enemy in beaten:
            _drop_loot(world, enemy)
            if (aftermaths := aftermaths + 1) <= _MOST_AFTERMATHS:
                on_defeat(world, enemy)
    floor.innocents = [innocent for innocent in floor.innocents if innocent.health]
    if floor.boss and not floor.boss.health:
        floor.shots = [shot for shot in floor.shots if shot.attacker.id != floor.boss.id]
        floor.zones = [zone for zone in floor.zones if zone.attacker.id != floor.boss.id]
        floor.boss, floor.used_up = None, []
        open_elevator(world)


def _drop_loot(world: World, enemy: Enemy) -> None:
    """An alarm's reinforcements leave nothing by chance."""
    floor, placed = world.floor, world.plan.enemies[enemy.placed]
    if enemy.carries:
        floor.items.append(Item(enemy.x, enemy.y, kind=enemy.carries, origin=placed.cell))
    elif placed.wave not in floor.called and world.rng.happens(enemy.spec.drop_chance):
        floor.items.append(Item(enemy.x, enemy.y, kind=enemy.spec.drop))
