"""Those whom a player has called up. A thrall fights, and a decoy only stands there, unless a master's."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content.arena import UP
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.player import SPEED
from triplebill.games.zombie_wizards.rules.effects import update_effects
from triplebill.games.zombie_wizards.rules.events import Fired, Teleported
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.state import Ally, World

_THRALL_SPEED = SPEED / 2
_ELBOW_ROOM = 50
_THRALL_FIRES_EVERY = seconds(0.7)


def update_allies(world: World) -> None:
    room = world.room
    for ally in room.allies:
        update_effects(world, ally)
        if ally.health <= 0 or Effect.FADING not in ally.effects:
            room.allies = [other for other in room.allies if other is not ally]
            world.emit(Teleported(ally.x, ally.y, ally.x, ally.y))
        elif ally.shoots and room.wizards:
            _fight(world, ally)


def _fight(world: World, thrall: Ally) -> None:
    """He sidles under the nearest wizard, unless another is in his way. He never risks hitting Donny."""
    gap = min((wizard.x - thrall.x for wizard in world.room.wizards), key=abs)
    others = (it.x - thrall.x for it in world.room.allies if it.shoots and it is not thrall)
    if not any(abs(apart) < _ELBOW_ROOM and apart * gap > 0 for apart in others):
        thrall.x += clamp(gap, -_THRALL_SPEED, _THRALL_SPEED)
    if thrall.effects[Effect.FADING] % _THRALL_FIRES_EVERY == 0 and not world.room.exposed_donny():
        launch(world, thrall, Missile.THRALL_BOLT, UP)
        world.emit(Fired(thrall.x, thrall.y, thrall.id, Missile.THRALL_BOLT))
