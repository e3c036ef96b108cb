"""A bot knows what the screen shows, and a slow one knows it late."""

import pytest

from tests.games.before_the_sun.scenes import house, night, play, room
from triplebill.engine.sim.rng import Rng
from triplebill.games.before_the_sun.bots import BOTS, CASUAL
from triplebill.games.before_the_sun.bots.observation import observe
from triplebill.games.before_the_sun.bots.skill import LOOKS_EVERY
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Purpose, Summons
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.rules.controllers import Going, Haunting, Hunting, Looking, Searching
from triplebill.games.before_the_sun.rules.police import call_police

CHEST = [("drawers", 27, 8)]


def seen(world):
    return observe(world, [], 0)


def scene():
    here = room(furniture=CHEST, ghosts=[("drifter", 20, 5)], sleepers=[("police", 5, 5)])
    world = house(here, room(furniture=CHEST, sleepers=[("resident", 5, 5)], hazards=[("mousetrap", 9, 9)]))
    world.house.roamers[0].controller = Looking(100)
    world.house.resident.unrest = 40
    return world


UNSEEN = {
    "what a container holds": lambda world: setattr(world.room.containers[0], "item", Item.OLD_MASTER),
    "a hidden power-up": lambda world: setattr(world.room.containers[0], "power_up", PowerUp.COSH),
    "the next room": lambda world: world.house.rooms[1].hazards.clear(),
    "where someone is next door": lambda world: setattr(world.house.resident, "x", 900),
    "where a foe is going": lambda world: setattr(
        world.house.roamers[0], "controller", Going(Purpose.SWEEP, 1, 99, 200)
    ),
    "what a ghost makes for": lambda world: setattr(world.house.ghosts[0], "controller", Haunting(99, 200)),
    "a foe's timers": lambda world: setattr(world.house.ghosts[0], "cooldown", 50),
    "less than a pixel of her meter": lambda world: setattr(world.house.resident, "unrest", 40.3),
    "less than a minute of the clock": lambda world: setattr(world, "clock", world.clock + 100),
    "what chance holds": lambda world: setattr(world, "rng", Rng(99)),
}


@pytest.mark.parametrize("change", UNSEEN.values(), ids=UNSEEN)
def test_what_the_screen_does_not_show_is_not_observed(change):
    world = scene()
    before = seen(world)
    change(world)
    assert seen(world) == before


def test_no_prompt_is_observed_while_none_is_shown():
    world = house(room(furniture=[("drawers", 15, 8)]))
    assert seen(world).prompt
    world.dan.controller = Searching(0)
    assert not seen(world).prompt


def test_of_a_door_that_is_off_the_screen_only_the_direction_is_observed():
    world = night(house=4)
    world.dan.x = 200
    before = seen(world).street.door_ahead
    world.dan.x = 900
    assert seen(world).street.door_ahead == before > 0


def first_tick_that_differs(bot, build, change, ticks=120):
    """Two bots watch one still scene, which changes for one of them at tick 41."""
    worlds, bots = (build(), build()), [BOTS[bot](0) for _ in range(2)]
    for tick in range(2, ticks, LOOKS_EVERY):
        if tick == 41:
            change(worlds[1])
        if len({each(seen(world)) for each, world in zip(bots, worlds, strict=True)}) > 1:
            return tick
    return None


def test_the_casual_bot_routes_round_where_a_foe_was_and_not_where_it_is():
    def build():
        return house(room(furniture=CHEST, ghosts=[("drifter", 3, 4)]))

    def into_the_way(world):
        world.house.ghosts[0].x, world.house.ghosts[0].y = 770, 380

    # Both plan again at tick 50, which is too soon for the casual bot to have noticed.
    assert first_tick_that_differs("expert", build, into_the_way) < 41 + CASUAL.reaction
    assert first_tick_that_differs("casual", build, into_the_way) >= 41 + CASUAL.reaction


@pytest.mark.parametrize(
    "change",
    [
        lambda world: call_police(world, Summons.ALARM),
        lambda world: setattr(world.house.resident, "controller", Hunting(0, 99, 200)),
    ],
    ids=["the police", "the resident"],
)
def test_the_casual_bot_is_as_late_to_read_the_hud(change):
    def build():
        world = house(
            room(furniture=[("wardrobe", 27, 8)], exits=[("window", 2, 3)]),
            room(sleepers=[("resident", 5, 5)]),
            sack=["jubilee-teapot"],
        )
        play(world)
        return world

    assert first_tick_that_differs("expert", build, change) < 41 + 3
    assert 0 <= first_tick_that_differs("casual", build, change) - 41 - CASUAL.reaction < 3
