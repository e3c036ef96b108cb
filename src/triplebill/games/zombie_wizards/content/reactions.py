"""What comes of striking a wizard with one school while another's mark is on him."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.effects import BURN, SOAK, Afflictions, Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School

REACTS_EVERY = seconds(2)
"""At most, on any one wizard."""


class Reaction(StrEnum):
    CRACK = "crack"
    MELTWATER = "meltwater"
    FLASH_FREEZE = "flash-freeze"
    FIREWORKS = "fireworks"
    PRISM = "prism"
    LIGHTNING = "lightning"
    SOULFIRE = "soulfire"
    MAGMA = "magma"
    SHATTER = "shatter"
    MIRE = "mire"
    STEAM = "steam"
    BOIL = "boil"


@dataclass(frozen=True, slots=True)
class ReactionSpec:
    title: str
    first: School
    mark: Effect | None
    """What the first school must have left on him. None for the one reaction that is not on a wizard."""
    second: School
    does: str
    damage: int = 0
    """In points, to him."""
    splash: int = 0
    """In points, to each other whom it reaches."""
    reach: tuple[float, float] = (0, 0)
    """Across and down, from him."""
    only_marked: bool = False
    """It reaches only those who have the mark too."""
    effects: Afflictions = field(default_factory=dict)
    """For all whom it reaches."""
    mana: int = 0


_NEIGHBOURS, _HIS_RANK, _THE_ROOM = (125, 100), (330, 35), (1200, 600)

# fmt: off
REACTIONS: Mapping[Reaction, ReactionSpec] = {
    Reaction.CRACK: ReactionSpec(
        "Crack", School.ICE, Effect.CHILLED, School.FIRE, "10 more damage", damage=10),
    Reaction.MELTWATER: ReactionSpec(
        "Meltwater", School.FIRE, Effect.BURNING, School.ICE, "soaks his neighbours",
        damage=3, splash=1, reach=_NEIGHBOURS, effects=SOAK),
    Reaction.FLASH_FREEZE: ReactionSpec(
        "Flash freeze", School.WATER, Effect.WET, School.ICE, "freezes wet neighbours too",
        damage=8, splash=5, reach=_NEIGHBOURS, only_marked=True,
        effects={Effect.FROZEN: seconds(1), Effect.FROSTBITE: seconds(1)}),
    Reaction.FIREWORKS: ReactionSpec(
        "Fireworks", School.FIRE, Effect.BURNING, School.MAGIC, "4 to all around",
        damage=4, splash=4, reach=_NEIGHBOURS),
    Reaction.PRISM: ReactionSpec(
        "Prism", School.ICE, Effect.CHILLED, School.MAGIC, "4 along his rank",
        damage=4, splash=4, reach=_HIS_RANK),
    Reaction.LIGHTNING: ReactionSpec(
        "Lightning", School.WATER, Effect.WET, School.MAGIC, "7 to everyone who is wet",
        damage=7, splash=7, reach=_THE_ROOM, only_marked=True),
    Reaction.SOULFIRE: ReactionSpec(
        "Soulfire", School.DARK, Effect.CURSED, School.FIRE, "7 damage, and 12 mana",
        damage=7, mana=12),
    Reaction.MAGMA: ReactionSpec(
        "Magma", School.FIRE, Effect.BURNING, School.EARTH, "sets his neighbours alight",
        damage=5, reach=_NEIGHBOURS, effects=BURN),
    Reaction.SHATTER: ReactionSpec(
        "Shatter", School.ICE, Effect.FROZEN, School.EARTH, "frees him; 12 to all around",
        splash=12, reach=_NEIGHBOURS),
    Reaction.MIRE: ReactionSpec(
        "Mire", School.WATER, Effect.WET, School.EARTH, "halts the march for 3 s",
        damage=6, effects={Effect.MIRED: seconds(3)}),
    Reaction.STEAM: ReactionSpec(
        "Steam", School.FIRE, Effect.BURNING, School.WATER, "scalds and blinds all around",
        damage=5, splash=2, reach=_NEIGHBOURS, effects={Effect.BLIND: seconds(2)}),
    Reaction.BOIL: ReactionSpec(
        "Boil", School.WATER, None, School.FIRE, "opens a gap in the wave"),
}
# fmt: on

REACTION_TO: Mapping[tuple[Effect, School], Reaction] = {
    (spec.mark, spec.second): reaction for reaction, spec in REACTIONS.items() if spec.mark
}
ELEMENTS: Mapping[Missile, School] = {
    **{spec.bullet: school for school, spec in SCHOOLS.items() if school is not School.BASIC},
    Missile.PLAYER_FREEZE: School.ICE,
    Missile.PLAYER_FIREBALL: School.FIRE,
    Missile.PLAYER_STAR: School.MAGIC,
    Missile.PLAYER_FISH: School.WATER,
}
"""The school that each of a player's shots strikes with. Plain shots have none."""
