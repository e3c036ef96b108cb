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
    SHOUT = "shout"
    FORCING = "forcing"
    TUMBLE = "tumble"
    TICKING = "ticking"
    BARK = "bark"
    HONK = "honk"
    SQUAWK = "squawk"
    CRASH = "crash"
    YOWL = "yowl"
    PAWS = "paws"
    SNORE = "snore"
    WIRELESS = "wireless"
    CHANT = "chant"


@dataclass(frozen=True)
class NoiseSpec:
    carries: float
    """In pixels, along open paths."""
    wakes_at_once: bool = False
    is_familiar: bool = False
    """Whether the living are so used to it that they take no notice."""
    angers_ghosts: float = 0
    """Against a noise of Dan's, when it is not his. With none, they do not hear it."""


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
    NoiseKind.SHOUT: NoiseSpec(carries=tiles(24), wakes_at_once=True),
    NoiseKind.FORCING: NoiseSpec(carries=tiles(44), wakes_at_once=True),
    NoiseKind.TUMBLE: NoiseSpec(carries=tiles(12), angers_ghosts=1),
    NoiseKind.TICKING: NoiseSpec(carries=tiles(7), angers_ghosts=0.4),
    NoiseKind.BARK: NoiseSpec(carries=tiles(36), angers_ghosts=1),
    NoiseKind.HONK: NoiseSpec(carries=tiles(36), angers_ghosts=1),
    NoiseKind.SQUAWK: NoiseSpec(carries=tiles(30), angers_ghosts=1),
    NoiseKind.CRASH: NoiseSpec(carries=tiles(18), angers_ghosts=0.7),
    NoiseKind.YOWL: NoiseSpec(carries=tiles(12), angers_ghosts=0.7),
    NoiseKind.PAWS: NoiseSpec(carries=tiles(5), is_familiar=True, angers_ghosts=1),
    NoiseKind.SNORE: NoiseSpec(carries=tiles(7), is_familiar=True),
    NoiseKind.WIRELESS: NoiseSpec(carries=tiles(7), is_familiar=True),
    NoiseKind.CHANT: NoiseSpec(carries=tiles(14), is_familiar=True, angers_ghosts=0.2),
}

NoiseCause = NoiseKind | Ground | HazardKind | ContainerKind
