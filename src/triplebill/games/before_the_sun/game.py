"""Before The Sun Comes Up, as the shell and the command line see it."""

from triplebill.engine.game import Actor, BenchScene, Entrant, Game, Mode, usual_entrants
from triplebill.games.before_the_sun.bindings import BINDINGS
from triplebill.games.before_the_sun.bots import BOTS
from triplebill.games.before_the_sun.bots.observation import observe
from triplebill.games.before_the_sun.bots.skill import LOOKS_EVERY
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.modes import MODES
from triplebill.games.before_the_sun.content.plans import Content
from triplebill.games.before_the_sun.levels.editing import LEVELS
from triplebill.games.before_the_sun.levels.files import NAME
from triplebill.games.before_the_sun.levels.loading import start
from triplebill.games.before_the_sun.records import RECORDS
from triplebill.games.before_the_sun.rules.sack import worth
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.step import step
from triplebill.games.before_the_sun.save import SAVE
from triplebill.games.before_the_sun.view.story import INFO
from triplebill.games.before_the_sun.view.view import GameView


def _player(world: World, seat: int) -> dict[str, object]:
    dan = world.dan
    return {
        "health": dan.health,
        "sack": [ITEMS[item].name for item in dan.sack],
        "carrying": worth(dan.sack),
        "banked": world.banked,
        "power_ups": [power_up.value for power_up in dan.power_ups],
        "tools": {tool.value: uses for tool, uses in dan.tools.items()},
        "credit": world.credit,
        "heat": world.heat,
        "prizes": [ITEMS[card.prize].name for card in world.cards if card.prize and card.got_prize],
        "room": world.room.plan.kind.value,
        "x": round(dan.x, 2),
        "y": round(dan.y, 2),
    }


def _actors(world: World) -> list[Actor]:
    foes = (*world.house.ghosts, *world.house.roamers)
    return [Actor(foe.kind.value, foe.health, round(foe.x, 2), round(foe.y, 2)) for foe in foes if foe.health]


GAME = Game(
    name=NAME,
    info=INFO,
    modes={mode.value: Mode(spec.description, daily="Daily night") for mode, spec in MODES.items()},
    bindings=BINDINGS,
    confirm=Action.FIRE,
    state_type=World,
    content_type=Content,
    start=start,
    step=step,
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
    entrants=[*usual_entrants(), Entrant("reckless"), Entrant("skimmer")],
    bench_scenes=[BenchScene("a chase", level=5, bot="casual", after=90)],
)
