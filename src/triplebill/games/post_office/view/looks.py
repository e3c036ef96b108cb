"""The feel of things, as data: each floor's colours, each weapon's kick, each kind of burst."""

from dataclasses import dataclass

from triplebill.engine.draw.particles import Burst

DANGER = 0xFF2E63
FLASH = 0xFFE27A
SHIELD = 0x8FE3FF


@dataclass(frozen=True)
class Decor:
    wall: int
    trim: int
    outside: str


_DECORS = [
    Decor(0xF1EDF8, 0x9A8FC0, "street"),
    Decor(0xEBDDC3, 0xB98552, "day"),
    Decor(0xE6EEFA, 0x6F93CF, "day"),
    Decor(0xFFF3DA, 0xE98A5B, "day"),
    Decor(0xCDBBA0, 0x7A5C45, "day"),
    Decor(0xC3CFE8, 0x2FB5A8, "dusk"),
    Decor(0xE4D2B0, 0x6E3F2E, "dusk"),
    Decor(0xF4FCFA, 0x5CC79B, "dusk"),
    Decor(0xEDE3F2, 0x7C4A8F, "night"),
    Decor(0xFBEFD0, 0xE0A32E, "night"),
]


def decor_of(floor: int) -> Decor:
    return _DECORS[(floor - 1) % len(_DECORS)]


@dataclass(frozen=True)
class Feel:
    title: str
    rounds: str = ""
    muzzle: float = 0
    """How far in front of the body's middle it flashes."""
    flash: float = 1
    shake: float = 0
    casing: str = ""


FEELS = {
    "hammer": Feel("Hammer"),
    "handgun": Feel("Handgun", "bullets", muzzle=38, flash=0.8, casing="casing"),
    "shotgun": Feel("Shotgun", "shells", muzzle=46, flash=1.4, shake=4, casing="spent-shell"),
    "machine-gun": Feel("Machine gun", "rounds", muzzle=46, shake=1.5, casing="casing"),
    "rocket-launcher": Feel("Rocket launcher", "rockets", muzzle=44, flash=1.6, shake=5),
}

SIGNATURE_SOUNDS = {
    "charge": "charge",
    "parcels": "lob",
    "ring-tones": "phone",
    "soup": "lob",
    "index-cards": "cards",
    "laser": "laser",
    "subpoenas": "gavel",
    "bubbles": "bubble",
    "golf-balls": "golf",
    "takeover": "coins",
}

_PAPERS = ("envelope", "envelope", "airmail", "memo", "sticky-note")
PAPERWORK = Burst(_PAPERS, 13, speed=430, life=0.8, spin=700, drag=0.9, fades=False, settles=True)
BLIZZARD = Burst(_PAPERS, 44, speed=720, life=1.5, spin=800, drag=0.94, fades=False, settles=True)
SCRAPS = Burst(("sticky-note", "memo"), 2, speed=260, life=0.35, spread=45, spin=600, size=(0.7, 0.4))
POOF = Burst(("puff",), 7, speed=170, life=0.45, size=(1.2, 0.3), upright=True)
SPARKS = Burst(("spark",), 5, speed=380, life=0.2, spread=65, size=(1, 0.3), fill=FLASH)
SHIELD_SPARKS = Burst(("spark",), 6, speed=420, life=0.22, spread=70, size=(1.2, 0.3), fill=SHIELD)
DUST = Burst(("puff",), 2, speed=70, life=0.3, spread=50, size=(0.4, 0.7), upright=True, fill=0xE8E2F0)
TRAIL = Burst(("puff",), 1, speed=20, life=0.5, size=(0.35, 0.9), upright=True, fill=0xD9D2E6)
SMOKE = Burst(("puff",), 10, speed=240, life=0.9, size=(1.8, 0.6), upright=True, fill=0x4A4160)
EMBERS = Burst(("spark",), 16, speed=800, life=0.45, size=(1.6, 0.4), fill=0xFFB23E)
SHARDS = Burst(("shard", "splinter"), 10, speed=340, life=0.5, spread=70, spin=800, fades=False, settles=True)
DROPLETS = Burst(("puff",), 8, speed=260, life=0.35, size=(0.5, 0.2), upright=True, fill=0xFF7A2E)
TWINKLES = Burst(("twinkle",), 7, speed=190, life=0.5, size=(1.2, 0.2), upright=True)
POW = Burst(("pow",), life=0.14, fades=False)
CASINGS = {
    name: Burst((name,), speed=240, life=0.4, spread=25, spin=1200, drag=0.86, fades=False, settles=True)
    for name in ("casing", "spent-shell")
}
