import pytest

from tests.games.post_office.scenes import a, floor, room
from triplebill.engine.space.grid import centre
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.view.building import Building
from triplebill.games.post_office.view.litter import Litter


@pytest.fixture
def scene(watch, monkeypatch):
    """A room with a sign at (5, 3), and a list of where things are stamped on it."""
    world = floor(room("@   ?     "), key={"?": a(Prop.SIGN, text="Mind the gap")})
    context, stamped = watch(world).context, []
    building = Building(context, world.plan)
    monkeypatch.setattr(building.backdrop, "stamp", lambda _name, x, y, *_: stamped.append((x, y)))
    return Litter(context, building, world.floor.grid), stamped


def test_litter_neither_covers_a_sign_nor_piles_up(scene):
    litter, stamped = scene
    for cell in [(5, 3), (8, 1)] * 10:
        litter.leave("envelope", *centre(cell), 0, 0.6)
    assert stamped == [centre((8, 1))] * 3


def test_a_blast_against_a_wall_scorches_the_floor_beside_it_once(scene):
    litter, stamped = scene
    for _ in range(3):
        litter.scorch(300, 44)
    assert stamped == [(300, 76)]
