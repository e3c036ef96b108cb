"""Who lives in each house, and how they pass the night."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.noises import NoiseKind


class Habit(StrEnum):
    """Mrs Battersby's."""

    WIRELESS = "wireless"
    MIDNIGHT_SNACK = "midnight-snack"
    SLEEPWALKER = "sleepwalker"
    KNITTER = "knitter"
    SEANCE = "seance"
    GLOATER = "gloater"


@dataclass(frozen=True)
class HabitSpec:
    note: str
    """What the note at the gate says of it."""
    suits_a_beginner: bool = False


HABITS: Mapping[Habit, HabitSpec] = {
    Habit.WIRELESS: HabitSpec("She dozes with the wireless on", suits_a_beginner=True),
    Habit.MIDNIGHT_SNACK: HabitSpec("She gets up to raid the larder", suits_a_beginner=True),
    Habit.SLEEPWALKER: HabitSpec("She walks in her sleep", suits_a_beginner=True),
    Habit.KNITTER: HabitSpec("She sits up knitting, and nods off"),
    Habit.SEANCE: HabitSpec("She is holding a séance"),
    Habit.GLOATER: HabitSpec("She gets up to admire her prize"),
}


@dataclass(frozen=True)
class CompanionSpec:
    note: str


COMPANIONS: Mapping[FoeKind, CompanionSpec] = {
    FoeKind.CAT: CompanionSpec("A cat, who knocks things over"),
    FoeKind.PARROT: CompanionSpec("A parrot, who repeats what he hears"),
    FoeKind.DOG: CompanionSpec("A bulldog, who follows a scent"),
    FoeKind.GOOSE: CompanionSpec("A goose, who guards her room"),
    FoeKind.BUTLER: CompanionSpec("A butler, on his rounds"),
    FoeKind.LODGER: CompanionSpec("The Major, whose snores drown a noise"),
}


class Pastime(StrEnum):
    """What someone does at one stop of a routine."""

    SLEEPING = "sleeping"
    SNORING = "snoring"
    WIRELESS = "wireless"
    SLEEPWALKING = "sleepwalking"
    NODDING = "nodding"
    TRANCE = "trance"
    KNITTING = "knitting"
    EATING = "eating"
    GLOATING = "gloating"
    WATCHING = "watching"
    PAWING = "pawing"
    PERCHING = "perching"
    FEEDING = "feeding"


@dataclass(frozen=True, kw_only=True)
class PastimeSpec:
    eyes_shut: bool = False
    stirs: float = 1
    """Scales how much a noise disturbs someone whose eyes are shut."""
    noise: NoiseKind | None = None
    every: int = seconds(2)
    """Ticks between those noises."""
    covers_noise: bool = False
    """Whether it drowns most of any noise that Dan makes in the same room."""


PASTIMES: Mapping[Pastime, PastimeSpec] = {
    Pastime.SLEEPING: PastimeSpec(eyes_shut=True),
    Pastime.SNORING: PastimeSpec(eyes_shut=True, noise=NoiseKind.SNORE, covers_noise=True),
    Pastime.WIRELESS: PastimeSpec(eyes_shut=True, noise=NoiseKind.WIRELESS, covers_noise=True),
    Pastime.SLEEPWALKING: PastimeSpec(eyes_shut=True),
    Pastime.NODDING: PastimeSpec(eyes_shut=True, stirs=1.4),
    Pastime.TRANCE: PastimeSpec(eyes_shut=True, stirs=0.6, noise=NoiseKind.CHANT, every=seconds(7)),
    Pastime.KNITTING: PastimeSpec(),
    Pastime.EATING: PastimeSpec(),
    Pastime.GLOATING: PastimeSpec(),
    Pastime.WATCHING: PastimeSpec(),
    Pastime.PAWING: PastimeSpec(),
    Pastime.PERCHING: PastimeSpec(),
    Pastime.FEEDING: PastimeSpec(),
}


class Reaction(StrEnum):
    """What one thing in a house has set off in another."""

    SCENT = "scent"
    SAUSAGE = "sausage"
    MOUSE = "mouse"
    CAT = "cat"
    FRIGHT = "fright"
    TRIPPED = "tripped"
    BEGS = "begs"
    THEFT = "theft"
    NO_LINE = "no-line"
    COVERED = "covered"
