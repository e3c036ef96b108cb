"""Zombie Wizards, as the shell and the command line see it."""

from typing import Any

from triplebill.engine.game import Actor, BenchScene, Entrant, Game, Retry, usual_entrants
from triplebill.games.zombie_wizards.bindings import BINDINGS
from triplebill.games.zombie_wizards.bots import BOTS
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.chambers import Content
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.rules.spawn import start
from triplebill.games.zombie_wizards.rules.state import Body, World
from triplebill.games.zombie_wizards.rules.step import step
from triplebill.games.zombie_wizards.save import SAVE
from triplebill.games.zombie_wizards.view.story import INFO
from triplebill.games.zombie_wizards.view.view import GameView


def _points(thirds: int) -> float:
    """A whole number where it can be one, so that JSON says 30 and not 30.0."""
    return thirds / THIRDS if thirds % THIRDS else thirds // THIRDS


def _player(world: World, seat: int) -> dict[str, Any]:
    player = world.players[seat]
    inventory = player.inventory
    return {
        "health": _points(player.health),
        "shield": _points(player.shield),
        "mana": int(player.mana),
        "potions": inventory.potions,
        "charges": inventory.charges,
        "weapon": inventory.weapon,
        "school": inventory.school,
        "learnt": list(inventory.learnt),
        "x": player.x,
        "y": player.y,
    }


def _actors(world: World) -> list[Actor]:
    room = world.room
    bodies: list[Body] = [wizard for wizard in room.wizards if not wizard.is_decoy]
    if room.boss:
        bodies += [room.boss, room.boss.donny]
    return [Actor(body.kind, _points(body.health), body.x, body.y) for body in bodies if body.health > 0]


GAME = Game(
    name="zombie-wizards",
    info=INFO,
    max_players=2,
    bindings=BINDINGS,
    confirm=Action.FIRE,
    state_type=World,
    content_type=Content,
    start=start,
    step=step,
    retry=Retry("Costs your score. You get full health and what you carried in"),
    player=_player,
    actors=_actors,
    view=GameView,
    save=SAVE,
    observe=observe,
    bots=BOTS,
    demo_bot="expert",
    entrants=[*usual_entrants(retries=3), Entrant("rifle", level=5)],
    bench_scenes=[
        BenchScene("a full formation", level=6, bot="expert", after=0),
        BenchScene("the grandmaster", level=10, bot="expert", after=126),
    ],
)
