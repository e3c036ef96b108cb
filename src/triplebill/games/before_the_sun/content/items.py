"""The loot: everything that goes in the sack."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class Item(StrEnum):
    BENT_SPOON = "bent-spoon"
    JAR_OF_PENNIES = "jar-of-pennies"
    SPARE_TEETH = "spare-teeth"
    EGG_CUP = "egg-cup"
    TOBY_JUG = "toby-jug"
    CURTAIN_RING = "curtain-ring"
    GRAVY_BOAT = "gravy-boat"
    RACY_NOVEL = "racy-novel"
    BRASS_CANDLESTICK = "brass-candlestick"
    ALARM_CLOCK = "alarm-clock"
    PLASTER_SPANIEL = "plaster-spaniel"
    GAS_METER_MONEY = "gas-meter-money"
    DARTS_TROPHY = "darts-trophy"
    APOSTLE_SPOON = "apostle-spoon"
    SEASIDE_VIEW = "seaside-view"
    GLASS_BEADS = "glass-beads"
    JAR_OF_SIXPENCES = "jar-of-sixpences"
    CHRISTENING_MUG = "christening-mug"
    SILVER_TEAPOT = "silver-teapot"
    SIGNET_RING = "signet-ring"
    BINGO_WINNINGS = "bingo-winnings"
    SILVER_CANDLESTICK = "silver-candlestick"
    STAMP_ALBUM = "stamp-album"
    POCKET_WATCH = "pocket-watch"
    CHINA_SHEPHERDESS = "china-shepherdess"
    GOLD_TEETH = "gold-teeth"
    GENIE_FREE_LAMP = "genie-free-lamp"
    STRING_OF_PEARLS = "string-of-pearls"
    PORTRAIT_OF_A_HORSE = "portrait-of-a-horse"
    CORONATION_SPOON = "coronation-spoon"
    SECOND_BEST_TIARA = "second-best-tiara"
    JAR_OF_SOVEREIGNS = "jar-of-sovereigns"
    GOLD_WATCH = "gold-watch"
    REGATTA_CUP = "regatta-cup"
    RUBY_RING = "ruby-ring"
    FIRST_EDITION = "first-edition"
    GOLD_CANDELABRA = "gold-candelabra"
    LIFE_SAVINGS = "life-savings"
    IMPERIAL_SAMOVAR = "imperial-samovar"
    SULTANS_LAMP = "sultans-lamp"
    GOLDEN_IDOL = "golden-idol"
    DIAMOND_NECKLACE = "diamond-necklace"
    OLD_MASTER = "old-master"
    BATTERSBY_TIARA = "battersby-tiara"
    JUBILEE_TEAPOT = "jubilee-teapot"
    GOLDEN_GNOME = "golden-gnome"
    JEWELLED_EGG = "jewelled-egg"
    MAHARAJAHS_RUBY = "maharajahs-ruby"
    BISHOPS_MITRE = "bishops-mitre"
    STAR_OF_BATTERSBY = "star-of-battersby"


@dataclass(frozen=True)
class ItemSpec:
    name: str
    """The words shown. Saves hold the id, so these can change."""
    pounds: int
    bulk: int
    """The spaces that it fills in the sack."""
    sprite: str
    is_prize: bool = False


ITEMS: Mapping[Item, ItemSpec] = {
    Item.BENT_SPOON: ItemSpec("bent spoon", pounds=5, bulk=1, sprite="loot-spoon-brass"),
    Item.JAR_OF_PENNIES: ItemSpec("jar of pennies", pounds=8, bulk=1, sprite="loot-jar-brass"),
    Item.SPARE_TEETH: ItemSpec("spare teeth", pounds=10, bulk=1, sprite="loot-teeth-silver"),
    Item.EGG_CUP: ItemSpec("egg cup", pounds=12, bulk=1, sprite="loot-cup-brass"),
    Item.TOBY_JUG: ItemSpec("toby jug", pounds=15, bulk=2, sprite="loot-teapot-brass"),
    Item.CURTAIN_RING: ItemSpec("curtain ring", pounds=18, bulk=1, sprite="loot-ring-brass"),
    Item.GRAVY_BOAT: ItemSpec("gravy boat", pounds=22, bulk=2, sprite="loot-lamp-brass"),
    Item.RACY_NOVEL: ItemSpec("racy novel", pounds=26, bulk=1, sprite="loot-book-brass"),
    Item.BRASS_CANDLESTICK: ItemSpec("brass candlestick", pounds=30, bulk=2, sprite="loot-candlestick-brass"),
    Item.ALARM_CLOCK: ItemSpec("alarm clock", pounds=35, bulk=1, sprite="loot-watch-brass"),
    Item.PLASTER_SPANIEL: ItemSpec("plaster spaniel", pounds=40, bulk=2, sprite="loot-figure-brass"),
    Item.GAS_METER_MONEY: ItemSpec("gas meter money", pounds=46, bulk=1, sprite="loot-purse-brass"),
    Item.DARTS_TROPHY: ItemSpec("darts trophy", pounds=52, bulk=2, sprite="loot-cup-silver"),
    Item.APOSTLE_SPOON: ItemSpec("apostle spoon", pounds=60, bulk=1, sprite="loot-spoon-silver"),
    Item.SEASIDE_VIEW: ItemSpec("seaside view", pounds=68, bulk=3, sprite="loot-painting-brass"),
    Item.GLASS_BEADS: ItemSpec("glass beads", pounds=76, bulk=1, sprite="loot-necklace-brass"),
    Item.JAR_OF_SIXPENCES: ItemSpec("jar of sixpences", pounds=85, bulk=1, sprite="loot-jar-silver"),
    Item.CHRISTENING_MUG: ItemSpec("christening mug", pounds=95, bulk=1, sprite="loot-cup-silver"),
    Item.SILVER_TEAPOT: ItemSpec("silver teapot", pounds=110, bulk=2, sprite="loot-teapot-silver"),
    Item.SIGNET_RING: ItemSpec("signet ring", pounds=125, bulk=1, sprite="loot-ring-silver"),
    Item.BINGO_WINNINGS: ItemSpec("bingo winnings", pounds=140, bulk=1, sprite="loot-purse-silver"),
    Item.SILVER_CANDLESTICK: ItemSpec(
        "silver candlestick", pounds=160, bulk=2, sprite="loot-candlestick-silver"
    ),
    Item.STAMP_ALBUM: ItemSpec("stamp album", pounds=180, bulk=2, sprite="loot-book-silver"),
    Item.POCKET_WATCH: ItemSpec("pocket watch", pounds=200, bulk=1, sprite="loot-watch-silver"),
    Item.CHINA_SHEPHERDESS: ItemSpec("china shepherdess", pounds=225, bulk=2, sprite="loot-figure-silver"),
    Item.GOLD_TEETH: ItemSpec("gold teeth", pounds=250, bulk=1, sprite="loot-teeth-gold"),
    Item.GENIE_FREE_LAMP: ItemSpec("genie-free lamp", pounds=280, bulk=2, sprite="loot-lamp-silver"),
    Item.STRING_OF_PEARLS: ItemSpec("string of pearls", pounds=310, bulk=1, sprite="loot-necklace-silver"),
    Item.PORTRAIT_OF_A_HORSE: ItemSpec(
        "portrait of a horse", pounds=350, bulk=3, sprite="loot-painting-silver"
    ),
    Item.CORONATION_SPOON: ItemSpec("coronation spoon", pounds=390, bulk=1, sprite="loot-spoon-gold"),
    Item.SECOND_BEST_TIARA: ItemSpec("second-best tiara", pounds=440, bulk=2, sprite="loot-crown-silver"),
    Item.JAR_OF_SOVEREIGNS: ItemSpec("jar of sovereigns", pounds=490, bulk=1, sprite="loot-jar-gold"),
    Item.GOLD_WATCH: ItemSpec("gold watch", pounds=550, bulk=1, sprite="loot-watch-gold"),
    Item.REGATTA_CUP: ItemSpec("regatta cup", pounds=620, bulk=2, sprite="loot-cup-gold"),
    Item.RUBY_RING: ItemSpec("ruby ring", pounds=700, bulk=1, sprite="loot-ring-gold"),
    Item.FIRST_EDITION: ItemSpec("first edition", pounds=780, bulk=1, sprite="loot-book-gold"),
    Item.GOLD_CANDELABRA: ItemSpec("gold candelabra", pounds=880, bulk=3, sprite="loot-candlestick-gold"),
    Item.LIFE_SAVINGS: ItemSpec("life savings", pounds=990, bulk=1, sprite="loot-purse-gold"),
    Item.IMPERIAL_SAMOVAR: ItemSpec("imperial samovar", pounds=1100, bulk=3, sprite="loot-teapot-gold"),
    Item.SULTANS_LAMP: ItemSpec("sultan's lamp", pounds=1250, bulk=2, sprite="loot-lamp-gold"),
    Item.GOLDEN_IDOL: ItemSpec("golden idol", pounds=1400, bulk=2, sprite="loot-figure-gold"),
    Item.DIAMOND_NECKLACE: ItemSpec("diamond necklace", pounds=1600, bulk=1, sprite="loot-necklace-gold"),
    Item.OLD_MASTER: ItemSpec("old master", pounds=2000, bulk=3, sprite="loot-painting-gold"),
    Item.BATTERSBY_TIARA: ItemSpec("Battersby tiara", pounds=2600, bulk=2, sprite="loot-crown-gold"),
    Item.JUBILEE_TEAPOT: ItemSpec(
        "Jubilee teapot", pounds=200, bulk=2, sprite="prize-jubilee-teapot", is_prize=True
    ),
    Item.GOLDEN_GNOME: ItemSpec(
        "golden gnome", pounds=450, bulk=2, sprite="prize-golden-gnome", is_prize=True
    ),
    Item.JEWELLED_EGG: ItemSpec(
        "jewelled egg", pounds=900, bulk=2, sprite="prize-jewelled-egg", is_prize=True
    ),
    Item.MAHARAJAHS_RUBY: ItemSpec(
        "Maharajah's ruby", pounds=1600, bulk=2, sprite="prize-maharajahs-ruby", is_prize=True
    ),
    Item.BISHOPS_MITRE: ItemSpec(
        "bishop's mitre", pounds=2700, bulk=3, sprite="prize-bishops-mitre", is_prize=True
    ),
    Item.STAR_OF_BATTERSBY: ItemSpec(
        "Star of Battersby", pounds=4500, bulk=3, sprite="prize-star-of-battersby", is_prize=True
    ),
}
_ORDINARY = [item for item, spec in ITEMS.items() if not spec.is_prize]


def item_worth_about(pounds: float) -> Item:
    return min(_ORDINARY, key=lambda item: abs(ITEMS[item].pounds - pounds))
