"""The tilesets that Tiled shows rooms with.

A tile's id is its place in these lists, and saved maps depend on it: add to the end, and never reorder.
"""

from triplebill.engine.levels.tiled import TileKind, Tileset
from triplebill.engine.space.grid import TILE

_TILES = """
    wall stripes roses panelling glazed-tiles bricks glasshouse damask
    boards creaky-boards tiles flagstones red-carpet green-carpet blue-carpet pavement
    cracked-tiles gravel matting
"""
_THINGS = """
    door exit:front-door exit:back-door exit:window exit:coal-hatch
    enemy:drifter enemy:poltergeist enemy:wailer roamer:resident roamer:police
    hazard:mousetrap hazard:broken-glass hazard:squeaky-toy light:window light:lamp light:fireplace
    furniture furniture:nightstand furniture:basket furniture:crate furniture:medicine-cabinet
    furniture:drawers furniture:wardrobe furniture:bookcase furniture:trunk furniture:dresser furniture:larder
    furniture:bureau furniture:grandfather-clock furniture:display-cabinet furniture:safe
    furniture:bed furniture:table furniture:sofa furniture:piano furniture:bath furniture:range
    furniture:boiler furniture:desk furniture:armchair furniture:aspidistra furniture:palm furniture:barrel
    furniture:lavatory furniture:basin furniture:hatstand furniture:telephone furniture:armour furniture:coal
    furniture:portrait furniture:ducks furniture:sampler furniture:cobweb furniture:pans furniture:cat
    furniture:cupboard furniture:curtain furniture:mummy-case furniture:shelves furniture:screen
    furniture:wine-rack furniture:pantry-shelves furniture:tea-chests furniture:ferns furniture:washing
    furniture:organ furniture:pillar furniture:statue furniture:bear furniture:easel
    furniture:billiard-table furniture:fountain furniture:tomb furniture:pew furniture:workbench
    furniture:sink furniture:aquarium furniture:rocking-horse furniture:harp furniture:mangle
    furniture:dummy furniture:globe furniture:chair furniture:gramophone
"""

TILES = Tileset("before-the-sun-tiles", TILE, 8, [TileKind(name) for name in _TILES.split()])
THINGS = Tileset(
    "before-the-sun-things", 5 * TILE, 8, [TileKind(*name.split(":")) for name in _THINGS.split()]
)
TILESETS = {f"{tileset.name}.tsj": tileset for tileset in (TILES, THINGS)}
