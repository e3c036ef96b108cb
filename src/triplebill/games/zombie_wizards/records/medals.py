"""Zombie Wizards' medals."""

from collections.abc import Sequence

from triplebill.engine.records.medals import Costume, Medal, Moment, StartingKit
from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.kits import KITS, Kit
from triplebill.games.zombie_wizards.content.relics import RELICS, Family
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.levels.files import CATACOMBS
from triplebill.games.zombie_wizards.records.stats import SPELLS_OF, Stat
from triplebill.games.zombie_wizards.rules.state import World

_HALL_OF_MIRRORS = 5


def _costume(name: str, title: str) -> Costume:
    return Costume(name, title, f"hat-{name}-idle")


def _kit(kit: Kit) -> StartingKit:
    return StartingKit(kit, KITS[kit].title, f"relic-{KITS[kit].relics[0]}", KITS[kit].description)


def _with_the_crossbow_alone(at: Moment[World]) -> bool:
    others = Stat.RIFLE_SHOTS, Stat.SCATTERGUN_SHOTS, Stat.SPELLS
    return at.cleared_without(*others) and at.in_level(Stat.CROSSBOW_SHOTS) > 0


def _only_just(at: Moment[World]) -> bool:
    return bool(at.cleared) and max(player.health for player in at.world.players) <= 5 * THIRDS


def _has_three_keepsakes(at: Moment[World]) -> bool:
    held = {relic for player in at.world.players for relic in player.inventory.relics}
    return len([relic for relic in held if RELICS[relic].family is Family.KEEPSAKE]) >= 3


def _solved_the_mirrors(at: Moment[World]) -> bool:
    return (
        at.cleared == _HALL_OF_MIRRORS and at.setup.mode != CATACOMBS and at.cleared_without(Stat.BACKLASHES)
    )


# fmt: off
MEDALS: Sequence[Medal[World]] = (
    Medal("on-the-scent", "On the Scent", "Clear a level.", "paw-print",
          lambda at: at.cleared),
    Medal("not-a-scratch", "Not a Scratch", "Clear level 2, or a deeper one, and lose no health.",
          "icon-shielding", lambda at: at.cleared >= 2 and at.cleared_without(Stat.WOUNDS),
          _costume("helmet", "Horned helmet")),
    Medal("polymath", "Polymath", "Cast spells of four schools, on one level.", "icon-laser",
          lambda at: len(list(filter(at.in_level, SPELLS_OF.values()))) >= 4, _kit(Kit.APPRENTICE)),
    Medal("sceptic", "Sceptic", "Clear level 6, or a deeper one, without casting a spell.", "weapon-rifle",
          lambda at: at.cleared >= 6 and at.cleared_without(Stat.SPELLS)),
    Medal("skewered", "Skewered", "Clear a level with the crossbow, and no other weapon or spell.",
          "weapon-crossbow", _with_the_crossbow_alone, _kit(Kit.POACHER)),
    Medal("stand-your-ground", "Stand Your Ground", "Clear level 7, or a deeper one, without a dash.",
          "icon-wall", lambda at: at.cleared >= 7 and at.cleared_without(Stat.DASHES)),
    Medal("walkies", "Walkies", "Clear a level in under 25 seconds.", "relic-hourglass",
          lambda at: at.cleared_within(seconds(25))),
    Medal("skittles", "Skittles", "Slay three wizards at one stroke.", "icon-giant-star",
          lambda at: at.now(Stat.WIZARDS) >= 3),
    Medal("fishmonger", "Fishmonger", "Slay three wizards with fish, on one level.", "icon-attack",
          lambda at: at.in_level(Stat.BY_FISH) >= 3, _costume("fish", "A fish")),
    Medal("mind-the-gap", "Mind the Gap", "Have Hell swallow five wizards, on one level.", "icon-hell",
          lambda at: at.in_level(Stat.BY_HELL) >= 5),
    Medal("alchemist", "Alchemist", "Fill eight pages of the spell book in one game.", "icon-book",
          lambda at: len(at.world.discovered) >= 8, _costume("wizard", "Wizard's hat")),
    Medal("belfry", "Empty Belfry", "Shoot five bats in one game.", "bat",
          lambda at: at.in_game(Stat.BATS) >= 5),
    Medal("on-reflection", "On Reflection", f"Clear level {_HALL_OF_MIRRORS} with no backlash at all.",
          "mirror", _solved_the_mirrors),
    Medal("last-gasp", "Last Gasp", "Clear a level with 5 health or less.", "heart",
          _only_just),
    Medal("lost-property", "Lost Property", "Carry three of Donny's keepsakes.", "relic-ball",
          _has_three_keepsakes, _kit(Kit.DOG_WALKER)),
    Medal("bottomless", "Bottomless", "Clear level 6 of the Catacombs.", "coffin",
          lambda at: at.setup.mode == CATACOMBS and at.cleared >= 6),
    Medal("good-boy", "Good Boy", "Save Donny.", "donny-face",
          lambda at: at.won, _costume("ears", "Dog's ears")),
    Medal("not-a-hair", "Not a Hair", "Save Donny without once hurting him.", "relic-collar",
          lambda at: at.won and at.stats.has_whole_level and not at.in_level(Stat.DONNY_HURT)),
    Medal("teetotal", "Teetotal", "Save Donny with no potion and no second try.", "potion",
          lambda at: at.won_without(Stat.POTIONS, Stat.DEFEATS)),
)
# fmt: on
