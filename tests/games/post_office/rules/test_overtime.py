import msgspec
import pytest

from tests.games.post_office.scenes import ride_up
from triplebill.engine.errors import BadInputError
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.save import SAVE


def overtime(seed=0, level=None):
    return POST_OFFICE.start(Setup(seed, level, mode="endless"))


def reread(saved):
    return msgspec.json.decode(msgspec.json.encode(saved), type=SAVE.schema)


def test_the_tower_goes_on_past_floors_ten_and_ninety_nine():
    for level in (10, 99):
        world = overtime(level=level)
        ride_up(world)
        assert (world.level, world.outcome, len(world.players[0].perks)) == (level + 1, "playing", 1)


def test_one_seed_is_one_tower_however_its_floors_are_reached():
    climbed = overtime(seed=5)
    ride_up(climbed)
    assert climbed.plan == overtime(seed=5, level=2).plan != overtime(seed=6, level=2).plan


def test_a_game_is_saved_and_goes_on_in_the_same_tower():
    world = overtime(seed=3, level=120)
    ride_up(world)
    again = SAVE.resume(reread(SAVE.capture(world)), Setup(3, mode="endless"))
    assert (again.plan, again.score, again.players[0].perks) == (
        world.plan,
        world.score,
        world.players[0].perks,
    )


def test_a_crash_report_holds_only_the_seed_and_plays_the_same_floor():
    world = overtime(seed=7, level=4)
    ride_up(world)
    stored = msgspec.json.encode(world.content)
    assert (
        len(stored) < 100 and msgspec.json.decode(stored, type=POST_OFFICE.content_type).plan(5) == world.plan
    )


def test_overtime_refuses_a_file_and_a_floor_that_is_too_high(tmp_path):
    with pytest.raises(BadInputError, match="makes its own floors"):
        overtime(level=tmp_path / "floor.tmj")
    with pytest.raises(BadInputError, match="there is no level 1000001"):
        overtime(level=1_000_001)
