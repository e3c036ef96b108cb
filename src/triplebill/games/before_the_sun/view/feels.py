"""How each noise, blow and find sounds and looks, and what the player is told that it was."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.draw.frame import WHITE
from triplebill.engine.draw.particles import Burst
from triplebill.engine.draw.widgets import GOLD
from triplebill.games.before_the_sun.content.foes import Blow
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, HazardKind
from triplebill.games.before_the_sun.content.household import Reaction
from triplebill.games.before_the_sun.content.minds import Summons, Waking
from triplebill.games.before_the_sun.content.noises import NoiseCause, NoiseKind
from triplebill.games.before_the_sun.content.tiles import GROUNDS, Ground
from triplebill.games.before_the_sun.content.tools import Tool

CHINA = Burst(("twinkle",), 10, speed=260, life=0.45, gravity=700, size=(0.8, 0.4), upright=True, fill=WHITE)
LOST_HEART = Burst(("heart",), speed=420, life=0.9, spread=15, gravity=800, drag=0.99, upright=True)
GLINTS = Burst(("twinkle",), 8, speed=200, life=0.5, size=(1.2, 0.2), upright=True, fill=GOLD)
WISPS = Burst(("puff",), 12, speed=190, life=0.8, gravity=-260, size=(1.2, 0.2), upright=True, fill=0xBFF5DC)
DUST = Burst(("puff",), 3, speed=110, life=0.4, size=(0.3, 0.7), upright=True, fill=0xCFC4DC)
SPLINTERS = Burst(("twinkle",), 6, speed=240, life=0.4, gravity=700, size=(0.6, 0.3), fill=0xD9A56A)
RICHES = Burst(("twinkle",), 30, speed=420, life=1.0, size=(1.6, 0.3), upright=True, fill=GOLD)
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
FOUND_PRIZE = Feel("prize", RICHES, height=70, freeze=10, shake=4)
SPOTTED = Feel("spotted", freeze=6)
RETURNED = Feel("moan", WISPS, height=20)
LAMP_CHANGED = Feel("click")
STUN_FREEZE = 4
TOOL_FEELS: Mapping[Tool, Feel] = {
    Tool.LOCKPICK: Feel("click", GLINTS, height=30),
    Tool.STETHOSCOPE: Feel("ticking", GLINTS, height=30),
    Tool.WIRE_CUTTERS: Feel("click", GLINTS, height=30),
    Tool.OIL_CAN: Feel("glug"),
    Tool.SAUSAGE: Feel("swish"),
    Tool.CLOCKWORK_MOUSE: Feel("ticking"),
    Tool.MARBLES: Feel("scatter"),
    Tool.SALT: Feel("scatter", DUST),
}


@dataclass(frozen=True)
class ReactionFeel:
    words: str
    """They follow the name of whoever reacted."""
    sound: str
    is_news: bool = False
    """Whether the player is told even when it happens in another room."""


REACTIONS: Mapping[Reaction, ReactionFeel] = {
    Reaction.SCENT: ReactionFeel("has your scent!", "sniff", is_news=True),
    Reaction.SAUSAGE: ReactionFeel("smells the sausage", "sniff", is_news=True),
    Reaction.MOUSE: ReactionFeel("is after the mouse", "paws"),
    Reaction.CAT: ReactionFeel("has seen the cat!", "growl", is_news=True),
    Reaction.FRIGHT: ReactionFeel("has had a fright", "wake"),
    Reaction.TRIPPED: ReactionFeel("has found the marbles", "scatter", is_news=True),
    Reaction.BEGS: ReactionFeel("is off to beg for scraps", "paws", is_news=True),
    Reaction.THEFT: ReactionFeel("has found her prize gone!", "wake", is_news=True),
    Reaction.NO_LINE: ReactionFeel("finds the telephone dead", "click", is_news=True),
    Reaction.COVERED: ReactionFeel("thinks that it is bedtime", "swish"),
}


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
    NoiseKind.SHOUT: NoiseFeel("a shout", Feel("shout"), "I SAY!"),
    NoiseKind.FORCING: NoiseFeel(
        "you force a lock", Feel("forcing", SPLINTERS, height=50, shake=3), "KRRUNCH!"
    ),
    NoiseKind.TUMBLE: NoiseFeel("a fall", Feel("tumble", DUST, shake=3), "WHUMP!"),
    NoiseKind.TICKING: NoiseFeel("a ticking", Feel("ticking")),
    NoiseKind.BARK: NoiseFeel("the dog", Feel("bark"), "WOOF!"),
    NoiseKind.HONK: NoiseFeel("the goose", Feel("honk"), "HONK!"),
    NoiseKind.SQUAWK: NoiseFeel("the parrot", Feel("squawk"), "WHO'S THERE? SQUAWK!"),
    NoiseKind.CRASH: NoiseFeel("the cat", Feel("smash", CHINA, height=10), "CRASH!"),
    NoiseKind.YOWL: NoiseFeel("the cat", Feel("yowl"), "YEOWL!"),
    NoiseKind.PAWS: NoiseFeel("paws", Feel("paws")),
    NoiseKind.SNORE: NoiseFeel("a snore", Feel("snore"), "SNORRR"),
    NoiseKind.WIRELESS: NoiseFeel("the wireless", Feel("wireless"), "tra-la-la"),
    NoiseKind.CHANT: NoiseFeel("a chant", Feel("chant"), "Is anybody there?"),
}
WAKINGS: Mapping[Waking, str] = {
    Waking.HUNGER: "fancies a snack",
    Waking.PRIDE: "fancies a look at her prize",
    Waking.BUMP: "felt you come too close",
    Waking.SUNRISE: "woke with the sun",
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
