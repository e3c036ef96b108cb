"""Every kind of zone: a rectangle of floor in which something happens, often after a warning."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.arena import LEFT, RIGHT
from triplebill.games.zombie_wizards.content.spells import RITE
from triplebill.games.zombie_wizards.content.units import per_second


class ZoneKind(StrEnum):
    LASER = "laser"
    PLAYER_PYRO_SHOT = "player-pyro-shot"
    WIZARD_PYRO_SHOT = "wizard-pyro-shot"
    FIREWALL = "firewall"
    HEX = "hex"
    RITE = "rite"
    STONE = "stone"
    PLAYER_PIT = "player-pit"
    WIZARD_PIT = "wizard-pit"
    FISH = "fish"
    PLAYER_WAVE = "player-wave"
    WIZARD_WAVE = "wizard-wave"
    KANEHANEHA = "kanehaneha"
    REGENERATION = "regeneration"
    SPIKES = "spikes"
    BLADE = "blade"
    WARNING_SHOT = "warning-shot"
    """The grandmaster's first beam, which he turns on the furniture."""
    ROLLING_FIREWALL = "rolling-firewall"
    PLAYER_STONE = "player-stone"
    BLAST = "blast"


@dataclass(frozen=True, slots=True, kw_only=True)
class ZoneSpec:
    width: float = 0
    height: float = 0
    """The spell that opens it works out whichever of these is 0."""
    warning: int = 0
    fills_over: int = 0
    """The last part of its warning, in which a player can watch it coming. Most show no progress."""
    life: int
    is_hazard: bool = True
    """Whether it can hurt a player, when it is not on their side."""
    damage: int = 0
    """In points."""
    speed: float = 0
    """Down the room, once its warning is over."""
    is_beam: bool = False
    """A player's beam strikes Donny, as no splash does."""
    channelled: bool = False
    """It moves with its caster, and ends if he is interrupted."""


ZONES: Mapping[ZoneKind, ZoneSpec] = {
    ZoneKind.LASER: ZoneSpec(width=22, life=seconds(0.2), damage=12, is_beam=True),
    ZoneKind.PLAYER_PYRO_SHOT: ZoneSpec(width=40, life=seconds(2), damage=4, is_beam=True, channelled=True),
    ZoneKind.WIZARD_PYRO_SHOT: ZoneSpec(
        width=40, warning=seconds(0.7), life=seconds(2), damage=4, is_beam=True, channelled=True
    ),
    ZoneKind.FIREWALL: ZoneSpec(width=560, height=32, life=seconds(9), is_hazard=False),
    ZoneKind.HEX: ZoneSpec(width=64, height=48, warning=seconds(1.1), life=seconds(0.3), damage=6),
    ZoneKind.RITE: ZoneSpec(width=60, height=60, warning=RITE, life=1),
    ZoneKind.STONE: ZoneSpec(
        width=56, height=44, warning=seconds(1), fills_over=40, life=seconds(0.1), damage=7
    ),
    ZoneKind.PLAYER_PIT: ZoneSpec(width=150, height=56, warning=seconds(0.4), life=seconds(5)),
    # Narrower than the player's ground both ways, so that there is always a way round it.
    ZoneKind.WIZARD_PIT: ZoneSpec(width=220, height=84, warning=seconds(1.2), life=seconds(5), damage=10),
    ZoneKind.FISH: ZoneSpec(width=40, height=28, life=seconds(6)),
    ZoneKind.PLAYER_WAVE: ZoneSpec(
        width=RIGHT - LEFT + 60, height=60, life=seconds(1), speed=-per_second(520)
    ),
    ZoneKind.WIZARD_WAVE: ZoneSpec(
        height=36, warning=seconds(0.7), life=seconds(1.9), damage=7, speed=per_second(215)
    ),
    ZoneKind.KANEHANEHA: ZoneSpec(
        width=204,
        warning=seconds(1.3),
        fills_over=seconds(1.3),
        life=seconds(1.2),
        damage=12,
        is_beam=True,
        channelled=True,
    ),
    ZoneKind.WARNING_SHOT: ZoneSpec(
        width=204, warning=seconds(1.6), life=seconds(1.2), is_hazard=False, channelled=True
    ),
    ZoneKind.BLADE: ZoneSpec(width=44, height=30, life=seconds(6), damage=2),
    ZoneKind.ROLLING_FIREWALL: ZoneSpec(width=560, height=32, life=seconds(4), speed=-per_second(85)),
    ZoneKind.PLAYER_STONE: ZoneSpec(
        width=90, height=70, warning=seconds(0.5), fills_over=30, life=seconds(0.1), damage=12
    ),
    ZoneKind.BLAST: ZoneSpec(width=300, height=330, life=seconds(0.1), damage=10),
    ZoneKind.REGENERATION: ZoneSpec(width=90, height=90, life=seconds(3.6), is_hazard=False, channelled=True),
    ZoneKind.SPIKES: ZoneSpec(width=80, height=68, warning=seconds(0.75), life=seconds(0.45), damage=3),
}
