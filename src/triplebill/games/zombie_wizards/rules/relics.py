"""The relics that act by themselves, or in answer to a dash, a death or a blow.

Those that change a shot are in `weapons.py` and `shots.py`. Those that change a price are in `inventory.py`.
"""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import UP
from triplebill.games.zombie_wizards.content.effects import BURN, SOAK, Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Collected, Rained, Struck
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spawn import spawn_ally
from triplebill.games.zombie_wizards.rules.state import Death, Player, World
from triplebill.games.zombie_wizards.rules.weapons import loose

_SPURS = -10, 0, 10
_TOY_LASTS = seconds(1.2)
_THORNS = -14, 0, 14
_NET_REACH, _NET_MANA = 44, 15
_RAINS_EVERY, _RAIN_REACH = seconds(7), 170
_SOUL_MANA = 8
_TINDER_REACH = 130


def on_dash(world: World, player: Player) -> None:
    if player.has(Relic.SPURS):
        for turn in _SPURS:
            loose(world, player, Weapon.RIFLE, UP + turn)
    if player.has(Relic.SQUEAKY_TOY):
        spawn_ally(world, ActorKind.DECOY, player.seat, (player.x, player.y), _TOY_LASTS)


def update_relics(world: World) -> None:
    room = world.room
    for player in world.standing():
        if player.inventory.relics:
            _act(world, player)
        player.shield_was_struck = False
    if room.deaths:
        deaths, room.deaths = room.deaths, []
        for death in deaths:
            _answer_death(world, world.players[death.seat], death)


def _act(world: World, player: Player) -> None:
    room = world.room
    if player.shield_was_struck and player.has(Relic.THORNS):
        for turn in _THORNS:
            launch(world, player, Missile.THRALL_BOLT, UP + turn)
    if Effect.DASHING in player.effects and player.has(Relic.NET):
        for shot in room.shots:
            is_bolt = not (shot.friendly or shot.spent) and MISSILES[shot.missile].ordinary
            if is_bolt and math.hypot(shot.x - player.x, shot.y - player.y) < _NET_REACH:
                shot.spent = True
                player.gain_mana(_NET_MANA)
                world.emit(Collected(shot.x, shot.y, player.seat, Pickup.MANA))
    if room.ticks % _RAINS_EVERY == 0 and player.has(Relic.RAIN_CLOUD):
        for foe in room.foes():
            if abs(foe.x - player.x) < _RAIN_REACH:
                afflict(world, foe, SOAK, player.seat)
                world.emit(Rained(foe.x, foe.y))


def _answer_death(world: World, player: Player, death: Death) -> None:
    if player.has(Relic.SOUL_JAR):
        player.gain_mana(_SOUL_MANA)
    if player.has(Relic.WISHBONE):
        for angle in (0, 180):
            bone = launch(world, player, Missile.BONE, angle)
            bone.x, bone.y = death.x, death.y
    if death.was_burning and player.has(Relic.TINDERBOX):
        world.emit(Struck(death.x, death.y, Missile.PLAYER_FIREBALL, _TINDER_REACH))
        for wizard in world.room.wizards:
            if math.hypot(wizard.x - death.x, wizard.y - death.y) < _TINDER_REACH:
                afflict(world, wizard, BURN, player.seat)
