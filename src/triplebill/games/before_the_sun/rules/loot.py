"""Everything that a search can turn up."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.rules.furnishings import GHOSTS


@dataclass(frozen=True)
class Item:
    value: int
    """In pounds."""
    bulk: int
    look: str


# fmt: off
ITEMS = {
    "bent spoon": Item(5, 1, "spoon-brass"), "jar of pennies": Item(8, 1, "jar-brass"),
    "spare teeth": Item(10, 1, "teeth-silver"), "egg cup": Item(12, 1, "cup-brass"),
    "toby jug": Item(15, 2, "teapot-brass"), "curtain ring": Item(18, 1, "ring-brass"),
    "gravy boat": Item(22, 2, "lamp-brass"), "racy novel": Item(26, 1, "book-brass"),
    "brass candlestick": Item(30, 2, "candlestick-brass"), "alarm clock": Item(35, 1, "watch-brass"),
    "plaster spaniel": Item(40, 2, "figure-brass"), "gas meter money": Item(46, 1, "purse-brass"),
    "darts trophy": Item(52, 2, "cup-silver"), "apostle spoon": Item(60, 1, "spoon-silver"),
    "seaside view": Item(68, 3, "painting-brass"), "glass beads": Item(76, 1, "necklace-brass"),
    "jar of sixpences": Item(85, 1, "jar-silver"), "christening mug": Item(95, 1, "cup-silver"),
    "silver teapot": Item(110, 2, "teapot-silver"), "signet ring": Item(125, 1, "ring-silver"),
    "bingo winnings": Item(140, 1, "purse-silver"), "silver candlestick": Item(160, 2, "candlestick-silver"),
    "stamp album": Item(180, 2, "book-silver"), "pocket watch": Item(200, 1, "watch-silver"),
    "china shepherdess": Item(225, 2, "figure-silver"), "gold teeth": Item(250, 1, "teeth-gold"),
    "genie-free lamp": Item(280, 2, "lamp-silver"), "string of pearls": Item(310, 1, "necklace-silver"),
    "portrait of a horse": Item(350, 3, "painting-silver"), "coronation spoon": Item(390, 1, "spoon-gold"),
    "second-best tiara": Item(440, 2, "crown-silver"), "jar of sovereigns": Item(490, 1, "jar-gold"),
    "gold watch": Item(550, 1, "watch-gold"), "regatta cup": Item(620, 2, "cup-gold"),
    "ruby ring": Item(700, 1, "ring-gold"), "first edition": Item(780, 1, "book-gold"),
    "gold candelabra": Item(880, 3, "candlestick-gold"), "life savings": Item(990, 1, "purse-gold"),
    "imperial samovar": Item(1100, 3, "teapot-gold"), "sultan's lamp": Item(1250, 2, "lamp-gold"),
    "golden idol": Item(1400, 2, "figure-gold"), "diamond necklace": Item(1600, 1, "necklace-gold"),
    "old master": Item(2000, 3, "painting-gold"), "Battersby tiara": Item(2600, 2, "crown-gold"),
}
# fmt: on
TEA = "tea"
POWER_UPS = ("goggles", "sneakers", "gloves", "cosh", "poker", "catapult", "pk-flux", "big-sack")
SACK, BIG_SACK = 8, 14


def item_worth_about(pounds: float) -> str:
    return min(ITEMS, key=lambda name: abs(ITEMS[name].value - pounds))


@dataclass(frozen=True)
class Weapon:
    name: str
    reach: float
    stuns: int
    against_police: int = 0
    against_ghosts: int = 0

    def damage_to(self, kind: str) -> int:
        """Nothing does a resident any lasting harm."""
        if kind in GHOSTS:
            return self.against_ghosts
        return self.against_police if kind == "police" else 0


SHOVE = Weapon("shove", reach=tiles(1.25), stuns=seconds(1.6))
COSH = Weapon("cosh", reach=tiles(1.3), stuns=seconds(2.4), against_police=2, against_ghosts=1)
POKER = Weapon("poker", reach=tiles(1.45), stuns=seconds(2), against_police=1, against_ghosts=2)
CATAPULT = Weapon("catapult", reach=tiles(9), stuns=seconds(1.6), against_police=1, against_ghosts=1)
