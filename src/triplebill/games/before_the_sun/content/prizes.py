"""What can stand between Dan and a house's prize, and the ways round it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.games.before_the_sun.content.tools import Tool


class ClueKind(StrEnum):
    """Something elsewhere in the house that answers a guard."""

    KEY = "key"
    NOTE = "note"
    FUSE_BOX = "fuse-box"


@dataclass(frozen=True)
class ClueSpec:
    offer: str
    """What the use button is said to do to it."""
    outcome: str


CLUES: Mapping[ClueKind, ClueSpec] = {
    ClueKind.KEY: ClueSpec("Take the key", "The key to the prize"),
    ClueKind.NOTE: ClueSpec("Read the note", "The combination. It is her birthday"),
    ClueKind.FUSE_BOX: ClueSpec("Pull the fuse", "Every alarm and lamp in the house is dead"),
}


class Guard(StrEnum):
    LOCK = "lock"
    COMBINATION = "combination"
    WIRE = "wire"
    DOG = "dog"
    GHOST = "ghost"


@dataclass(frozen=True)
class GuardSpec:
    note: str
    """What the note at the gate says of it."""
    tool: Tool
    """The one that answers it."""
    clue: ClueKind | None = None


GUARDS: Mapping[Guard, GuardSpec] = {
    Guard.LOCK: GuardSpec("Locked. She keeps the key by her bed", Tool.LOCKPICK, ClueKind.KEY),
    Guard.COMBINATION: GuardSpec(
        "A combination lock. She wrote it down somewhere", Tool.STETHOSCOPE, ClueKind.NOTE
    ),
    Guard.WIRE: GuardSpec("Wired to an alarm. Find the fuse box", Tool.WIRE_CUTTERS, ClueKind.FUSE_BOX),
    Guard.DOG: GuardSpec("The dog sleeps in front of it", Tool.SAUSAGE),
    Guard.GHOST: GuardSpec("A ghost stands over it", Tool.SALT),
}
LOCKS = Guard.LOCK, Guard.COMBINATION
