"""The army's minds. Each kind has the modes of `mind`, with its own way to chase, wind up and attack."""

from collections.abc import Mapping

from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.modes import HELPLESS
from triplebill.games.post_office.rules.enemies import (
    dogs,
    drones,
    riot_guards,
    snipers,
    soldiers,
    supervisors,
    turrets,
)
from triplebill.games.post_office.rules.enemies.mind import SHARED_MODES, Modes
from triplebill.games.post_office.rules.enemies.senses import is_glancing, look_for_players
from triplebill.games.post_office.rules.state import Enemy, World

MINDS: Mapping[BodyKind, Modes] = {
    BodyKind.SOLDIER: {**SHARED_MODES, **soldiers.MODES},
    BodyKind.RIOT_GUARD: {**SHARED_MODES, **riot_guards.MODES},
    BodyKind.GUARD_DOG: {**SHARED_MODES, **dogs.MODES},
    BodyKind.SUPERVISOR: {**SHARED_MODES, **supervisors.MODES},
    BodyKind.DRONE: {**SHARED_MODES, **drones.MODES},
    BodyKind.SNIPER: {**SHARED_MODES, **snipers.MODES},
    BodyKind.TURRET: {**SHARED_MODES, **turrets.MODES},
}


def think(world: World, enemy: Enemy) -> None:
    if enemy.stuck in HELPLESS:
        return
    if enemy.timer:
        enemy.timer -= 1
    if enemy.reloading:
        enemy.reloading -= 1
    if enemy.off_guard:
        enemy.off_guard -= 1
    if enemy.kind is BodyKind.TURRET:
        turrets.heed_switch(world, enemy)
    if is_glancing(world, enemy):
        look_for_players(world, enemy)
    MINDS[enemy.kind][enemy.mode](world, enemy)
