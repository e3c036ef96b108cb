"""The bosses' signature attacks. What each does, tick by tick, is a function in `rules.bosses.signatures`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles

LANE_LENGTH = tiles(6.5)
WEDGE_LENGTH = tiles(9)
WEDGE_ANGLE = 38
"""Degrees to either side of its line that a wedge covers."""


class Tell(StrEnum):
    """The shape that an attack is announced with."""

    LANE = "lane"
    WEDGE = "wedge"
    RING = "ring"
    OVERHEAD = "overhead"


class Signature(StrEnum):
    CHARGE = "charge"
    PARCELS = "parcels"
    RING_TONES = "ring-tones"
    SOUP = "soup"
    INDEX_CARDS = "index-cards"
    LASER = "laser"
    SUBPOENAS = "subpoenas"
    BUBBLES = "bubbles"
    GOLF_BALLS = "golf-balls"
    TAKEOVER = "takeover"


@dataclass(frozen=True, kw_only=True)
class SignatureSpec:
    tell: Tell
    duration: int
    every: int = 1
    """Ticks from one beat to the next. A beat is a throw, a ring of shots, or the start of a charge."""
    beats: int = 1
    damage: int = 30
    """Of each shot, or of being struck. What is lobbed has its own."""
    strikes: bool = False
    """Whether it strikes whoever stands within its tell, and sends nothing out to be dodged."""
    knockback: float = 0
    encore: bool = False
    """Whether a second phase makes it twice running. If not, its function changes it."""


SIGNATURES: Mapping[Signature, SignatureSpec] = {
    Signature.CHARGE: SignatureSpec(
        tell=Tell.LANE, duration=seconds(0.7), strikes=True, damage=60, knockback=12, encore=True
    ),
    Signature.PARCELS: SignatureSpec(tell=Tell.OVERHEAD, duration=seconds(1.9), every=16, beats=6),
    Signature.RING_TONES: SignatureSpec(tell=Tell.RING, duration=seconds(2), every=40, beats=3, damage=18),
    Signature.SOUP: SignatureSpec(tell=Tell.OVERHEAD, duration=seconds(2), every=16, beats=6),
    Signature.INDEX_CARDS: SignatureSpec(
        tell=Tell.WEDGE, duration=seconds(2.2), every=50, beats=3, damage=20, encore=True
    ),
    Signature.LASER: SignatureSpec(
        tell=Tell.WEDGE, duration=seconds(1.1), strikes=True, damage=110, knockback=6, encore=True
    ),
    Signature.SUBPOENAS: SignatureSpec(tell=Tell.RING, duration=seconds(2.2), every=32, beats=3, damage=20),
    Signature.BUBBLES: SignatureSpec(tell=Tell.RING, duration=seconds(2.8), every=10, beats=15, damage=22),
    Signature.GOLF_BALLS: SignatureSpec(
        tell=Tell.WEDGE, duration=seconds(2.4), every=10, beats=13, damage=24
    ),
    Signature.TAKEOVER: SignatureSpec(tell=Tell.RING, duration=seconds(3.4), every=28, beats=6, damage=45),
}
