import pytest
from msgspec.structs import replace

from tests.games.post_office.scenes import a, save_floor, tile_map
from triplebill.engine.levels.files import read_level
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.levels.warnings import warnings_in
from triplebill.games.post_office.content.bodies import BodyKind, Order
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.locks import Solution
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.levels.checks import faults_in
from triplebill.games.post_office.levels.editing import LEVELS
from triplebill.games.post_office.levels.files import LEVEL_FORMAT
from triplebill.games.post_office.levels.reading import plan_of
from triplebill.games.post_office.levels.things import ThingClass

KEY = {
    "!": a(Device.SWITCH, channel="gate"),
    "|": a(Device.SHUTTER, channel="gate"),
    ":": a(Device.SHUTTER, channel="trap", open=True),
    "W": a(ThingClass.WAVE, channel="trap"),
    "w": a(BodyKind.SOLDIER, wave="trap"),
    "k": a(BodyKind.SOLDIER, wave="trap", carries="red-keycard"),
    "K": a(BodyKind.RIOT_GUARD, carries="Red Keycard"),
    "*": a(ThingClass.SECRET),
}


def corridor(middle, routes=None, **key):
    """One row of a floor, which ends in the boss and the elevator."""
    rows = [
        "#" * (len(middle) + 6),
        f"#{middle}B E #",
        "#" * (len(middle) + 2) + "   #",
        "#" * (len(middle) + 6),
    ]
    return tile_map("\n".join(rows), key=KEY | key, routes=routes)


def faults(level):
    return [fault.words.partition("): ")[2] or fault.words for fault in faults_in(level)]


@pytest.mark.parametrize(
    "middle", ["@ r R ", "u R@ r U", "!@ | ", "!R@ r| ", "@ K R ", "@: W k :R", "?=@ ", "?*%@ ", "?Rr%@"]
)
def test_locks_whose_keys_can_be_fetched_in_some_order_pass(middle):
    assert faults(corridor(middle)) == []


@pytest.mark.parametrize(
    ("middle", "needs"),
    [
        ("@ R r", "red-keycard"),
        ("uR@ Ur", "red-keycard, blue-keycard"),
        ("!d@| ", "channel gate"),
        ("r=@R ", "red-keycard"),
    ],
)
def test_a_key_that_is_behind_its_own_lock_or_needs_something_broken_is_named(middle, needs):
    found = faults(corridor(middle))
    [boss] = [words for words in found if words.startswith("the boss cannot be reached from the start")]
    assert sorted(boss.partition("needs: ")[2][:-1].split(", ")) == sorted(needs.split(", "))


def test_the_errands_are_only_the_keys_that_the_way_needs_in_order():
    plan = plan_of(corridor("?U!R u@ r| "))
    assert [errand.key for errand in Solution(plan).errands([plan.boss.cell])] == [
        "red-keycard",
        "channel gate",
    ]


