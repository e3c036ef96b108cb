"""Henderson St, and how each of its houses differs from the last."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import TILE, block
from triplebill.games.before_the_sun.content.furniture import LightKind
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.plans import ROWS, RoomPlan, Spot
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.prizes import Guard
from triplebill.games.before_the_sun.content.tiles import Ground, RoomKind, Wallpaper

STREET_NAME = "Henderson St"
SUNRISE = seconds(30 * 60)
MINUTES_OF_NIGHT = 6 * 60
"""What the HUD's clock counts in that time: midnight to six."""
FINISHING_PERCENT = 25
"""Of all that has been banked, which is added for robbing the last house."""
PERCENT_A_MINUTE_BEFORE_SUNRISE = 1
PLOT = 18 * TILE
"""From one front door to the next."""
DOORSTEP = 11.5 * TILE
"""How far down the screen the front doors are."""


@dataclass(frozen=True, kw_only=True)
class HouseSpec:
    name: str
    rooms: int
    """A predefined house has its own name and rooms instead."""
    typical_pounds: int
    """In a middling container by the way in."""
    prize: Item
    guards: tuple[Guard, ...] = ()
    """Of the prize. With none here, one is dealt."""
    pets: int
    watchers: int
    """How many of her companions are harmless, and how many are not."""
    power_ups: int
    haunted: float
    """The share of the places for a ghost that have one."""
    ghost_anger: float
    """How readily its ghosts are roused."""
    haste: float
    """Scales the speed of every chase, which is never as fast as Dan runs."""
    police: int
    """How many answer a call."""
    police_delay: float
    """Scales their countdown. The police station is at the far end of the street."""
    usual_finds: tuple[PowerUp, ...]
    usual_minutes: int
    """What a player has usually just found, and how long they have taken, on coming to it."""


HOUSES: Mapping[int, HouseSpec] = {
    1: HouseSpec(
        name="Dunroamin",
        rooms=4,
        typical_pounds=18,
        prize=Item.JUBILEE_TEAPOT,
        guards=(Guard.LOCK,),
        pets=1,
        watchers=0,
        power_ups=1,
        haunted=0.0,
        ghost_anger=0.55,
        haste=0.85,
        police=1,
        police_delay=1.0,
        usual_finds=(),
        usual_minutes=0,
    ),
    2: HouseSpec(
        name="The Laburnums",
        rooms=6,
        typical_pounds=40,
        prize=Item.GOLDEN_GNOME,
        pets=1,
        watchers=0,
        power_ups=2,
        haunted=0.25,
        ghost_anger=0.75,
        haste=0.9,
        police=1,
        police_delay=1.0,
        usual_finds=(PowerUp.COSH,),
        usual_minutes=2,
    ),
    3: HouseSpec(
        name="Bide-a-Wee",
        rooms=7,
        typical_pounds=75,
        prize=Item.JEWELLED_EGG,
        pets=1,
        watchers=1,
        power_ups=2,
        haunted=0.5,
        ghost_anger=1.0,
        haste=0.94,
        police=1,
        police_delay=1.0,
        usual_finds=(PowerUp.SNEAKERS, PowerUp.GLOVES),
        usual_minutes=5,
    ),
    4: HouseSpec(
        name="Mon Repos",
        rooms=9,
        typical_pounds=130,
        prize=Item.MAHARAJAHS_RUBY,
        pets=1,
        watchers=1,
        power_ups=2,
        haunted=0.7,
        ghost_anger=1.3,
        haste=1.02,
        police=2,
        police_delay=0.85,
        usual_finds=(PowerUp.BIG_SACK, PowerUp.POKER),
        usual_minutes=9,
    ),
    5: HouseSpec(
        name="The Old Vicarage",
        rooms=11,
        typical_pounds=210,
        prize=Item.BISHOPS_MITRE,
        pets=1,
        watchers=2,
        power_ups=1,
        haunted=0.85,
        ghost_anger=1.5,
        haste=1.12,
        police=2,
        police_delay=0.65,
        usual_finds=(PowerUp.GOGGLES, PowerUp.PK_FLUX),
        usual_minutes=14,
    ),
    6: HouseSpec(
        name="The Grange",
        rooms=12,
        typical_pounds=330,
        prize=Item.STAR_OF_BATTERSBY,
        guards=(Guard.LOCK, Guard.WIRE),
        pets=2,
        watchers=3,
        power_ups=1,
        haunted=0.95,
        ghost_anger=1.7,
        haste=1.22,
        police=3,
        police_delay=0.5,
        usual_finds=(PowerUp.CATAPULT,),
        usual_minutes=20,
    ),
}
LAST_HOUSE = len(HOUSES)


def minute_of_night(clock: int) -> int:
    return clock * MINUTES_OF_NIGHT // SUNRISE


def front_door_x(number: int) -> float:
    return (number - 0.5) * PLOT + 4 * TILE


def _street_plan() -> RoomPlan:
    """It is one long room, with the pavement for its floor."""
    pavement, cells = range(11, 15), list(block(0, 0, LAST_HOUSE * PLOT // TILE + 8, ROWS))
    lamps = (Spot(front_door_x(number) + PLOT / 2, DOORSTEP, LightKind.LAMP) for number in (0, *HOUSES))
    return RoomPlan(
        name="street",
        kind=RoomKind.STREET,
        ground=(Ground.PAVEMENT,) * len(cells),
        walls=tuple(None if row in pavement else Wallpaper.PLAIN for _, row in cells),
        lights=tuple(lamps),
    )


STREET = _street_plan()
