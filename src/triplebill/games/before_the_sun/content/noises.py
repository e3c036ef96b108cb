"""The noises that are not a footstep, a hazard or a search. Those carry as far as their own rows say."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.furniture import ContainerKind, HazardKind
from triplebill.games.before_the_sun.content.tiles import Ground


class NoiseKind(StrEnum):
    SCUFFLE = "scuffle"
    FIGHT = "fight"
    CLATTER = "clatter"
    CROCKERY = "crockery"
    TREAD = "tread"
    SHRIEK = "shriek"
    ALARM = "alarm"
    WHISTLE = "whistle"
    WAIL = "wail"


@dataclass(frozen=True)
class NoiseSpec:
    carries: float
    """In pixels, along open paths."""
    wakes_at_once: bool = False


NOISES: Mapping[NoiseKind, NoiseSpec] = {
    NoiseKind.SCUFFLE: NoiseSpec(carries=tiles(4)),
    NoiseKind.FIGHT: NoiseSpec(carries=tiles(18)),
    NoiseKind.CLATTER: NoiseSpec(carries=tiles(16)),
    NoiseKind.CROCKERY: NoiseSpec(carries=tiles(12)),
    NoiseKind.TREAD: NoiseSpec(carries=tiles(12)),
    NoiseKind.SHRIEK: NoiseSpec(carries=tiles(20), wakes_at_once=True),
    NoiseKind.ALARM: NoiseSpec(carries=tiles(90), wakes_at_once=True),
    NoiseKind.WHISTLE: NoiseSpec(carries=tiles(120), wakes_at_once=True),
    NoiseKind.WAIL: NoiseSpec(carries=tiles(140), wakes_at_once=True),
}

NoiseCause = NoiseKind | Ground | HazardKind | ContainerKind
