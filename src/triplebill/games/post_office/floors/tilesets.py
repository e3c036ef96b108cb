"""The tilesets that Tiled shows floors with.

A tile's id is its place in these lists, and saved maps depend on it: add to the end, and never reorder.
"""

from triplebill.engine.levels.tiled import TileKind, Tileset
from triplebill.engine.space.grid import TILE

# fmt: off
GROUNDS = [
    "marble", "black-marble", "teal-carpet", "blue-carpet", "red-carpet", "green-carpet", "plum-carpet",
    "grey-carpet", "lino", "checker", "concrete", "boards", "parquet", "raised-floor", "lab-tiles",
    "bathroom-tiles", "decking", "lawn",
]
_TILES = ["wall", "window", "glass", "door", *GROUNDS]
_THINGS = """
    start elevator soldier innocent
    boss:doorman boss:postmaster boss:operator boss:chef boss:archivist boss:sysadmin boss:lawyer
    boss:scientist boss:golfer boss:chairman
    pickup:first-aid pickup:armour pickup:life pickup:handgun pickup:shotgun pickup:machine-gun
    pickup:rocket-launcher pickup:handgun-ammo pickup:shotgun-ammo pickup:machine-gun-ammo
    pickup:rocket-launcher-ammo
    prop:plant prop:armchair prop:side-table prop:water-cooler prop:sink prop:toilet prop:sacks prop:trolley
    prop:conveyor prop:turnstile prop:gold prop:globe prop:desk prop:cubicle prop:sofa prop:bench prop:counter
    prop:stove prop:sorting-table prop:lab-bench prop:aquarium prop:console prop:reception prop:grand-desk
    prop:round-table prop:piano prop:meeting-table prop:pool-table prop:fountain prop:hot-tub prop:cabinet
    prop:parcels prop:pillar prop:vending-machine prop:fridge prop:server prop:fan prop:specimen prop:statue
    prop:safe prop:bookcase prop:pigeonholes prop:archive-shelf prop:photocopier prop:extinguisher prop:chair
    prop:bin prop:papers prop:spill prop:cables prop:wet-sign prop:cat prop:mat prop:rug prop:crest
    prop:putting-green prop:sign
"""
# fmt: on

TILES = Tileset("post-office-tiles", TILE, 8, [TileKind(name) for name in _TILES])
THINGS = Tileset("post-office-things", 3 * TILE, 10, [TileKind(*name.split(":")) for name in _THINGS.split()])
TILESETS = {f"{tileset.name}.tsj": tileset for tileset in (TILES, THINGS)}
