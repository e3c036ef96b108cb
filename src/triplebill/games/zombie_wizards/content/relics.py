"""Relics, which change how weapons and spells work for the rest of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.weapons import Weapon


class Relic(StrEnum):
    TRIDENT = "trident"
    CHOKE = "choke"
    BUCKSHOT = "buckshot"
    BARBS = "barbs"
    WINDLASS = "windlass"
    SILVER_TIP = "silver-tip"
    RUBBER_BONE = "rubber-bone"
    LODESTONE = "lodestone"
    KEYHOLE = "keyhole"
    WISHBONE = "wishbone"
    SPURS = "spurs"
    NET = "net"
    THORNS = "thorns"
    KALEIDOSCOPE = "kaleidoscope"
    HOURGLASS = "hourglass"
    BLOOD_PACT = "blood-pact"
    SOUL_JAR = "soul-jar"
    POWDER_HORN = "powder-horn"
    CONCH = "conch"
    HIP_FLASK = "hip-flask"
    TINDERBOX = "tinderbox"
    RAIN_CLOUD = "rain-cloud"
    ALEMBIC = "alembic"
    DREAD_MASK = "dread-mask"
    SKELETON_KEY = "skeleton-key"
    BALL = "ball"
    COLLAR = "collar"
    BOWL = "bowl"
    SQUEAKY_TOY = "squeaky-toy"
    LEAD = "lead"


class Family(StrEnum):
    ARMS = "arms"
    """Chests hold these."""
    MAGIC = "magic"
    """Altars ask blood for these."""
    KEEPSAKE = "keepsake"
    """Donny left these, and only his trail leads to them."""


@dataclass(frozen=True, slots=True)
class RelicSpec:
    title: str
    family: Family
    does: str
    needs: Weapon | School | None = None
    """It is not offered to those who lack this."""


_ARMS, _MAGIC, _KEEPSAKE = Family

# fmt: off
RELICS: Mapping[Relic, RelicSpec] = {
    Relic.TRIDENT: RelicSpec("Trident", _ARMS, "Every third rifle shot is a fan of three."),
    Relic.CHOKE: RelicSpec("Choke", _ARMS, "Scattergun pellets fly close together.", Weapon.SCATTERGUN),
    Relic.BUCKSHOT: RelicSpec("Buckshot", _ARMS, "The scattergun fires seven pellets.", Weapon.SCATTERGUN),
    Relic.BARBS: RelicSpec(
        "Barbs", _ARMS, "A crossbow bolt hits harder for each wizard that it goes through.", Weapon.CROSSBOW),
    Relic.WINDLASS: RelicSpec(
        "Windlass", _ARMS, "The crossbow reloads twice as fast while you stand still.", Weapon.CROSSBOW),
    Relic.SILVER_TIP: RelicSpec("Silver tip", _ARMS, "Shots go through one more wizard, at half strength."),
    Relic.RUBBER_BONE: RelicSpec("Rubber bone", _ARMS, "A miss bounces off the back wall, at a wizard."),
    Relic.LODESTONE: RelicSpec("Lodestone", _ARMS, "Shots of every school bend toward a wizard."),
    Relic.KEYHOLE: RelicSpec("Keyhole", _ARMS, "Shots go through cover and rock walls."),
    Relic.WISHBONE: RelicSpec("Wishbone", _ARMS, "A wizard whom you slay flings a bone to either side."),
    Relic.SPURS: RelicSpec("Spurs", _ARMS, "A dash fires three shots."),
    Relic.NET: RelicSpec("Butterfly net", _MAGIC, "Dash through a bolt to catch it, for 15 mana."),
    Relic.THORNS: RelicSpec("Thorns", _MAGIC, "A hit on your shield sends three seeking bolts back."),
    Relic.KALEIDOSCOPE: RelicSpec(
        "Kaleidoscope", _MAGIC, "A spell costs a third less after one of another school.", School.ICE),
    Relic.HOURGLASS: RelicSpec("Hourglass", _MAGIC, "Spells and dashes are ready again in half the time."),
    Relic.BLOOD_PACT: RelicSpec("Blood pact", _MAGIC, "Short of mana, spells take 1 health for each 20."),
    Relic.SOUL_JAR: RelicSpec("Soul jar", _MAGIC, "Each wizard whom you slay gives 8 mana."),
    Relic.POWDER_HORN: RelicSpec("Powder horn", _MAGIC, "For 2 s after a spell, you fire 50% faster."),
    Relic.CONCH: RelicSpec("Conch", _MAGIC, "Every third spell is free."),
    Relic.HIP_FLASK: RelicSpec("Hip flask", _MAGIC, "A potion also fills your mana and readies every spell."),
    Relic.TINDERBOX: RelicSpec(
        "Tinderbox", _MAGIC, "A wizard who dies burning sets his neighbours alight.", School.FIRE),
    Relic.RAIN_CLOUD: RelicSpec("Rain cloud", _MAGIC, "Every 7 s it rains on those above you.", School.ICE),
    Relic.ALEMBIC: RelicSpec("Alembic", _MAGIC, "Reactions deal half as much again.", School.FIRE),
    Relic.DREAD_MASK: RelicSpec("Dread mask", _MAGIC, "Shots that a wizard fears deal double.", School.ICE),
    Relic.SKELETON_KEY: RelicSpec("Skeleton key", _MAGIC, "No wizard shrugs off your shots.", School.ICE),
    Relic.BALL: RelicSpec("Donny's ball", _KEEPSAKE, "Fetch! Loot comes to you, and each coin gives 5 mana."),
    Relic.COLLAR: RelicSpec("Donny's collar", _KEEPSAKE, "You begin every fight with a shield."),
    Relic.BOWL: RelicSpec("Donny's bowl", _KEEPSAKE, "Winning a fight heals 6."),
    Relic.SQUEAKY_TOY: RelicSpec("Squeaky toy", _KEEPSAKE, "A dash leaves a decoy behind, for a moment."),
    Relic.LEAD: RelicSpec("Donny's lead", _KEEPSAKE, "Heel! Shots turn a diver back, and deal double."),
}
# fmt: on
