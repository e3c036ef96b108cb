from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.tiled import Thing
from triplebill.games.post_office.levels.tilesets import THINGS, TILES
from triplebill.games.post_office.view.swatches import draw_swatch, draw_thing


def drawn(atlas, draw, what):
    frame = Frame(atlas, "post-office")
    draw(frame, what)
    return repr(frame.commands)


def test_every_tile_and_thing_has_a_picture_of_its_own(atlas):
    kinds = [*TILES.tiles, *THINGS.tiles]
    assert len({drawn(atlas, draw_swatch, kind) for kind in kinds}) == len(kinds)


def test_an_enemy_shows_that_it_lurks_carries_something_or_comes_later(atlas):
    orders = [{}, {"order": "ambush"}, {"carries": "red-keycard"}, {"wave": "boss"}]
    assert len({drawn(atlas, draw_thing, Thing("soldier", 0, 0, 0, each)) for each in orders}) == len(orders)
