"""Zombie Wizards, as the shell and the command line see it."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from triplebill.engine.game import Actor, BenchScene, Entrant, Game, Retry, usual_entrants
from triplebill.engine.save import SaveSpec
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.bots.player import CASUAL, EXPERT, RIFLE, Bot
from triplebill.games.zombie_wizards.controls import BINDINGS
from triplebill.games.zombie_wizards.rules.arrival import resume, start
from triplebill.games.zombie_wizards.rules.dungeon import step
from triplebill.games.zombie_wizards.rules.kit import FULL_HEALTH, THIRDS, Kit
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view.dungeon_view import DungeonView
from triplebill.games.zombie_wizards.view.story import INFO


def _points(thirds: int) -> float:
    return thirds / THIRDS if thirds % THIRDS else thirds // THIRDS


def _player(world: World, seat: int) -> dict[str, Any]:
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


def _capture(world: World) -> Kit | None:
    if world.outcome == "lost":
        return replace(world.carried_in, health=FULL_HEALTH, score=0)
    return world.carried_in if world.outcome == "playing" else None


def _resume(kit: Kit, setup: Setup) -> World:
    return resume(kit, setup.seed, setup.difficulty)


GAME = Game(
    name="zombie-wizards",
    info=INFO,
    bindings=BINDINGS,
    confirm="fire",
    state_type=World,
    content_type=None,
    demo_bot="expert",
    start=start,
    step=step,
    player=_player,
    actors=_actors,
    view=DungeonView,
    observe=observe,
    bots={"expert": partial(Bot, EXPERT), "casual": partial(Bot, CASUAL), "rifle": partial(Bot, RIFLE)},
    save=SaveSpec(schema=Kit, capture=_capture, resume=_resume, migrations={1: lambda state: state}),
    retry=Retry("Full health and what you carried in, but your score goes"),
    entrants=[*usual_entrants(retries=3), Entrant("rifle", level=5)],
    bench_scenes=[
        BenchScene("a full formation", level=6, bot="expert", after=0),
        BenchScene("the grandmaster", level=10, bot="expert", after=154),
    ],
)
