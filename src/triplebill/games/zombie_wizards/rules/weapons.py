"""Firing a weapon, with all that relics do to it."""

from collections.abc import Sequence

from triplebill.games.zombie_wizards.content.arena import UP
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.rules.events import Fired
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.state import Player, World

_TRIDENT_EVERY, _TRIDENT = 3, (-7, 0, 7)
_BUCKSHOT = (-13, -9, -4, 0, 4, 9, 13)
_CHOKE = 0.4
_LODESTONE_HOMING = 0.7
_HASTE = 1.5


def fire(world: World, player: Player) -> None:
    weapon = player.inventory.weapon
    player.shots_fired += 1
    for turn in _fan(player, weapon):
        loose(world, player, weapon, UP + turn)
    reload = WEAPONS[weapon].reload
    player.reload = round(reload / _HASTE) if Effect.HASTY in player.effects else reload
    world.emit(Fired(player.x, player.y, player.id, SCHOOLS[player.inventory.school].bullet, weapon))


def loose(world: World, player: Player, weapon: Weapon, angle: float) -> None:
    """One pellet, of the school in use."""
    spec, homing = WEAPONS[weapon], _LODESTONE_HOMING if player.has(Relic.LODESTONE) else 0
    shot = launch(world, player, SCHOOLS[player.inventory.school].bullet, angle, homing)
    shot.weapon, shot.power, shot.bounces = weapon, spec.power, player.has(Relic.RUBBER_BONE)
    shot.pierces = spec.pierces + player.has(Relic.SILVER_TIP)


def reload(player: Player) -> None:
    """One tick of it."""
    winding = player.still_for and player.inventory.weapon is Weapon.CROSSBOW and player.has(Relic.WINDLASS)
    player.reload = max(0, player.reload - (2 if winding else 1))


def _fan(player: Player, weapon: Weapon) -> Sequence[float]:
    if weapon is Weapon.RIFLE and player.has(Relic.TRIDENT) and player.shots_fired % _TRIDENT_EVERY == 0:
        return _TRIDENT
    if weapon is not Weapon.SCATTERGUN:
        return WEAPONS[weapon].fan
    fan = _BUCKSHOT if player.has(Relic.BUCKSHOT) else WEAPONS[weapon].fan
    return [turn * _CHOKE for turn in fan] if player.has(Relic.CHOKE) else fan
