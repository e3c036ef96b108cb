"""How each thing that happens feels: its sound, its particles, and its kick."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from triplebill.engine.draw.frame import WHITE
from triplebill.engine.draw.particles import Burst
from triplebill.engine.draw.widgets import GOLD, GREEN, RED
from triplebill.engine.sim.events import Event, Located
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import SHOVE_RADIUS
from triplebill.games.post_office.content.devices import URN_RADIUS, Device
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.projectiles import Lob
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.rules import events
from triplebill.games.post_office.rules.perks.aftermath import SHOCK_RADIUS
from triplebill.games.post_office.view.looks import DANGER, SHIELD, TEMPER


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
    words: str = ""
    colour: int = WHITE
    """Of the words."""
    everywhere: bool = False
    """Whether its sound carries across the floor."""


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
COGS = Burst(("cog", "spark"), 8, speed=360, life=0.5, spin=700, size=(1.2, 0.8))
RUBBLE = Burst(("rubble",), 12, speed=380, life=0.5, spread=75, spin=600, fades=False, settles=True)
CHIPS = Burst(("rubble",), 3, speed=-220, life=0.3, spread=60, spin=600, size=(0.7, 0.4))
PLASTER = Burst(("puff",), 8, speed=200, life=0.7, size=(0.8, 1.6), upright=True, fill=0xE8E2F0)
LANDING = Burst(("puff",), 5, speed=190, life=0.3, size=(0.7, 0.3), upright=True, fill=0xE8E2F0)
CARDBOARD = Burst(("cardboard",), 7, speed=380, life=0.5, spin=700, fades=False, settles=True)
RIBBONS = Burst(("ribbon",), 6, speed=280, life=0.45, spin=800)
SOUP = Burst(("puff",), 22, speed=520, life=0.45, size=(1.1, 0.3), upright=True, fill=0xFF7A2E)
SPLASH = Burst(("puff",), 6, speed=220, life=0.3, size=(0.45, 0.15), upright=True, fill=0xD8F6FF)
STEAM = Burst(("puff",), 2, speed=110, life=0.5, spread=50, size=(0.3, 0.8), upright=True)
SHIELD_SHARDS = Burst(("shard", "splinter"), 22, speed=560, life=0.6, spin=900, size=(2, 1))

OF_EVENT: Mapping[type[Located], Feel] = {
    events.Swatted: Feel("hit-shield", (POW,)),
    events.FuseLit: Feel("fuse"),
    events.Exploded: Feel("explosion", (SMOKE, EMBERS), shake=9),
    events.Splashed: Feel("splat", (DROPLETS,)),
    events.DoorOpened: Feel("door"),
    events.Alerted: Feel("alert"),
    events.Panicked: Feel("scream"),
    events.InnocentHarmed: Feel("wrong"),
    events.Collected: Feel(bursts=(TWINKLES,)),
    events.LifeLost: Feel("life-lost", (PAPERWORK,), shake=12, freeze=10),
    events.Respawned: Feel("respawn", (TWINKLES,), Ring(90, GOLD, 0.5)),
    events.HelpedUp: Feel("respawn", (TWINKLES,), Ring(90, GREEN, 0.5)),
    events.Forwarded: Feel("whoosh", (POOF,), Ring(70, WHITE, 0.4), words="Forwarded!"),
    events.BossMet: Feel("boss-intro"),
    events.BossWarned: Feel("boss-warn"),
    events.BossWinded: Feel("boss-winded", words="Shield down!", colour=GOLD),
    events.ElevatorTried: Feel("empty"),
    events.ElevatorOpened: Feel("elevator-open", ring=Ring(120, WHITE, 0.8), everywhere=True),
    events.Sprang: Feel("ambush", (CARDBOARD,), words="Ambush!", colour=DANGER),
    events.Dodged: Feel("whoosh", (DUST,)),
    events.ShieldKnocked: Feel("clang", (SPARKS,), Ring(56, WHITE, 0.25), shake=3, freeze=4),
    events.Shouted: Feel("megaphone", ring=Ring(110, WHITE, 0.5), words="Intruder!", colour=DANGER),
    events.AlarmRaised: Feel("alarm", ring=Ring(320, RED, 0.8), shake=5, everywhere=True),
    events.Arriving: Feel("arriving"),
    events.Arrived: Feel("thud", (LANDING,)),
    events.FoundLocked: Feel("locked"),
    events.Unlocked: Feel("unlocked", (TWINKLES,)),
    events.Flipped: Feel("lever", (SPARKS,), Ring(50, WHITE, 0.25)),
    events.Unsealed: Feel("job-step", everywhere=True),
    events.SecretFound: Feel("secret", (TWINKLES,), Ring(130, GOLD, 0.7)),
    events.Teetered: Feel("creak", (DUST,)),
    events.Restocked: Feel("thud", (LANDING,), Ring(50, GOLD, 0.4)),
    events.CartCrashed: Feel("bash", (SCRAPS, DUST)),
    events.Stamped: Feel("press", (DUST,)),
    events.Rang: Feel("phone", ring=Ring(130, WHITE, 0.6)),
    events.BlackedOut: Feel("power-down", (EMBERS,), shake=3, everywhere=True),
    events.BeamLit: Feel("beam"),
    events.Spotted: Feel("spotted"),
    events.Strafed: Feel("strafe", shake=4),
    events.Arced: Feel("zap"),
    events.ShieldBroken: Feel(
        "shield-break", (SHIELD_SHARDS,), Ring(170, SHIELD, 0.5), 9, 9, "Shield broken!", GOLD
    ),
    events.BossRallied: Feel("boss-rally", (EMBERS,), Ring(300, TEMPER, 0.7), shake=12, freeze=12),
    events.ShoveWarned: Feel("riot-tell"),
    events.Shoved: Feel("shock-wave", (LANDING,), Ring(SHOVE_RADIUS + 10, DANGER, 0.25), shake=4),
    events.JobAdvanced: Feel("job-step", ring=Ring(60, GOLD, 0.3)),
    events.JobDone: Feel("job-done", (TWINKLES,), Ring(120, GREEN, 0.6), words="Job done!", colour=GREEN),
    events.Joined: Feel("cheer", words="After you!"),
    events.Escaped: Feel("cheer", (TWINKLES,), words="Thanks!", colour=GREEN),
}
"""What is the same for every event of a type. A handler adds whatever depends on the event."""

ALONG_A_BLOW: Mapping[type[Located], Feel] = {
    events.Shattered: Feel("glass", (SHARDS,)),
    events.Cracked: Feel("crack", (CHIPS, DUST)),
    events.Crumbled: Feel("crumble", (PLASTER, RUBBLE), shake=6, freeze=3),
    events.Reflected: Feel("bank", (SHIELD_SPARKS,)),
}
PLACELESS_SOUNDS: Mapping[type[Event], str] = {
    events.LightsCameOn: "power-up",
    events.JobFailed: "job-failed",
    events.PerkMarked: "perk-mark",
    events.PerkTaken: "perk-taken",
}


class Voice(NamedTuple):
    """The sounds of an enemy's tell, and of the attack that follows."""

    tell: str
    attack: str = ""


