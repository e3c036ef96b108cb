"""Zombie Wizards, as the shell and the command line see it."""

from collections.abc import Iterator, Sequence
from typing import Any

from triplebill.engine.game import Actor, BenchScene, Entrant, Game, Mode, Retry, Use, usual_entrants
from triplebill.engine.sim.events import Damage, Event
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.bindings import BINDINGS
from triplebill.games.zombie_wizards.bots import BOTS
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.dungeon import LAST_LEVEL, Content
from triplebill.games.zombie_wizards.content.kits import Kit
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.wares import MasteryWare, RelicWare
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.levels.editing import LEVELS
from triplebill.games.zombie_wizards.levels.files import CATACOMBS, NAME, start
from triplebill.games.zombie_wizards.records import RECORDS
from triplebill.games.zombie_wizards.rules.events import Cast, Entered, Fired, Reacted, Took
from triplebill.games.zombie_wizards.rules.kits import hand_out_kit
from triplebill.games.zombie_wizards.rules.state import Body, World
from triplebill.games.zombie_wizards.rules.step import step
from triplebill.games.zombie_wizards.save import SAVE
from triplebill.games.zombie_wizards.view.story import INFO
from triplebill.games.zombie_wizards.view.view import GameView


def _start(setup: Setup) -> World:
    world = start(setup)
    if setup.kit:
        hand_out_kit(world, Kit(setup.kit))
    return world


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
        "mastered": list(inventory.mastered),
        "relics": list(inventory.relics),
        "coins": inventory.coins,
        "x": player.x,
        "y": player.y,
    }


def _actors(world: World) -> list[Actor]:
    room = world.room
    bodies: list[Body] = [wizard for wizard in room.wizards if not wizard.is_decoy]
    if room.boss:
        bodies += [room.boss, room.boss.donny]
    return [Actor(body.kind, _points(body.health), body.x, body.y) for body in bodies if body.health > 0]


def _uses(world: World, events: Sequence[Event]) -> Iterator[Use]:
    for event in events:
        match event:
            case Damage(source=ActorKind.PLAYER, cause=cause, amount=amount):
                yield Use("damage dealt", cause, amount)
            case Cast(source=ActorKind.PLAYER, spell=spell):
                yield Use("spells cast", spell)
            case Fired(weapon=Weapon() as weapon):
                yield Use("weapons fired", weapon)
            case Reacted(reaction=reaction):
                yield Use("reactions", reaction)
            case Took(ware=RelicWare(relic)):
                yield Use("relics taken", relic)
            case Took(ware=MasteryWare(school)):
                yield Use("schools mastered", school)
            case Entered(Scene.SIDE_ROOM | Scene.FIGHT):
                yield Use("side rooms", world.route[-1])


GAME = Game(
    name=NAME,
    info=INFO,
    modes={
        "standard": Mode("Ten chambers down, and a dog at the bottom."),
        CATACOMBS: Mode("The Catacombs: new chambers for as long as you last.", daily="Daily catacombs"),
    },
    max_players=2,
    bindings=BINDINGS,
    confirm=Action.FIRE,
    state_type=World,
    content_type=Content,
    start=_start,
    step=step,
    retry=Retry("Costs your score. You get full health and what you carried in"),
    player=_player,
    actors=_actors,
    view=GameView,
    save=SAVE,
    records=RECORDS,
    levels=LEVELS,
    observe=observe,
    bots=BOTS,
    demo_bot="expert",
    entrants=[
        *usual_entrants(retries=3),
        Entrant("casual"),
        Entrant("rifle", level=5),
        Entrant("sweeper", level=4, each_level_to=LAST_LEVEL),
        Entrant("expert", players=2),
        Entrant("casual", retries=3, players=2),
    ],
    uses=_uses,
    in_boss_fight=lambda world: (
        world.room.scene is Scene.FIGHT and bool(world.room.boss or world.room.lieutenant())
    ),
    bench_scenes=[
        BenchScene("a full formation", level=6, bot="expert", after=0),
        BenchScene("the grandmaster", level=10, bot="expert", after=88),
    ],
)
