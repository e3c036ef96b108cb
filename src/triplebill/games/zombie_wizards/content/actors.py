"""Everyone who can deal or take a blow. Their ids are public, as a `source`, a `target` or a `kind`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds


class ActorKind(StrEnum):
    PLAYER = "player"
    DECOY = "decoy"
    """A player's. A wizard's decoy passes for a wizard."""
    THRALL = "thrall"
    DONNY = "donny"
    BOSS = "boss"
    BASIC_WIZARD = "basic-wizard"
    ICE_WIZARD = "ice-wizard"
    FIRE_WIZARD = "fire-wizard"
    MAGIC_WIZARD = "magic-wizard"
    DARK_WIZARD = "dark-wizard"
    EARTH_WIZARD = "earth-wizard"
    WATER_WIZARD = "water-wizard"
    CHILBLAIN = "madam-chilblain"
    MORTIMER = "great-mortimer"
    SILT = "old-silt"
    TRAP = "trap"


@dataclass(frozen=True, slots=True)
class ActorSpec:
    radius: float
    friendly: bool = False
    """Whether it fights on the players' side."""
    safe_after_hit: int = 0
    """Ticks for which a hit keeps further hits off."""


_ALLY = ActorSpec(radius=22, friendly=True)
_WIZARD = ActorSpec(radius=26)
_LIEUTENANT = ActorSpec(radius=46)
ACTORS: Mapping[ActorKind, ActorSpec] = {
    ActorKind.PLAYER: ActorSpec(radius=13, friendly=True, safe_after_hit=seconds(0.8)),
    ActorKind.DECOY: _ALLY,
    ActorKind.THRALL: _ALLY,
    ActorKind.DONNY: ActorSpec(radius=17, safe_after_hit=seconds(0.8)),
    ActorKind.BOSS: ActorSpec(radius=46),
    ActorKind.BASIC_WIZARD: _WIZARD,
    ActorKind.ICE_WIZARD: _WIZARD,
    ActorKind.FIRE_WIZARD: _WIZARD,
    ActorKind.MAGIC_WIZARD: _WIZARD,
    ActorKind.DARK_WIZARD: _WIZARD,
    ActorKind.EARTH_WIZARD: _WIZARD,
    ActorKind.WATER_WIZARD: _WIZARD,
    ActorKind.CHILBLAIN: _LIEUTENANT,
    ActorKind.MORTIMER: _LIEUTENANT,
    ActorKind.SILT: _LIEUTENANT,
    ActorKind.TRAP: ActorSpec(radius=0),
}
LARGEST_RADIUS = max(actor.radius for actor in ACTORS.values())
