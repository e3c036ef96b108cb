"""Donny's bite, and the reunion. Nobody can be hurt in either."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage, LevelCleared
from triplebill.games.zombie_wizards.content.grandmaster import POINTS
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.rules.events import Slain
from triplebill.games.zombie_wizards.rules.outcome import end_fight
from triplebill.games.zombie_wizards.rules.state import World

BITE_LANDS = seconds(1.8)
BITE_ENDS = seconds(4.2)
REUNION_ENDS = seconds(5)


def play_bite(world: World) -> None:
    room = world.room
    if room.ticks == BITE_LANDS and (boss := room.boss):
        boss.health = 0
        world.score += POINTS
        world.emit(
            Damage(
                boss.x,
                boss.y,
                who=boss.id,
                source=boss.donny.kind,
                target=boss.kind,
                amount=1,
                cause=Cause.BITE,
            )
        )
        world.emit(Slain(boss.x, boss.y, boss.id, boss.kind, Cause.BITE, POINTS))
    if room.ticks >= BITE_ENDS:
        world.emit(LevelCleared(world.level))
        end_fight(world, Scene.REUNION)


def play_reunion(world: World) -> None:
    if world.room.ticks >= REUNION_ENDS:
        world.outcome = "won"
