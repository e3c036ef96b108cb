"""The tilesets that Tiled shows floors with.

A tile's id is its place in these lists, and saved maps depend on it: add to the end, and never reorder.
"""

from triplebill.engine.levels.tiled import TileKind, Tileset
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.things import Placeable, ThingClass, tile_kind

# fmt: off
_TILES: list[Wall | Ground] = [
    Wall.PLAIN, Wall.WINDOW, Wall.GLASS, Wall.DOOR,
    Ground.MARBLE, Ground.BLACK_MARBLE, Ground.TEAL_CARPET, Ground.BLUE_CARPET, Ground.RED_CARPET,
    Ground.GREEN_CARPET, Ground.PLUM_CARPET, Ground.GREY_CARPET, Ground.LINO, Ground.CHECKER,
    Ground.CONCRETE, Ground.BOARDS, Ground.PARQUET, Ground.RAISED_FLOOR, Ground.LAB_TILES,
    Ground.BATHROOM_TILES, Ground.DECKING, Ground.LAWN,
    Wall.RED_DOOR, Wall.BLUE_DOOR, Wall.THIN,
]
_THINGS: list[Placeable] = [
    ThingClass.START, ThingClass.ELEVATOR, BodyKind.SOLDIER, ThingClass.INNOCENT,
    BossKind.DOORMAN, BossKind.POSTMASTER, BossKind.OPERATOR, BossKind.CHEF, BossKind.ARCHIVIST,
    BossKind.SYSADMIN, BossKind.LAWYER, BossKind.SCIENTIST, BossKind.GOLFER, BossKind.CHAIRMAN,
    Pickup.FIRST_AID, Pickup.ARMOUR, Pickup.LIFE, Pickup.HANDGUN, Pickup.SHOTGUN, Pickup.MACHINE_GUN,
    Pickup.ROCKET_LAUNCHER, Pickup.HANDGUN_AMMO, Pickup.SHOTGUN_AMMO, Pickup.MACHINE_GUN_AMMO,
    Pickup.ROCKET_LAUNCHER_AMMO,
    Prop.PLANT, Prop.ARMCHAIR, Prop.SIDE_TABLE, Prop.WATER_COOLER, Prop.SINK, Prop.TOILET, Prop.SACKS,
    Prop.TROLLEY, Prop.CONVEYOR, Prop.TURNSTILE, Prop.GOLD, Prop.GLOBE, Prop.DESK, Prop.CUBICLE, Prop.SOFA,
    Prop.BENCH, Prop.COUNTER, Prop.STOVE, Prop.SORTING_TABLE, Prop.LAB_BENCH, Prop.AQUARIUM, Prop.CONSOLE,
    Prop.RECEPTION, Prop.GRAND_DESK, Prop.ROUND_TABLE, Prop.PIANO, Prop.MEETING_TABLE, Prop.POOL_TABLE,
    Prop.FOUNTAIN, Prop.HOT_TUB, Prop.CABINET, Prop.PARCELS, Prop.PILLAR, Prop.VENDING_MACHINE, Prop.FRIDGE,
    Prop.SERVER, Prop.FAN, Prop.SPECIMEN, Prop.STATUE, Prop.SAFE, Prop.BOOKCASE, Prop.PIGEONHOLES,
    Prop.ARCHIVE_SHELF, Prop.PHOTOCOPIER, Prop.EXTINGUISHER, Prop.CHAIR, Prop.BIN, Prop.PAPERS, Prop.SPILL,
    Prop.CABLES, Prop.WET_SIGN, Prop.CAT, Prop.MAT, Prop.RUG, Prop.CREST, Prop.PUTTING_GREEN, Prop.SIGN,
    BodyKind.RIOT_GUARD, BodyKind.GUARD_DOG, BodyKind.SUPERVISOR, BodyKind.DRONE, BodyKind.SNIPER,
    BodyKind.TURRET, Pickup.RED_KEYCARD, Pickup.BLUE_KEYCARD, Pickup.LOST_PARCEL,
    Device.SWITCH, Device.SHUTTER, Device.ALARM, ThingClass.WAVE, ThingClass.SECRET,
    Device.MAIL_CART, Device.BELT, Device.PRESS, Device.TELEPHONE, Device.URN, Device.PUDDLE, Device.STACK,
    Device.BREAKER, Device.RED_TAPE, Device.LASER, Device.MIRROR, Device.SEARCHLIGHT,
    Job.LETTER, Job.ESCORT, Job.COLLECT, Job.WRECK, Job.QUIET,
    Device.SHREDDER, Device.TILL, Device.HARD_DRIVE,
    Prop.ROPE, Prop.CANTEEN_TABLE, Prop.LOUNGER, Prop.BED, Prop.VAN, Prop.LOCKERS, Prop.WHITEBOARD,
    Prop.HEDGE, Prop.DOG_BED, Prop.HELIPAD,
]
# fmt: on

TILES = Tileset("post-office-tiles", TILE, 8, [TileKind(tile.value) for tile in _TILES])
THINGS = Tileset("post-office-things", 3 * TILE, 10, [tile_kind(thing) for thing in _THINGS])
TILESETS = {f"{tileset.name}.tsj": tileset for tileset in (TILES, THINGS)}
