"""The three who bar the way down. Each changes between two schools, and so between what he fears."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import COVER
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.chambers import Chamber, Look, cover_at
from triplebill.games.zombie_wizards.content.dealing import URNS, flooring, furnishings
from triplebill.games.zombie_wizards.content.furniture import Patch
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import Spell

STANDS_AT = 200
POINTS = 1500
FURY = 0.6
"""What is left of a lieutenant's rests once half his health is gone."""


class Volley(StrEnum):
    FAN = "fan"
    SWEEP = "sweep"
    """A fan whose bolts arrive one after another, from one side to the other."""
    CURTAIN = "curtain"
    """A row of bolts across the room, with a gap for each player."""


@dataclass(frozen=True, slots=True)
class Stance:
    school: School
    attacks: tuple[Spell | Volley, ...]
    """When the last is made, he takes his other stance."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LieutenantSpec:
    title: str
    taunt: str
    health: int
    """In points, on the level where he is first met."""
    rest: float
    """Seconds between attacks."""
    stances: tuple[Stance, Stance]
    lair: Chamber


def _lair(name: str, look: Look, floor: Patch, blocks: Iterable[tuple[BlockKind, Point]]) -> Chamber:
    props = furnishings(Rng(len(name)))
    return Chamber(name=name, look=look, blocks=(*blocks, *URNS), props=props, patches=flooring(floor, 3))


_TWO_MIRRORS = [(BlockKind.MIRROR, (x, COVER + 8)) for x in (360, 920)]
_TWO_HEAPS = [block for x in (300, 340, 380, 900, 940, 980) for block in cover_at(x, COVER, 2)]

# fmt: off
LIEUTENANTS: Mapping[ActorKind, LieutenantSpec] = {
    ActorKind.CHILBLAIN: LieutenantSpec(
        title="Madam Chilblain", taunt="Too hot? Too cold? Never just right!", health=850, rest=0.65,
        stances=(
            Stance(School.ICE, (Volley.FAN, Spell.FREEZE, Spell.ICE_SHIELD, Volley.CURTAIN, Spell.SLIP)),
            Stance(School.FIRE, (Spell.FIREBALL, Volley.SWEEP, Spell.PYRO_SHOT, Spell.FIREWALL, Volley.FAN)),
        ),
        lair=_lair("The Scullery", Look.BOILER_ROOM, Patch.ICE, _TWO_HEAPS),
    ),
    ActorKind.MORTIMER: LieutenantSpec(
        title="The Great Mortimer", taunt="For my next trick, I shall need a corpse.", health=800, rest=0.7,
        stances=(
            Stance(School.MAGIC, (Spell.DECOY, Volley.FAN, Spell.GIANT_STAR, Spell.TELEPORT, Volley.SWEEP,
                                  Volley.CURTAIN, Spell.TELEPORT)),
            Stance(School.DARK, (Volley.FAN, Spell.BLINDNESS, Volley.FAN, Volley.SWEEP)),
        ),
        lair=_lair("The Theatre", Look.THRONE_ROOM, Patch.PLANKS, _TWO_MIRRORS),
    ),
    ActorKind.SILT: LieutenantSpec(
        title="Old Silt", taunt="Everything ends up at the bottom.", health=1900, rest=0.55,
        stances=(
            Stance(School.EARTH, (Spell.WALL, Spell.QUAKE, Volley.FAN, Spell.HELL, Volley.SWEEP)),
            Stance(School.WATER, (Spell.HYDRATE, Spell.ATTACK, Volley.FAN, Spell.ATTACK, Volley.CURTAIN)),
        ),
        lair=_lair("The Sump", Look.MINE, Patch.POOL, _TWO_HEAPS),
    ),
}
# fmt: on
_FIRST_MET_BELOW = {3: ActorKind.CHILBLAIN, 6: ActorKind.MORTIMER, 8: ActorKind.SILT}
_COME_ROUND_EVERY = 9
"""Levels, in the Catacombs."""


def lieutenant_below(level: int) -> ActorKind | None:
    return _FIRST_MET_BELOW.get(level % _COME_ROUND_EVERY)


def lieutenant_health(kind: ActorKind, level: int) -> int:
    """In points. Each time that he comes round again, he has as much more."""
    return LIEUTENANTS[kind].health * (1 + level // _COME_ROUND_EVERY)
