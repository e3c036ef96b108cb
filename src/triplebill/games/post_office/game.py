"""Post Office, as the shell and the command line see it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.game import (
    WEAPONS_HEADING,
    Actor,
    BenchScene,
    Entrant,
    Game,
    Mode,
    Retry,
    Use,
    usual_entrants,
)
from triplebill.engine.sim.events import Damage, Event
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.bindings import BINDINGS
from triplebill.games.post_office.bots import BOTS
from triplebill.games.post_office.bots.observation import observe
from triplebill.games.post_office.bots.skill import LOOKS_EVERY
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.kits import Kit
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.levels.editing import LEVELS
from triplebill.games.post_office.levels.files import NAME, load_content
from triplebill.games.post_office.levels.overtime import HIGHEST_START, OVERTIME, Overtime
from triplebill.games.post_office.records import RECORDS
from triplebill.games.post_office.rules.kits import hand_out_kit
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.rules.step import step
from triplebill.games.post_office.save import SAVE
from triplebill.games.post_office.view.story import INFO
from triplebill.games.post_office.view.view import GameView


def _start(setup: Setup) -> World:
    content = _overtime(setup) if setup.mode == OVERTIME else load_content(setup.level)
    world = new_game(content, setup.level if isinstance(setup.level, int) else content.lowest, setup)
    if setup.kit:
        hand_out_kit(world, Kit(setup.kit))
    return world


def _overtime(setup: Setup) -> Content:
    content = Overtime({}, seed=setup.seed)
    if isinstance(setup.level, Path):
        raise BadInputError(
            f"{setup.level}: the {OVERTIME} mode makes its own floors, and cannot play a file"
        )
    if setup.level is not None and not content.has(setup.level):
        raise BadInputError(
            f"there is no level {setup.level}: overtime can begin on floors 1 to {HIGHEST_START}"
        )
    return content


def _player(world: World, seat: int) -> dict[str, object]:
    player = world.players[seat]
    return {
        "health": player.health,
        "armour": player.armour,
        "lives": player.lives,
        "weapon": player.weapon.value,
        "weapons": [weapon.value for weapon in player.weapons],
        "ammo": {gun.value: rounds for gun, rounds in player.ammo.items()},
        "perks": [perk.value for perk in player.perks],
        "multiplier": player.multiplier,
        "x": round(player.x, 2),
        "y": round(player.y, 2),
        "angle": round(player.angle, 2),
    }


def _actors(world: World) -> list[Actor]:
    return [Actor(npc.kind, npc.health, round(npc.x, 2), round(npc.y, 2)) for npc in world.floor.npcs]


def _uses(world: World, events: Sequence[Event]) -> Iterator[Use]:
    """Whatever a weapon set off counts for that weapon."""
    for blow in events:
        if isinstance(blow, Damage) and blow.source == BodyKind.PLAYER and blow.target in ENEMIES:
            weapon = next((each.value for each in Weapon if blow.cause.startswith(each)), "perks")
            yield Use(WEAPONS_HEADING, weapon, blow.amount)


GAME = Game(
    name=NAME,
    info=INFO,
    modes={
        "standard": Mode("Ten floors, and a parcel for the top."),
        OVERTIME: Mode("Overtime: new floors for as long as you last.", daily="Daily overtime"),
    },
    max_players=2,
    bindings=BINDINGS,
    confirm=Action.FIRE,
    state_type=World,
    content_type=Content | Overtime,
    start=_start,
    step=step,
    retry=Retry(cost="You get three lives and the usual kit, but no perks or score", is_new_game=True),
    player=_player,
    actors=_actors,
    view=GameView,
    save=SAVE,
    records=RECORDS,
    levels=LEVELS,
    observe=observe,
    bots=BOTS,
    bots_look_every=LOOKS_EVERY,
    demo_bot="expert",
    entrants=[
        *usual_entrants(),
        Entrant("sprinter", level=3, each_level_to=10),
        Entrant("expert", players=2),
        Entrant("casual", players=2),
    ],
    uses=_uses,
    in_boss_fight=lambda world: world.floor.boss is not None and world.floor.boss.fighting,
    bench_scenes=[BenchScene("legal", level=7, bot="casual", after=8)],
)
