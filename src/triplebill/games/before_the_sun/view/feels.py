"""How each noise, blow and find sounds and looks, and what the player is told that it was."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.draw.frame import WHITE
from triplebill.engine.draw.particles import Burst
from triplebill.engine.draw.widgets import GOLD
from triplebill.games.before_the_sun.content.foes import Blow
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, HazardKind
from triplebill.games.before_the_sun.content.minds import Summons, Waking
from triplebill.games.before_the_sun.content.noises import NoiseCause, NoiseKind
from triplebill.games.before_the_sun.content.tiles import GROUNDS, Ground

CHINA = Burst(("twinkle",), 10, speed=260, life=0.45, gravity=700, size=(0.8, 0.4), upright=True, fill=WHITE)
LOST_HEART = Burst(("heart",), speed=420, life=0.9, spread=15, gravity=800, drag=0.99, upright=True)
GLINTS = Burst(("twinkle",), 8, speed=200, life=0.5, size=(1.2, 0.2), upright=True, fill=GOLD)
WISPS = Burst(("puff",), 12, speed=190, life=0.8, gravity=-260, size=(1.2, 0.2), upright=True, fill=0xBFF5DC)
DUST = Burst(("puff",), 3, speed=110, life=0.4, size=(0.3, 0.7), upright=True, fill=0xCFC4DC)
COINS = Burst(("coin",), 26, speed=520, life=1.2, spread=40, gravity=900, drag=0.99, spin=500)


@dataclass(frozen=True)
class Feel:
    sound: str
    burst: Burst | None = None
    height: float = 0
    """How far above the floor the burst is."""
    freeze: int = 0
    shake: float = 0


DAN_HURT = Feel("ouch", LOST_HEART, height=80, freeze=8, shake=9)
BANKED = Feel("till", COINS, height=60)
KNOCKED_OUT = Feel("knock-out", GLINTS, height=40, freeze=4)
BANISHED = Feel("banish", WISPS, height=40, freeze=4)
FOUND_LOOT = Feel("loot", GLINTS, height=70)
FOUND_MORE = Feel("power-up", GLINTS, height=70)
STUN_FREEZE = 4


@dataclass(frozen=True)
class NoiseFeel:
    heard: str
    """What a sleeper is said to have heard."""
    feel: Feel
    word: str = ""
    """What is written in the air, as in a comic."""


FOOTSTEP = NoiseFeel("your footsteps", Feel("step"))
_SOFT_FOOTSTEP = NoiseFeel("your footsteps", Feel("step-soft"))
_RUMMAGE = Feel("rummage", DUST, height=40)
NOISE_FEELS: Mapping[NoiseCause, NoiseFeel] = {
    **{ground: _SOFT_FOOTSTEP if spec.is_carpet else FOOTSTEP for ground, spec in GROUNDS.items()},
    **{kind: NoiseFeel(f"you rattle the {spec.name}", _RUMMAGE) for kind, spec in CONTAINERS.items()},
    Ground.CREAKY_BOARDS: NoiseFeel("a creaky board", Feel("creak"), "CREAK"),
    Ground.CRACKED_TILES: NoiseFeel("a cracked tile", Feel("clink"), "CLINK"),
    Ground.GRAVEL: NoiseFeel("the gravel", Feel("scrunch"), "SCRUNCH"),
    HazardKind.MOUSETRAP: NoiseFeel("a mousetrap", Feel("snap"), "SNAP!"),
    HazardKind.BROKEN_GLASS: NoiseFeel("broken glass", Feel("smash"), "CRUNCH!"),
    HazardKind.SQUEAKY_TOY: NoiseFeel("a squeaky toy", Feel("squeak"), "SQUEAK!"),
    NoiseKind.SCUFFLE: NoiseFeel("you", Feel("step")),
    NoiseKind.TREAD: NoiseFeel("footsteps", Feel("step")),
    NoiseKind.CLATTER: NoiseFeel("a clatter", Feel("clatter"), "CLANG!"),
    NoiseKind.CROCKERY: NoiseFeel("breaking china", Feel("smash", CHINA, height=10), "SMASH!"),
    NoiseKind.FIGHT: NoiseFeel("the fight", Feel("thump"), "BIFF!"),
    NoiseKind.ALARM: NoiseFeel("the alarm", Feel("alarm"), "DRRRING!"),
    NoiseKind.WAIL: NoiseFeel("the wailer", Feel("wail"), "WOOOOO!"),
    NoiseKind.WHISTLE: NoiseFeel("a whistle", Feel("whistle"), "PHEEP!"),
    NoiseKind.SHRIEK: NoiseFeel("a shriek", Feel("shriek"), "BURGLAR!"),
    NoiseKind.SHOUT: NoiseFeel("a shout", Feel("shriek"), "I SAY!"),
    NoiseKind.FORCING: NoiseFeel("you force a lock", Feel("thump"), "KRRUNCH!"),
    NoiseKind.TUMBLE: NoiseFeel("a fall", Feel("thump"), "WHUMP!"),
    NoiseKind.TICKING: NoiseFeel("a ticking", Feel("squeak"), "tick tick"),
    NoiseKind.BARK: NoiseFeel("the dog", Feel("thump"), "WOOF!"),
    NoiseKind.HONK: NoiseFeel("the goose", Feel("squeak"), "HONK!"),
    NoiseKind.SQUAWK: NoiseFeel("the parrot", Feel("shriek"), "SQUAWK!"),
    NoiseKind.CRASH: NoiseFeel("the cat", Feel("smash", CHINA, height=10), "CRASH!"),
    NoiseKind.YOWL: NoiseFeel("the cat", Feel("shriek"), "YEOWL!"),
    NoiseKind.PAWS: NoiseFeel("paws", Feel("step")),
    NoiseKind.SNORE: NoiseFeel("a snore", Feel("step-soft"), "SNORRR"),
    NoiseKind.WIRELESS: NoiseFeel("the wireless", Feel("step-soft"), "tra-la-la"),
    NoiseKind.CHANT: NoiseFeel("a chant", Feel("moan"), "Is anybody there?"),
}
WAKINGS: Mapping[Waking, str] = {
    Waking.HUNGER: "fancies a snack",
    Waking.PRIDE: "fancies a look at her prize",
    Waking.BUMP: "felt you come too close",
    Waking.SUNRISE: "rises with the sun",
}
SUMMONS_SOUNDS: Mapping[Summons, str] = {
    Summons.TELEPHONE: "telephone",
    Summons.ALARM: "alarm",
    Summons.SUNRISE: "telephone",
}
HURTS: Mapping[str, str] = {
    Blow.CHILL: "A ghost's icy touch",
    Blow.WAIL: "The wailer's scream",
    Blow.CROCKERY: "The poltergeist's best china",
    Blow.ROLLING_PIN: "Mrs Battersby's rolling pin",
    Blow.TRUNCHEON: "The constable's truncheon",
    Blow.TRAY: "The butler's tray",
    Blow.STICK: "The Major's stick",
    Blow.BITE: "The dog's teeth",
    Blow.PECK: "The goose's beak",
    HazardKind.MOUSETRAP: "A mousetrap",
    HazardKind.BROKEN_GLASS: "Broken glass. Creep over it",
}
"""By the cause of a `Damage`."""
