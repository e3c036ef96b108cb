"""A ringing telephone draws the guards who cannot see a player, and gives away one who stands beside it."""

from heapq import nsmallest

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.devices import RINGS_FOR, Device
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.blows import Blow
from triplebill.games.post_office.rules.events import DeviceStruck, Rang
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.state import DeviceState, Enemy, World, place_of

HEARD_WITHIN = tiles(9)
_ANSWERED_BY = 3
_ANSWERS_FOR = seconds(8)
_RINGS_EVERY = seconds(1)
_GIVES_AWAY_WITHIN = tiles(2)
_WILLING = EnemyMode.GUARDING, EnemyMode.LOOKING, EnemyMode.SEARCHING, EnemyMode.STARTLED


def set_ringing(world: World, telephone: DeviceState, blow: Blow) -> None:
    if telephone.timer:
        return
    telephone.timer = RINGS_FOR
    world.emit(DeviceStruck(telephone.x, telephone.y, Device.TELEPHONE, blow.angle))
    world.emit(Rang(telephone.x, telephone.y))
    near = (
        npc for npc in world.npcs_near(telephone, HEARD_WITHIN) if telephone.distance_to(npc) <= HEARD_WITHIN
    )
    willing = (npc for npc in near if isinstance(npc, Enemy) and _would_answer(npc))
    for enemy in nsmallest(_ANSWERED_BY, willing, key=telephone.distance_to):
        enemy.become(EnemyMode.ANSWERING, _ANSWERS_FOR)
        enemy.errand, enemy.lead, enemy.sees_target = telephone.cell, None, False


def ring(world: World, telephone: DeviceState) -> None:
    if not telephone.timer or telephone.timer % _RINGS_EVERY:
        return
    world.emit(Rang(telephone.x, telephone.y))
    for player in world.players:
        if player.health and telephone.distance_to(player) < _GIVES_AWAY_WITHIN:
            make_noise(world, player, HEARD_WITHIN)
            for enemy in world.floor.enemies:
                if enemy.errand == telephone.cell:
                    enemy.lead = place_of(player)


def _would_answer(enemy: Enemy) -> bool:
    return enemy.mode in _WILLING and enemy.spec.speed > 0 and not enemy.spec.flies
