"""What the elevator offers. Each is a few lines of the rule that it bends, or a function in `rules.perks`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.games.post_office.content.weapons import Weapon

PERKS_OFFERED = 3


class Perk(StrEnum):
    RICOCHET = "ricochet"
    BOOMERANG = "boomerang"
    RETURN_TO_SENDER = "return-to-sender"
    RECORDED_DELIVERY = "recorded-delivery"
    PAPER_CUTS = "paper-cuts"
    QUICK_DRAW = "quick-draw"
    EXPRESS = "express"
    CLUSTER_POST = "cluster-post"
    TRACKED_PARCEL = "tracked-parcel"
    BUBBLE_WRAP = "bubble-wrap"
    STAPLES = "staples"
    FRAGILE = "fragile"
    CHAIN_LETTER = "chain-letter"
    LOST_PROPERTY = "lost-property"
    UNION_REP = "union-rep"
    WELLIES = "wellies"
    FORWARDING_ADDRESS = "forwarding-address"
    FIRST_CLASS = "first-class"
    JUNK_MAIL = "junk-mail"
    MAIL_BOMB = "mail-bomb"


@dataclass(frozen=True)
class PerkSpec:
    name: str
    text: str
    weapon: Weapon | None = None
    """The one that it improves. It is offered only to a player who has that."""


PERKS: Mapping[Perk, PerkSpec] = {
    Perk.RICOCHET: PerkSpec("Ricochet", "Handgun and machine gun bullets bounce off a wall."),
    Perk.BOOMERANG: PerkSpec("Boomerang", "With nobody in reach, you throw the hammer.", Weapon.HAMMER),
    Perk.RETURN_TO_SENDER: PerkSpec("Return to Sender", "Shots that you bat away fly back.", Weapon.HAMMER),
    Perk.RECORDED_DELIVERY: PerkSpec(
        "Recorded Delivery",
        "Handgun bullets go on through enemies, and through riot shields.",
        Weapon.HANDGUN,
    ),
    Perk.PAPER_CUTS: PerkSpec("Paper Cuts", "The beaten burst into paper that hurts the army."),
    Perk.QUICK_DRAW: PerkSpec("Quick Draw", "Change weapon, and the next is ready at once."),
    Perk.EXPRESS: PerkSpec("Express", "The shotgun throws you back, and stuns what it hits.", Weapon.SHOTGUN),
    Perk.CLUSTER_POST: PerkSpec("Cluster Post", "Rockets scatter three more bombs.", Weapon.ROCKET_LAUNCHER),
    Perk.TRACKED_PARCEL: PerkSpec("Tracked Parcel", "Rockets steer toward enemies.", Weapon.ROCKET_LAUNCHER),
    Perk.BUBBLE_WRAP: PerkSpec("Bubble Wrap", "When your armour breaks, it pops with a shock wave."),
    Perk.STAPLES: PerkSpec("Staples", "Handgun hits pin an enemy to the spot.", Weapon.HANDGUN),
    Perk.FRAGILE: PerkSpec("Fragile", "Enemies knocked into a wall or each other are hurt."),
    Perk.CHAIN_LETTER: PerkSpec("Chain Letter", "Each defeat arcs to the nearest enemy."),
    Perk.LOST_PROPERTY: PerkSpec(
        "Lost Property", "Hammer defeats drop ammunition for your emptiest gun.", Weapon.HAMMER
    ),
    Perk.UNION_REP: PerkSpec("Union Rep", "The staff throw mugs at the army."),
    Perk.WELLIES: PerkSpec("Wellies", "Belts, puddles, soup and red tape leave you alone."),
    Perk.FORWARDING_ADDRESS: PerkSpec("Forwarding Address", "The map shows secrets and jobs."),
    Perk.FIRST_CLASS: PerkSpec("First Class", "The higher your multiplier, the faster you walk."),
    Perk.JUNK_MAIL: PerkSpec(
        "Junk Mail", "Held machine gun fire shoots down enemy shots.", Weapon.MACHINE_GUN
    ),
    Perk.MAIL_BOMB: PerkSpec("Mail Bomb", "Beaten specialists leave a lit parcel."),
}
