"""What is counted in a game of Zombie Wizards, for its medals and its totals."""

import math
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import repeat

from triplebill.engine.sim.events import Damage, Event
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.rules import events as happened
from triplebill.games.zombie_wizards.rules.state import World


class Stat(StrEnum):
    """The values are stored."""

    WIZARDS = "wizards"
    LIEUTENANTS = "lieutenants"
    BY_FISH = "by-fish"
    BY_HELL = "by-hell"
    RIFLE_SHOTS = "rifle-shots"
    SCATTERGUN_SHOTS = "scattergun-shots"
    CROSSBOW_SHOTS = "crossbow-shots"
    SPELLS = "spells"
    REACTIONS = "reactions"
    WOUNDS = "wounds"
    """Points of health, each blow's rounded up."""
    DONNY_HURT = "donny-hurt"
    BACKLASHES = "backlashes"
    POTIONS = "potions"
    DASHES = "dashes"
    BATS = "bats"
    DEFEATS = "defeats"


TOTALS: Mapping[str, str] = {
    Stat.WIZARDS: "Wizards slain",
    Stat.LIEUTENANTS: "Lieutenants beaten",
    Stat.SPELLS: "Spells cast",
    Stat.REACTIONS: "Reactions set off",
    Stat.POTIONS: "Potions drunk",
    Stat.BATS: "Bats shot",
}
_SHOTS: Mapping[Weapon, Stat] = {
    Weapon.RIFLE: Stat.RIFLE_SHOTS,
    Weapon.SCATTERGUN: Stat.SCATTERGUN_SHOTS,
    Weapon.CROSSBOW: Stat.CROSSBOW_SHOTS,
}
SPELLS_OF: Mapping[School | None, str] = {school: f"{school}-spells" for school in School}
_BY_CAUSE: Mapping[Cause, Stat] = {Cause.FISH: Stat.BY_FISH, Cause.HELL: Stat.BY_HELL}
_BY_EVENT: Mapping[type[Event], Stat] = {
    happened.Reacted: Stat.REACTIONS,
    happened.Backlash: Stat.BACKLASHES,
    happened.Dashed: Stat.DASHES,
    happened.BatShot: Stat.BATS,
    happened.Lost: Stat.DEFEATS,
}


def count(world: World, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Damage(target=ActorKind.PLAYER):
                yield from repeat(Stat.WOUNDS, math.ceil(event.amount - event.absorbed))
            case Damage(target=ActorKind.DONNY):
                yield Stat.DONNY_HURT
            case happened.Slain():
                yield Stat.LIEUTENANTS if event.target in LIEUTENANTS else Stat.WIZARDS
                if event.cause in _BY_CAUSE:
                    yield _BY_CAUSE[event.cause]
            case happened.Fired(weapon=Weapon() as weapon):
                yield _SHOTS[weapon]
            case happened.Cast(source=ActorKind.PLAYER) if not _is_a_charge(event, events):
                yield from (Stat.SPELLS, SPELLS_OF[SPELLS[event.spell].school])
            case happened.Drank(source=ActorKind.PLAYER):
                yield Stat.POTIONS
            case _ if type(event) in _BY_EVENT:
                yield _BY_EVENT[type(event)]


def _is_a_charge(cast: happened.Cast, events: Sequence[Event]) -> bool:
    """A shield charge works as Shielding does, but is no spell."""
    return cast.spell is Spell.SHIELDING and any(isinstance(event, happened.SpentCharge) for event in events)
