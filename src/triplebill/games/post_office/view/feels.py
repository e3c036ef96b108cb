"""How each thing that happens feels: its sound, its particles, and its kick."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from triplebill.engine.draw.frame import WHITE
from triplebill.engine.draw.particles import Burst
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.sim.events import Located
from triplebill.games.post_office.content.projectiles import Lob
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.rules import events
from triplebill.games.post_office.view.looks import SHIELD


class Ring(NamedTuple):
    radius: float
    colour: int
    seconds: float


@dataclass(frozen=True)
class Feel:
    sound: str = ""
    bursts: tuple[Burst, ...] = ()
    ring: Ring | None = None
    shake: float = 0
    """Pixels."""
    freeze: int = 0
    """Ticks of hit stop."""


_PAPERS = ("envelope", "envelope", "airmail", "memo", "sticky-note")
PAPERWORK = Burst(_PAPERS, 13, speed=430, life=0.8, spin=700, drag=0.9, fades=False, settles=True)
BLIZZARD = Burst(_PAPERS, 44, speed=720, life=1.5, spin=800, drag=0.94, fades=False, settles=True)
SCRAPS = Burst(("sticky-note", "memo"), 2, speed=260, life=0.35, spread=45, spin=600, size=(0.7, 0.4))
POOF = Burst(("puff",), 7, speed=170, life=0.45, size=(1.2, 0.3), upright=True)
SPARKS = Burst(("spark",), 5, speed=380, life=0.2, spread=65, size=(1, 0.3), fill=0xFFE27A)
SHIELD_SPARKS = Burst(("spark",), 6, speed=420, life=0.22, spread=70, size=(1.2, 0.3), fill=SHIELD)
DUST = Burst(("puff",), 2, speed=70, life=0.3, spread=50, size=(0.4, 0.7), upright=True, fill=0xE8E2F0)
TRAIL = Burst(("puff",), 1, speed=20, life=0.5, size=(0.35, 0.9), upright=True, fill=0xD9D2E6)
SMOKE = Burst(("puff",), 10, speed=240, life=0.9, size=(1.8, 0.6), upright=True, fill=0x4A4160)
EMBERS = Burst(("spark",), 16, speed=800, life=0.45, size=(1.6, 0.4), fill=0xFFB23E)
SHARDS = Burst(("shard", "splinter"), 10, speed=340, life=0.5, spread=70, spin=800, fades=False, settles=True)
DROPLETS = Burst(("puff",), 8, speed=260, life=0.35, size=(0.5, 0.2), upright=True, fill=0xFF7A2E)
TWINKLES = Burst(("twinkle",), 7, speed=190, life=0.5, size=(1.2, 0.2), upright=True)
POW = Burst(("pow",), life=0.14, fades=False)

OF_EVENT: Mapping[type[Located], Feel] = {
    events.Swatted: Feel("hit-shield", (POW,)),
    events.FuseLit: Feel("fuse"),
    events.Exploded: Feel("explosion", (SMOKE, EMBERS), shake=9),
    events.Splashed: Feel("splat", (DROPLETS,)),
    events.DoorOpened: Feel("door"),
    events.Alerted: Feel("alert"),
    events.TookAim: Feel("enemy-aim"),
    events.Panicked: Feel("scream"),
    events.InnocentHarmed: Feel("wrong"),
    events.Collected: Feel(bursts=(TWINKLES,)),
    events.LifeLost: Feel("life-lost", (PAPERWORK,), shake=12, freeze=10),
    events.Respawned: Feel("respawn", (TWINKLES,), Ring(90, GOLD, 0.5)),
    events.BossMet: Feel("boss-intro"),
    events.BossWarned: Feel("boss-warn"),
    events.BossWinded: Feel("boss-winded"),
    events.ElevatorTried: Feel("empty"),
    events.ElevatorOpened: Feel(ring=Ring(120, WHITE, 0.8)),
}
"""What is the same for every event of a type. A handler in `Effects` adds whatever depends on the event."""

RICOCHET = Feel("hit-wall", (SPARKS, DUST))
BLOCKED = Feel("hit-shield", (SHIELD_SPARKS,))
SHATTERED = Feel("glass", (SHARDS,))
PLAYER_HIT = Feel("hurt", (SCRAPS,))
ARMOUR_HIT = Feel("hurt-armour", (SCRAPS,))
HAMMER_HIT = Feel("hammer-hit", (SCRAPS,), freeze=3)
BODY_HIT = Feel("hit-body", (SCRAPS,))
BEATEN = Feel("paper-burst", (POOF, PAPERWORK))
BOSS_BEATEN = Feel("boss-beaten", (POOF, BLIZZARD), Ring(260, WHITE, 0.6), shake=14, freeze=16)

DEBRIS: Mapping[events.Cause, Burst] = {
    Prop.PHOTOCOPIER: PAPERWORK,
    Prop.EXTINGUISHER: POOF,
    Lob.PARCEL: PAPERWORK,
}
"""What some things throw out as they explode."""

SIGNATURE_SOUNDS: Mapping[Signature, str] = {
    Signature.CHARGE: "charge",
    Signature.PARCELS: "lob",
    Signature.RING_TONES: "phone",
    Signature.SOUP: "lob",
    Signature.INDEX_CARDS: "cards",
    Signature.LASER: "laser",
    Signature.SUBPOENAS: "gavel",
    Signature.BUBBLES: "bubble",
    Signature.GOLF_BALLS: "golf",
    Signature.TAKEOVER: "coins",
}
