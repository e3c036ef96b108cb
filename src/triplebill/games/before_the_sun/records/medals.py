"""Before The Sun Comes Up's medals."""

from collections.abc import Sequence

from triplebill.engine.records.medals import Costume, Medal, Moment
from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.content.modes import NightMode
from triplebill.games.before_the_sun.content.street import LAST_HOUSE
from triplebill.games.before_the_sun.records.stats import GETAWAYS, Stat
from triplebill.games.before_the_sun.rules.events import Found, LampChanged
from triplebill.games.before_the_sun.rules.state import World


def _costume(name: str, title: str) -> Costume:
    return Costume(name, title, f"hat-{name}-idle")


def _nobody_knew(at: Moment[World]) -> bool:
    return bool(at.now(Stat.PRIZES)) and at.world.cards[-1].verdict is Verdict.NOBODY_KNEW


def _searched_everything(at: Moment[World]) -> bool:
    containers = (each for room in at.world.open_house.rooms for each in room.containers)
    return any(isinstance(event, Found) for event in at.events) and all(each.searched for each in containers)


def _four_lamps_are_out(at: Moment[World]) -> bool:
    lamps = (lamp for room in at.world.open_house.rooms for lamp in room.unlit)
    return any(isinstance(event, LampChanged) for event in at.events) and len(list(lamps)) >= 4


def _bought_nothing(at: Moment[World]) -> bool:
    return at.stats.has_whole_game and at.in_game(Stat.PRIZES) >= 4 and not at.in_game(Stat.PURCHASES)


# fmt: off
MEDALS: Sequence[Medal[World]] = (
    Medal("first-offence", "First Offence", "Rob a house.", "loot-spoon-silver",
          lambda at: at.cleared),
    Medal("never-there", "Never There", "Get a prize out of a house where nobody knew.", "kit-sneakers",
          _nobody_knew, _costume("nightcap", "Nightcap")),
    Medal("smash-and-grab", "Smash and Grab", "Be in and out with a prize in under 90 seconds.",
          "loot-watch-gold", lambda at: at.now(Stat.PRIZES) and at.cleared_within(seconds(90))),
    Medal("spring-clean", "Spring Clean", "Search every piece of furniture in a house.", "kit-gloves",
          _searched_everything),
    Medal("lights-out", "Lights Out", "Have four lamps out at once.", "lamp-out",
          _four_lamps_are_out),
    Medal("evening-all", "Evening, All", "Get a prize out after the police have come.", "helmet",
          lambda at: at.now(Stat.PRIZES) and at.in_level(Stat.POLICE_VISITS),
          _costume("bobby", "Constable's helmet")),
    Medal("laid-to-rest", "Laid to Rest", "Banish three ghosts in one house.", "kit-poker",
          lambda at: at.in_level(Stat.GHOSTS) >= 3),
    Medal("hush-puppy", "Hush Puppy", "Buy a pet's silence with a sausage, and get the prize out.",
          "tool-sausage", lambda at: at.now(Stat.PRIZES) and at.in_level(Stat.SAUSAGES)),
    Medal("the-vapours", "The Vapours", "Make Mrs Battersby faint.", "tool-clockwork-mouse",
          lambda at: at.now(Stat.FAINTS), _costume("tea-cosy", "Tea cosy")),
    Medal("flat-foot", "Flat Foot", "Send a constable flying on marbles.", "tool-marbles",
          lambda at: at.now(Stat.CONSTABLES_TRIPPED)),
    Medal("hello-operator", "Hello? Operator?", "Let someone try a telephone that you have cut off.",
          "telephone", lambda at: at.now(Stat.DEAD_LINES)),
    Medal("tradesman", "Tradesman's Exit", "Get loot out by three kinds of exit in one night.",
          "exit-coal-hatch", lambda at: len(list(filter(at.in_game, GETAWAYS.values()))) >= 3),
    Medal("daylight-robbery", "Daylight Robbery", "Get a prize out after sunrise.", "loot-lamp-gold",
          lambda at: at.now(Stat.PRIZES) and at.world.daylight),
    Medal("milk-train", "The Milk Train", "Rob the whole street.", "street-sign",
          lambda at: at.won, _costume("boater", "Straw boater")),
    Medal("gentleman", "Gentleman Thief", "Rob the whole street, and never strike a blow.", "kit-tea",
          lambda at: at.won_without(Stat.BLOWS), _costume("topper", "Top hat")),
    Medal("self-made", "Self-Made Man", "Take four prizes in one night, and buy nothing.", "tool-lockpick",
          _bought_nothing),
    Medal("full-set", "The Full Set", "Take all six prizes in one night.", "prize-star-of-battersby",
          lambda at: at.in_game(Stat.PRIZES) >= LAST_HOUSE),
    Medal("in-for-a-pound", "In for a Pound", "Rob the whole street in All or Nothing.", "loot-purse-gold",
          lambda at: at.won and at.world.mode is NightMode.ALL_OR_NOTHING),
)
# fmt: on
