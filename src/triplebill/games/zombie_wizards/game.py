"""Zombie Wizards, as the shell and the command line see it."""

from functools import partial
from typing import Any

from triplebill.engine.game import Actor, Game, Saving
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.bots.player import CASUAL, EXPERT, RIFLE, Bot
from triplebill.games.zombie_wizards.controls import BINDINGS
from triplebill.games.zombie_wizards.rules.arrival import resume, retry, start
from triplebill.games.zombie_wizards.rules.dungeon import step
from triplebill.games.zombie_wizards.rules.kit import THIRDS, Kit
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view.billing import BILLING
from triplebill.games.zombie_wizards.view.dungeon_view import DungeonView


def _points(thirds: int) -> float:
    return thirds / THIRDS if thirds % THIRDS else thirds // THIRDS


def _player(world: World) -> dict[str, Any]:
    player, kit = world.player, world.kit
    return {
        "health": _points(player.health),
        "shield": _points(player.shield),
        "mana": int(player.mana),
        "potions": kit.potions,
        "charges": kit.charges,
        "weapon": kit.weapon,
        "school": kit.school,
        "learnt": list(kit.learnt),
        "x": player.x,
        "y": player.y,
    }


def _actors(world: World) -> list[Actor]:
    room = world.room
    bodies = [wizard for wizard in room.wizards if not wizard.false]
    everyone = [*bodies, room.boss, room.boss.donny] if room.boss else [*bodies]
    return [Actor(body.kind, _points(body.health), body.x, body.y) for body in everyone if body.health > 0]


ZOMBIE_WIZARDS = Game(
    name="zombie-wizards",
    billing=BILLING,
    bindings=BINDINGS,
    state_type=World,
    start=start,
    step=step,
    player=_player,
    actors=_actors,
    view=DungeonView,
    observe=observe,
    bots={"expert": partial(Bot, EXPERT), "casual": partial(Bot, CASUAL), "rifle": partial(Bot, RIFLE)},
    saving=Saving(
        Kit, lambda world: world.carried_in, lambda kit, setup: resume(kit, setup.seed, setup.difficulty)
    ),
    retry=retry,
)
