"""Post Office's medals."""

from collections.abc import Sequence

from triplebill.engine.records.medals import Costume, Medal, Moment, StartingKit
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.grade import Grade
from triplebill.games.post_office.content.kits import KITS, Kit
from triplebill.games.post_office.levels.overtime import OVERTIME
from triplebill.games.post_office.records.stats import BY_WEAPON, Stat
from triplebill.games.post_office.rules.state import TOP_MULTIPLIER, World


def _costume(name: str, title: str) -> Costume:
    return Costume(name, title, f"hat-{name}")


def _kit(kit: Kit) -> StartingKit:
    return StartingKit(kit, KITS[kit].title, f"perk-{KITS[kit].perks[0]}", KITS[kit].description)


def _never_missed_much(at: Moment[World]) -> bool:
    card = at.world.floor.card
    return bool(at.cleared and card and at.in_level(Stat.SHOTS) >= 20 and (card.accuracy or 0) >= 90)


def _did_everything(at: Moment[World]) -> bool:
    card = at.world.floor.card
    return bool(
        at.cleared and card and 0 < card.jobs == card.jobs_done and card.secrets_found == card.secrets
    )


# fmt: off
MEDALS: Sequence[Medal[World]] = (
    Medal("first-post", "First Post", "Clear a floor.", "map-elevator",
          lambda at: at.cleared),
    Medal("by-hand", "By Hand", "Clear a floor without firing a gun.", "icon-hammer",
          lambda at: at.cleared_without(Stat.SHOTS), _kit(Kit.HANDYMAN)),
    Medal("addressee-only", "Addressee Only", "Clear a floor, and beat no more than 25 enemies on it.",
          "job-letter", lambda at: at.cleared_without() and at.in_level(Stat.ENEMIES) <= 25,
          _costume("bowler", "Bowler hat")),
    Medal("handle-with-care", "Handle With Care", "Clear a floor without being hit.", "perk-bubble-wrap",
          lambda at: at.cleared_without(Stat.HITS_TAKEN)),
    Medal("same-day", "Same Day", "Clear a floor in under 90 seconds.", "perk-first-class",
          lambda at: at.cleared_within(seconds(90))),
    Medal("health-and-safety", "Health and Safety", "Beat twelve enemies on one floor with the scenery.",
          "wet-sign", lambda at: at.in_level(Stat.BY_SCENERY) >= 12, _costume("cone", "Traffic cone")),
    Medal("bulk-mail", "Bulk Mail", "Beat four enemies at one stroke.", "perk-mail-bomb",
          lambda at: at.now(Stat.ENEMIES) >= 4, _kit(Kit.BAILIFF)),
    Medal("mixed-bag", "Mixed Bag", "Beat an enemy with each of the five weapons, on one floor.", "sacks",
          lambda at: all(map(at.in_level, BY_WEAPON.values()))),
    Medal("not-known-here", "Not Known Here", "Bat away ten shots with the hammer, on one floor.",
          "perk-return-to-sender", lambda at: at.in_level(Stat.SWATS) >= 10),
    Medal("correct-address", "Correct Address", "Clear a floor with 20 shots or more, and 90% accuracy.",
          "reticle", _never_missed_much),
    Medal("chain-mail", "Chain Mail", f"Beat 30 enemies on one floor at a multiplier of {TOP_MULTIPLIER}.",
          "perk-chain-letter", lambda at: at.in_level(Stat.AT_THE_TOP) >= 30),
    Medal("forced-entry", "Forced Entry", "Break one boss's shield by a trick, three times.",
          "mail-cart", lambda at: at.in_level(Stat.SHIELDS_BROKEN) >= 3),
    Medal("extra-mile", "The Extra Mile", "Clear a floor with every job done and every secret found.",
          "secret", _did_everything, _kit(Kit.SHOP_STEWARD)),
    Medal("employee-of-the-month", "Employee of the Month", "Get three S grades in one game.", "mug",
          lambda at: [split.grade for split in at.stats.splits].count(Grade.S) >= 3),
    Medal("unsocial-hours", "Unsocial Hours", "Clear floor 5 in Overtime.", "perk-express",
          lambda at: at.setup.mode == OVERTIME and at.cleared >= 5),
    Medal("signed-for", "Signed For", "Deliver the parcel.", "pickup-lost-parcel",
          lambda at: at.won, _costume("party", "Party hat")),
    Medal("good-colleague", "Good Colleague", "Go from the lobby to the top, and harm none of the staff.",
          "job-escort", lambda at: at.won_without(Stat.STAFF_HARMED)),
    Medal("special-delivery", "Special Delivery", "Go from the lobby to the top on hard.", "postmark",
          lambda at: at.won_without() and at.setup.difficulty == "hard", _costume("crown", "Crown")),
)
# fmt: on
