"""How a fight is won or lost, and what is left of it afterwards."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.events import LevelCleared
from triplebill.games.zombie_wizards.content.effects import EFFECTS
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.rules.damage import heal
from triplebill.games.zombie_wizards.rules.events import Crumbled, Dispelled, Entered, Lost, SideFightWon
from triplebill.games.zombie_wizards.rules.formation import has_overrun
from triplebill.games.zombie_wizards.rules.manoeuvres import call_next_wave
from triplebill.games.zombie_wizards.rules.offers import lay_out_offers
from triplebill.games.zombie_wizards.rules.rescue import HEALTH_AFTER_A_FIGHT, get_up, update_fallen
from triplebill.games.zombie_wizards.rules.state import World

_POINTS_FOR_HEALTH = 20
"""For each point of health that is left when a chamber is cleared."""
_BOWL_HEALS = 6


def judge_fight(world: World) -> None:
    """A defeat comes first: whoever falls on the same tick as the last wizard has still fallen."""
    room = world.room
    room.defeat = _defeat(world)
    if room.defeat:
        for player in world.players:
            player.is_down = True
        world.outcome = "lost"
        world.emit(Lost(room.defeat))
        return
    update_fallen(world)
    if room.boss:
        if room.boss.health <= THIRDS:
            end_fight(world, Scene.BITE)
    elif all(it.is_decoy for it in room.wizards) and not room.formation.to_come and not call_next_wave(world):
        _win_fight(world)


def _win_fight(world: World) -> None:
    room = world.room
    world.emit(SideFightWon() if room.side_room else LevelCleared(world.level))
    end_fight(world, Scene.CLEARED)
    if room.side_room:
        lay_out_offers(world)
    else:
        world.score += clearing_bonus(world)
    if world.content.below(world.level):
        room.doors = world.ways_on()
    for player in world.players:
        if player.has(Relic.BOWL):
            heal(world, player, _BOWL_HEALS)


def clearing_bonus(world: World) -> int:
    return _POINTS_FOR_HEALTH * total(player.health // THIRDS for player in world.players)


def end_fight(world: World, scene: Scene) -> None:
    """Nothing harmful outlives a fight, and whoever fell in it gets up."""
    room = world.room
    for decoy in room.wizards:
        world.emit(Dispelled(decoy.x, decoy.y))
    for block in room.blocks:
        world.emit(Crumbled(block.x, block.y, block.kind))
    room.scene, room.ticks, room.bat = scene, 0, None
    room.wizards, room.allies, room.shots, room.zones, room.blocks = [], [], [], [], []
    for player in world.players:
        player.effects = {it: left for it, left in player.effects.items() if EFFECTS[it].outlasts_fight}
        if player.is_down:
            get_up(player, HEALTH_AFTER_A_FIGHT)
        if room.boss:
            player.dx = player.dy = 0
    if room.boss:
        room.boss.effects, room.boss.casting, room.boss.shield, room.boss.ward = {}, None, 0, 0
    world.emit(Entered(scene))


def _defeat(world: World) -> Defeat | None:
    if all(player.health <= 0 for player in world.players):
        return Defeat.SLAIN
    if world.room.boss and world.room.boss.donny.health <= 0:
        return Defeat.DONNY_FAINTED
    return Defeat.OVERRUN if has_overrun(world) else None