@pytest.mark.parametrize(
    ("middle", "thing", "fault"),
    [
        ("@ X", a(BodyKind.SNIPER, order="ambsh"), "unknown 'order' value 'ambsh' (the nearest is 'ambush')"),
        ("@ X", a(BodyKind.DRONE, count=13), "its 'count' is '13', and must be from 1 to 12"),
        ("@ X", a(BodyKind.SOLDIER, order="patrol"), "the soldier has no 'route' to follow"),
        ("@ X", a(BodyKind.SOLDIER, route="lap"), "unknown route 'lap'"),
        ("@ X", a(BodyKind.SOLDIER, wave="x"), "in the wave 'x', and no wave or alarm has that channel"),
        ("@ X", a(BodyKind.SOLDIER, wave="boss", carries="red-keycard"), "but may never be called"),
        ("@ X", a(BodyKind.TURRET, channel="x"), "is on channel 'x', which has no switch or breaker"),
        ("X@ ", a(Device.SWITCH), "the switch has no 'channel'"),
        ("X@ ", a(Device.SWITCH, channel="x"), "which has no shut shutter, turret, belt, press or laser"),
        ("X@ ", a(Device.SHUTTER, channel="x", open=True), "is on channel 'x', which has no wave"),
        ("X@ ", a(Device.SEARCHLIGHT), "the searchlight has no 'route' to follow"),
        ("X@ ", a(ThingClass.ROUTE), "a route must be a polyline or a polygon"),
        ("X@ ", a(Job.LETTER, channel="bob"), "is on channel 'bob', which has no innocent"),
        ("X@ ", a(Job.WRECK, channel="x"), "which has no target"),
        ("X@ ", a(Job.COLLECT), "there is no lost-parcel"),
        ("X@ ", a(Job.QUIET), "needs an alarm"),
        ("X@ ", a(Job.COLLECT, reward="red-keycard"), "unknown 'reward' value 'red-keycard'"),
        ("X@ ", [a(Device.URN), a(Pickup.LIFE)], "the life pickup is on the same tile as the urn"),
        ("X#@ ", a(ThingClass.SECRET), "the secret cannot be reached"),
        ("X#@ ", a(BodyKind.SOLDIER, carries="life"), "the soldier cannot be reached"),
        ("X@ W w: ", [], "the wave's room is not closed off"),
        ("@ w: W : ", [], "the soldier cannot be walked to from inside its wave's room"),
        ("@: W : ", [], "no enemy has the wave 'trap'"),
    ],
)
def test_each_loose_end_is_one_fault(middle, thing, fault):
    [found] = faults(corridor(middle, X=thing))
    assert fault in found


def test_a_job_whose_worker_or_target_is_walled_in_cannot_be_done():
    key = {"L": a(Job.LETTER, channel="bob"), "b": a(ThingClass.INNOCENT, channel="bob", name="Bob")}
    key |= {"J": a(Job.WRECK, channel="tills"), "t": a(Device.TILL, channel="tills")}
    assert faults(corridor("tb@LJ", **key)) == []
    assert [words.split()[1] for words in faults(corridor("tb#@LJ", **key))] == ["till", "innocent"]


def test_a_polyline_is_walked_to_and_fro_and_a_polygon_round():
    routes = {"Line": [(1, 1), (2, 1), (3, 1)], "ring": [(1, 1), (2, 1), (3, 1), (1, 1)]}
    laps = plan_of(corridor("@   ", routes)).routes
    assert [[x for x, _ in lap] for lap in laps.values()] == [[60, 100, 140, 100], [60, 100, 140]]


def test_a_patrol_cannot_turn_inside_a_wall():
    level = corridor("@ X ", {"lap": [(2, 1), (2, 0)]}, X=a(BodyKind.SOLDIER, order="patrol", route="lap"))
    assert faults(level) == ["the soldier's route has a corner in something, at tile (2, 0)"]


def test_every_new_thing_comes_back_from_a_file_as_it_was_saved(tmp_path):
    guard = a(BodyKind.GUARD_DOG, order="patrol", route="Lap", carries="life")
    level = corridor("!@Xr|R: W w :", {"lap": [(2, 1), (4, 1)]}, X=guard)
    save_floor(tmp_path / "floor.tmj", level)
    again = read_level(tmp_path / "floor.tmj", LEVEL_FORMAT)
    assert faults(again) == warnings_in(again, LEVEL_FORMAT) == [] and plan_of(again) == plan_of(level)
    assert (plan_of(again).enemies[0].order, plan_of(again).enemies[0].carries) == (Order.PATROL, Pickup.LIFE)


def test_more_drones_than_a_floor_can_hold_are_refused():
    level = corridor("@ ")
    swarms = [Thing("drone", 100, 60, properties={"count": 12})] * 417
    assert faults(replace(level, things=level.things + swarms)) == [
        "a floor can have 5,000 enemies, and with every drone this has 5,004"
    ]


def test_the_editor_offers_each_thing_the_properties_that_are_read_from_it():
    def offered(thing_class, kind=""):
        return [
            field.name for field in LEVELS.thing_fields(Thing(thing_class, 0, 0, properties={"kind": kind}))
        ]

    assert offered("sniper") == ["order", "route", "wave", "round", "carries"]
    assert offered("device", "laser") == ["kind", "channel", "phase"]
    assert offered("device", "urn") == ["kind"]
