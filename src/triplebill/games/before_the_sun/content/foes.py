"""The living and the dead who are after Dan."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.noises import NoiseKind

ROUSED = 100
"""The unrest at which a sleeper wakes, and a ghost attacks."""


class FoeKind(StrEnum):
    RESIDENT = "resident"
    POLICE = "police"
    DRIFTER = "drifter"
    POLTERGEIST = "poltergeist"
    WAILER = "wailer"
    BUTLER = "butler"
    LODGER = "lodger"
    DOG = "dog"
    GOOSE = "goose"
    CAT = "cat"
    PARROT = "parrot"


class Blow(StrEnum):
    ROLLING_PIN = "rolling-pin"
    TRUNCHEON = "truncheon"
    CHILL = "chill"
    CROCKERY = "crockery"
    WAIL = "wail"
    TRAY = "tray"
    STICK = "stick"
    BITE = "bite"
    PECK = "peck"


@dataclass(frozen=True, kw_only=True)
class FoeSpec:
    name: str
    """As it begins a sentence."""
    max_health: int
    stroll: float
    rush: float
    """Both in pixels a tick. Dan's speeds are in `GAITS`."""
    wind_up: int = 0
    reach: float = 0
    blow: Blow | None = None
    """With none, it never attacks, and Dan does not strike it."""

    # Roamers go from room to room, and hunt by sight.
    sight: float = 0
    """How far they see Dan when he is lit."""
    half_angle: float = 0
    """The degrees that they see to either side."""
    rooms_searched: int = 0
    """After a noise, before giving up."""
    cry: NoiseKind | None = None
    """What they let out on seeing Dan."""
    stirs: float = 1
    """Scales how much a noise disturbs its sleep."""
    telephones: bool = False
    is_animal: bool = False
    """An animal tells no tales, so being seen by one does not raise the heat."""
    likes_sausages: bool = False
    hates_cats: bool = False

    # Ghosts keep to one room, and hunt by ear.
    is_ghost: bool = False
    first_house: int = 1
    """In earlier houses, a drifter takes its place."""
    passes_furniture: bool = False
    attacks_from_afar: bool = False
    """Whether it attacks as soon as it is roused, however far off Dan is."""


FOES: Mapping[FoeKind, FoeSpec] = {
    FoeKind.RESIDENT: FoeSpec(
        name="Mrs Battersby",
        max_health=1,
        stroll=1.7,
        rush=2.6,
        wind_up=seconds(0.5),
        reach=tiles(1.5),
        blow=Blow.ROLLING_PIN,
        sight=tiles(8),
        half_angle=38,
        rooms_searched=2,
        cry=NoiseKind.SHRIEK,
        telephones=True,
    ),
    FoeKind.POLICE: FoeSpec(
        name="The constable",
        max_health=4,
        stroll=2.1,
        rush=3.3,
        wind_up=seconds(0.42),
        reach=tiles(1.6),
        blow=Blow.TRUNCHEON,
        sight=tiles(11),
        half_angle=28,
        rooms_searched=5,
        cry=NoiseKind.WHISTLE,
    ),
    FoeKind.DRIFTER: FoeSpec(
        name="A drifter",
        max_health=3,
        stroll=1.0,
        rush=2.4,
        wind_up=seconds(0.45),
        reach=tiles(1.5),
        blow=Blow.CHILL,
        is_ghost=True,
        passes_furniture=True,
    ),
    FoeKind.POLTERGEIST: FoeSpec(
        name="A poltergeist",
        max_health=3,
        stroll=0.6,
        rush=0.9,
        wind_up=seconds(0.6),
        reach=tiles(14),
        blow=Blow.CROCKERY,
        is_ghost=True,
        first_house=3,
        attacks_from_afar=True,
    ),
    FoeKind.WAILER: FoeSpec(
        name="A wailer",
        max_health=3,
        stroll=0.8,
        rush=1.5,
        wind_up=seconds(1.4),
        reach=tiles(2.4),
        blow=Blow.WAIL,
        is_ghost=True,
        first_house=4,
        attacks_from_afar=True,
    ),
    FoeKind.BUTLER: FoeSpec(
        name="The butler",
        max_health=1,
        stroll=1.3,
        rush=2.9,
        wind_up=seconds(0.5),
        reach=tiles(1.6),
        blow=Blow.TRAY,
        sight=tiles(9),
        half_angle=32,
        rooms_searched=1,
        cry=NoiseKind.SHOUT,
        telephones=True,
    ),
    FoeKind.LODGER: FoeSpec(
        name="The Major",
        max_health=1,
        stroll=1.6,
        rush=2.8,
        wind_up=seconds(0.55),
        reach=tiles(1.9),
        blow=Blow.STICK,
        sight=tiles(8),
        half_angle=34,
        rooms_searched=2,
        cry=NoiseKind.SHOUT,
    ),
    FoeKind.DOG: FoeSpec(
        name="The dog",
        max_health=1,
        stroll=1.6,
        rush=3.2,
        wind_up=seconds(0.45),
        reach=tiles(1.3),
        blow=Blow.BITE,
        sight=tiles(6),
        half_angle=45,
        rooms_searched=1,
        stirs=3.2,
        cry=NoiseKind.BARK,
        is_animal=True,
        likes_sausages=True,
        hates_cats=True,
    ),
    FoeKind.GOOSE: FoeSpec(
        name="The goose",
        max_health=1,
        stroll=1.0,
        rush=2.9,
        wind_up=seconds(0.45),
        reach=tiles(1.4),
        blow=Blow.PECK,
        sight=tiles(6),
        half_angle=60,
        cry=NoiseKind.HONK,
        is_animal=True,
        likes_sausages=True,
        hates_cats=True,
    ),
    FoeKind.CAT: FoeSpec(
        name="The cat", max_health=1, stroll=1.5, rush=3.3, is_animal=True, likes_sausages=True
    ),
    FoeKind.PARROT: FoeSpec(name="The parrot", max_health=1, stroll=0, rush=0, is_animal=True),
}
GHOSTS = tuple(kind for kind, spec in FOES.items() if spec.is_ghost)
ROAMERS = FoeKind.RESIDENT, FoeKind.POLICE
"""Those that a designer may place. Companions are dealt by the night."""
