"""What a floor is built and furnished with, and what each thing stops."""

from dataclasses import dataclass

from triplebill.engine.space.grid import EVERYTHING, FEET, SHOTS, SIGHT

WALLS = {
    "": 0,
    "wall": EVERYTHING,
    "window": EVERYTHING,
    "glass": FEET | SHOTS,
    "door": SHOTS | SIGHT,  # While shut. It never stops feet, so it cannot trap or crush anyone.
}


@dataclass(frozen=True)
class Furniture:
    stops: int
    width: int = 1
    height: int = 1
    """In tiles, with its front facing down."""
    explodes: bool = False

    def size(self, rotation: float) -> tuple[int, int]:
        """Its width and height, turned to the nearest quarter."""
        sideways = round(rotation / 90) % 2
        return (self.height, self.width) if sideways else (self.width, self.height)


def _all(names: str, furniture: Furniture) -> dict[str, Furniture]:
    return dict.fromkeys(names.split(), furniture)


FURNITURE = {
    **_all("plant armchair side-table water-cooler sink toilet sacks trolley conveyor", Furniture(FEET)),
    **_all("turnstile gold globe", Furniture(FEET)),
    **_all(
        "desk cubicle sofa bench counter stove sorting-table lab-bench aquarium console", Furniture(FEET, 2)
    ),
    **_all("reception grand-desk", Furniture(FEET, 3)),
    **_all("round-table piano", Furniture(FEET, 2, 2)),
    **_all("meeting-table pool-table", Furniture(FEET, 3, 2)),
    **_all("fountain hot-tub", Furniture(FEET, 3, 3)),
    **_all(
        "cabinet parcels pillar vending-machine fridge server fan specimen statue safe", Furniture(EVERYTHING)
    ),
    **_all("bookcase pigeonholes archive-shelf", Furniture(EVERYTHING, 2)),
    **_all("photocopier extinguisher", Furniture(FEET | SHOTS, explodes=True)),
    **_all("chair bin papers spill cables wet-sign cat mat rug crest putting-green sign", Furniture(0)),
}
ELEVATOR = Furniture(FEET, 2, 2)