VOICES: Mapping[BodyKind, Voice] = {
    BodyKind.SOLDIER: Voice("enemy-aim"),
    BodyKind.BOSS: Voice("enemy-aim"),
    BodyKind.RIOT_GUARD: Voice("riot-tell", "bash"),
    BodyKind.GUARD_DOG: Voice("bark", "snarl"),
    BodyKind.SUPERVISOR: Voice("ratchet"),
    BodyKind.DRONE: Voice("drone-tell", "drone-dart"),
    BodyKind.SNIPER: Voice("sniper-tell", "sniper-shot"),
    BodyKind.TURRET: Voice("turret-tell", "turret-shot"),
}
STUCK: Mapping[Stuck, Feel] = {
    Stuck.FALLEN: Feel("slip", (LANDING,)),
    Stuck.TANGLED: Feel("tape"),
    Stuck.PINNED: Feel("staple"),
}
STRUCK: Mapping[Device, Feel] = {
    Device.MAIL_CART: Feel("cart", (SCRAPS, DUST)),
    Device.TELEPHONE: Feel(),
    Device.URN: Feel("fuse", (STEAM,)),
    Device.STACK: Feel("crack", (SCRAPS,)),
    Device.MIRROR: Feel("lever", (TWINKLES,)),
}
"""Any other device feels like `RICOCHET`."""
SPENT: Mapping[Device, Feel] = {
    Device.URN: Feel("splat", (SOUP, PLASTER), Ring(URN_RADIUS + 10, WHITE, 0.3), shake=5),
    Device.STACK: Feel("topple", (PLASTER, PAPERWORK), shake=7),
    Device.RED_TAPE: Feel("tape", (RIBBONS,)),
}
"""Any other device feels like `SMASHED`."""
PERKS: Mapping[Perk, Feel] = {
    Perk.BUBBLE_WRAP: Feel("shock-wave", (SPLASH,), Ring(SHOCK_RADIUS, SHIELD, 0.4), 7, 4, "Pop!", SHIELD),
    Perk.FRAGILE: Feel("smash", (POW, LANDING), shake=3),
    Perk.JUNK_MAIL: Feel("hit-shield", (POW,)),
    Perk.LOST_PROPERTY: Feel(bursts=(TWINKLES,)),
    Perk.UNION_REP: Feel("lob"),
}
"""For those that send `PerkUsed`."""

RICOCHET = Feel("hit-wall", (SPARKS, DUST))
BLOCKED = Feel("hit-shield", (SHIELD_SPARKS,))
SMASHED = Feel("smash", (COGS, POOF), shake=3)
BULLET_STRIKE = Feel(bursts=(POW, DUST))
SHUTTER_OPENED = Feel("shutter-open", (DUST,))
SHUTTER_SLAMMED = Feel("shutter-slam", (LANDING,), shake=6)
PLAYER_HIT = Feel("hurt", (SCRAPS,))
ARMOUR_HIT = Feel("hurt-armour", (SCRAPS,))
HAMMER_HIT = Feel("hammer-hit", (SCRAPS,), freeze=3)
BODY_HIT = Feel("hit-body", (SCRAPS,))
BEATEN = Feel("paper-burst", (POOF, PAPERWORK))
BEATEN_BY_KIND: Mapping[BodyKind, Feel] = {
    BodyKind.BOSS: Feel("boss-beaten", (POOF, BLIZZARD), Ring(260, WHITE, 0.6), shake=14, freeze=16),
    BodyKind.DRONE: Feel("drone-down", (SPARKS, SCRAPS, DUST)),
    BodyKind.TURRET: Feel("smash", (SMOKE, COGS, EMBERS), shake=5),
}
ARMOUR_SCRATCHED = Feel("hit-shield", (SPARKS,))

DEBRIS: Mapping[events.Cause, Burst] = {
    Prop.PHOTOCOPIER: PAPERWORK,
    Prop.EXTINGUISHER: POOF,
    Lob.PARCEL: PAPERWORK,
    Lob.MAIL_BOMB: PAPERWORK,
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
