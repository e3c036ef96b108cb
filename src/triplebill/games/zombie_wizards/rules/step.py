"""One tick of the game."""

from triplebill.engine.sim.actions import NOTHING, Inputs
from triplebill.engine.sim.events import Event, LevelStarted
from triplebill.games.zombie_wizards.content.actions import Action, actions_in
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.rules import descent, finale, formation, grandmaster, wizards
from triplebill.games.zombie_wizards.rules.allies import update_allies
from triplebill.games.zombie_wizards.rules.effects import update_effects
from triplebill.games.zombie_wizards.rules.events import SideFightBegan
from triplebill.games.zombie_wizards.rules.loot import update_loot
from triplebill.games.zombie_wizards.rules.manoeuvres import update_manoeuvres
from triplebill.games.zombie_wizards.rules.menus import time_passes, update_menus
from triplebill.games.zombie_wizards.rules.orb import update_orb
from triplebill.games.zombie_wizards.rules.outcome import judge_fight
from triplebill.games.zombie_wizards.rules.player import control, fresh_presses
from triplebill.games.zombie_wizards.rules.relics import update_relics
from triplebill.games.zombie_wizards.rules.shots import update_shots
from triplebill.games.zombie_wizards.rules.side_rooms import update_side_room
from triplebill.games.zombie_wizards.rules.spawn import retry
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.rules.zones import update_zones


def step(world: World, inputs: Inputs) -> list[Event]:
    if world.outcome == "lost" and any(actions.retry for actions in inputs):
        retry(world)
    if world.outcome == "playing":
        busy = [it.seat for it in world.players if it.is_reading]
        update_menus(world, inputs)
        if time_passes(world):
            world.room.ticks += 1
            busy += [it.seat for it in world.players if it.wheel or it.is_reading]
            _play_scene(world, tuple(NOTHING if seat in busy else it for seat, it in enumerate(inputs)))
        for player in world.players:
            player.held = actions_in(inputs[player.seat].held)
    return world.take_events()


def _play_scene(world: World, inputs: Inputs) -> None:
    match world.room.scene:
        case Scene.FIGHT:
            _move_enemies(world)
            _move_the_rest(world, inputs)
            update_orb(world)
            judge_fight(world)
        case Scene.CLEARED:
            _move_the_rest(world, inputs)
            update_orb(world)
            descent.take_a_door(world)
        case Scene.SIDE_ROOM:
            loot_before = len(world.room.loot)
            _move_the_rest(world, inputs)
            update_side_room(world, loot_before)
            descent.take_a_door(world)
        case Scene.MAP:
            skip = any(Action.FIRE in fresh_presses(player, inputs[player.seat]) for player in world.players)
            descent.read_map(world, skip=skip)
        case Scene.BITE:
            finale.play_bite(world)
        case Scene.REUNION:
            finale.play_reunion(world)


def _move_enemies(world: World) -> None:
    room = world.room
    if room.ticks == 1:
        world.emit(SideFightBegan() if room.side_room else LevelStarted(world.level))
        wizards.bind_players(world)
    for foe in room.foes():
        if foe.effects:
            update_effects(world, foe)
    formation.march(world)
    update_manoeuvres(world)
    wizards.update_wizards(world)
    if room.boss:
        update_effects(world, room.boss.donny)
        grandmaster.update_grandmaster(world, room.boss)


def _move_the_rest(world: World, inputs: Inputs) -> None:
    for player in world.standing():
        update_effects(world, player)
        control(world, player, inputs[player.seat])
    update_allies(world)
    update_shots(world)
    update_zones(world)
    update_relics(world)
    update_loot(world)
