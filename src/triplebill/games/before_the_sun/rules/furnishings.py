"""What rooms are made of and furnished with."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles

# A plan stores each tile as its place in one of these two tables, so add only to their ends.
GROUNDS = {
    "boards": 1.0,
    "creaky-boards": 3.2,
    "tiles": 1.25,
    "flagstones": 1.25,
    "red-carpet": 0.6,
    "green-carpet": 0.6,
    "blue-carpet": 0.6,
    "pavement": 1.0,
}
"""How far a footstep carries on each, against bare boards."""
GROUND_NAMES = list(GROUNDS)
WALLS = ["", "wall", "stripes", "roses", "panelling", "glazed-tiles", "bricks", "glasshouse", "damask"]

ROOM_KINDS = ("hall", "kitchen", "parlour", "bedroom", "study", "bathroom", "cellar", "conservatory")
EXITS = ("front-door", "back-door", "window", "coal-hatch")
GHOSTS = ("drifter", "poltergeist", "wailer")
ROAMERS = ("resident", "police")
LIGHTS = {"window": tiles(3), "lamp": tiles(3.5), "fireplace": tiles(4)}
"""The radius of the pool that each casts."""
FALLS_BELOW = {"window": tiles(3.5), "lamp": 0, "fireplace": tiles(1.5)}
"""How far down the screen from the light the middle of its pool is."""


@dataclass(frozen=True)
class Chest:
    """Furniture that can be searched."""

    width: int
    takes: int
    carries: float
    """How far the noise of searching it is heard."""
    rooms: str
    hides: bool = False
    can_be_alarmed: bool = False

    @property
    def richness(self) -> float:
        """What is slower or louder to open holds more."""
        return self.takes / seconds(4) * 0.55 + self.carries / tiles(12) * 0.45


# fmt: off
CHESTS = {
    "nightstand": Chest(1, seconds(3), tiles(6), "bedroom parlour hall"),
    "basket": Chest(1, seconds(3), tiles(5), "bathroom conservatory kitchen"),
    "crate": Chest(1, seconds(4), tiles(12), "cellar conservatory"),
    "medicine-cabinet": Chest(1, seconds(4), tiles(9), "bathroom"),
    "drawers": Chest(2, seconds(4), tiles(10), "bedroom hall bathroom"),
    "wardrobe": Chest(2, seconds(5), tiles(9), "bedroom hall study cellar parlour", hides=True),
    "bookcase": Chest(2, seconds(5), tiles(8), "study parlour"),
    "trunk": Chest(2, seconds(5), tiles(14), "cellar bedroom conservatory"),
    "dresser": Chest(2, seconds(5), tiles(17), "kitchen"),
    "larder": Chest(1, seconds(4), tiles(11), "kitchen cellar"),
    "bureau": Chest(2, seconds(7), tiles(14), "study parlour"),
    "grandfather-clock": Chest(1, seconds(5), tiles(22), "hall study"),
    "display-cabinet": Chest(2, seconds(7), tiles(20), "parlour conservatory", can_be_alarmed=True),
    "safe": Chest(1, seconds(10), tiles(26), "study cellar", can_be_alarmed=True),
}

FIXTURES = {
    "bed": (2, 2),
    **dict.fromkeys(("table", "sofa", "piano", "bath"), (3, 1)),
    **dict.fromkeys(("range", "boiler", "desk", "coal"), (2, 1)),
    **dict.fromkeys(("armchair", "aspidistra", "palm", "barrel", "lavatory", "basin"), (1, 1)),
    **dict.fromkeys(("hatstand", "telephone", "armour"), (1, 1)),
    **dict.fromkeys(("portrait", "ducks", "sampler", "cobweb", "pans", "cat"), (0, 0)),
}
"""Furniture that is only there to be walked round, or looked at, with its size in tiles."""
# fmt: on


def size_of(kind: str) -> tuple[int, int]:
    """A spot of no particular kind keeps room for the widest chest."""
    return FIXTURES.get(kind) or (CHESTS[kind].width if kind in CHESTS else 2, 1)


@dataclass(frozen=True)
class Peril:
    damage: int
    carries: float
    lasts: bool = False
    """Whether it is still there after being trodden on. If so, it can be crept over."""


PERILS = {
    "mousetrap": Peril(damage=1, carries=tiles(14)),
    "broken-glass": Peril(damage=1, carries=tiles(12), lasts=True),
    "squeaky-toy": Peril(damage=0, carries=tiles(24), lasts=True),
}
