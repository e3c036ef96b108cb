"""One tick of the game."""

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.events import Event, LevelCleared, LevelStarted
from triplebill.games.zombie_wizards.rules import descent, formation, grandmaster, wizards
from triplebill.games.zombie_wizards.rules.arrival import retry
from triplebill.games.zombie_wizards.rules.effects import wear_off
from triplebill.games.zombie_wizards.rules.events import Crumbled, Entered, Lost, Slain
from triplebill.games.zombie_wizards.rules.hero import control, lead_allies
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.loot import gather_loot, tend_orb
from triplebill.games.zombie_wizards.rules.shots import fly_shots
from triplebill.games.zombie_wizards.rules.spells.book import cast
from triplebill.games.zombie_wizards.rules.world import Scene, World
from triplebill.games.zombie_wizards.rules.zones import run_zones

_CLEARING_POINTS = 20
"""For each point of health that the player has left."""


def step(world: World, inputs: Inputs) -> list[Event]:
    [actions] = inputs
    if world.outcome == "lost" and actions.retry:
        retry(world)
    if world.outcome == "playing":
        world.room.ticks += 1
        _play_scene(world, actions)
        world.player.held = tuple(sorted(actions.held))
    return world.take_events()


def _play_scene(world: World, actions: Actions) -> None:
    room = world.room
    match room.scene:
        case "fight":
            _fight(world, actions)
        case "cleared":
            _roam(world, actions)
            tend_orb(world)
            descent.take_a_door(world)
        case "chest" | "shrine" | "hoard":
            _roam(world, actions)
            descent.explore(world)
        case "map":
            descent.read_map(world, skip="fire" in actions.held and "fire" not in world.player.held)
        case "bite":
            assert room.boss
            grandmaster.be_bitten(world, room.boss)
            if room.ticks >= grandmaster.BITE_ENDS:
                world.emit(LevelCleared(world.level))
                _end_fight(world, "reunion")
        case "reunion":
            if room.ticks >= grandmaster.REUNION:
                world.outcome = "won"


def _roam(world: World, actions: Actions) -> None:
    wear_off(world, world.player)
    control(world, actions)
    lead_allies(world)
    fly_shots(world)
    run_zones(world)
    gather_loot(world)


def _fight(world: World, actions: Actions) -> None:
    room = world.room
    if room.ticks == 1:
        world.emit(LevelStarted(world.level))
        for wizard in room.wizards:
            if wizard.school == "dark":
                cast(world, wizard, "voodoo")
    for foe in room.foes():
        if foe.effects:
            wear_off(world, foe)
    formation.march(world)
    wizards.act(world)
    if room.boss:
        wear_off(world, room.boss.donny)
        grandmaster.fight(world, room.boss)
    _roam(world, actions)
    tend_orb(world)
    _judge(world)


def _judge(world: World) -> None:
    """A defeat comes first: whoever falls on the same tick as the last wizard has still fallen."""
    room = world.room
    if reason := _defeat(world):
        world.outcome = "lost"
        world.emit(Lost(reason))
    elif room.boss:
        if room.boss.health <= THIRDS:
            _end_fight(world, "bite")
    elif all(wizard.false for wizard in room.wizards):
        world.kit.score += world.player.health // THIRDS * _CLEARING_POINTS
        world.emit(LevelCleared(world.level))
        _end_fight(world, "cleared")
        descent.offer_doors(world)


def _defeat(world: World) -> str | None:
    if world.player.health <= 0:
        return "slain"
    if world.room.boss and world.room.boss.donny.health <= 0:
        return "donny-fainted"
    return "overrun" if formation.overrun(world) else None


def _end_fight(world: World, scene: Scene) -> None:
    """Nothing harmful outlives a fight."""
    room, player = world.room, world.player
    for wizard in room.wizards:
        world.emit(Slain(wizard.x, wizard.y, "time", "decoy", "fading", 0))
    for block in room.blocks:
        world.emit(Crumbled(block.x, block.y, block.kind))
    room.scene, room.ticks = scene, 0
    room.wizards, room.allies, room.shots, room.zones, room.blocks = [], [], [], [], []
    player.effects = {name: left for name, left in player.effects.items() if name == "mending"}
    if room.boss:
        room.boss.effects, room.boss.casting, room.boss.shield, room.boss.ward = {}, None, 0, 0
        player.dx = player.dy = 0
    world.emit(Entered(scene))
