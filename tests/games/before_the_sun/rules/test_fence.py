"""The fence, and the tools whose work is not a prize's or a companion's."""

from tests.games.before_the_sun.scenes import (
    doing,
    give,
    house,
    hurts,
    leave,
    loudest,
    night,
    only,
    play,
    press,
    put,
    reactions,
    room,
    until,
)
from triplebill.engine.space.grid import centre
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.street import front_door_x
from triplebill.games.before_the_sun.content.tools import Tip, Tool
from triplebill.games.before_the_sun.rules.controllers import Hunting, Looking
from triplebill.games.before_the_sun.rules.events import Bought, Noise, PoliceCalled, UsedTool
from triplebill.games.before_the_sun.rules.fence import wares
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.throwing import throw_preview
from triplebill.games.before_the_sun.rules.tools import tool_in_hand


def on_the_street(haul="life-savings"):
    world = house(sack=[haul])
    leave(world)
    return world


def buy(world, kind):
    world.dan.x = next(ware.x for ware in wares(world) if ware.kind == kind)
    return only(Bought, press(world, "use"))


def test_what_is_banked_earns_credit_and_spending_it_leaves_the_score_alone():
    world = on_the_street()
    assert world.credit == world.score == 990
    [bought] = buy(world, "lockpick")
    assert (world.credit, world.score, world.dan.tools) == (990 - bought.price, 990, {"lockpick": 2})
    assert "lockpick" not in [ware.kind for ware in wares(world)]


def test_he_gives_nothing_on_tick():
    world = on_the_street("egg-cup")
    assert not buy(world, "sausage") and world.credit == 12 and not world.dan.tools


def test_he_lays_out_every_tool_and_tip_between_one_gate_and_the_next():
    world = on_the_street()
    assert [ware.kind for ware in wares(world)] == [*Tool, *Tip] and not wares(night())
    assert all(front_door_x(1) + 60 < ware.x < front_door_x(2) - 80 for ware in wares(world))


def test_a_tip_is_for_one_house_and_a_tool_is_kept():
    world = on_the_street()
    assert buy(world, "floor-plan") and buy(world, "salt") and world.open_house.tips == ["floor-plan"]
    go_in(world)
    world.dan.sack = [Item.EGG_CUP]
    leave(world)
    assert not world.open_house.tips and world.dan.tools == {"salt": 2}


def test_oil_silences_a_search_and_none_is_spilt_away_from_furniture():
    world = give(house(room(furniture=[("safe", 15, 8)]), dan=(5, 5)), "oil-can")
    assert not only(UsedTool, press(world, "tool"))
    put(world, 15, 9)
    press(world, "tool")
    assert (
        loudest(press(world, "use", wait=11)) == 40 and world.dan.sack and world.dan.tools == {"oil-can": 2}
    )


def test_marbles_floor_a_pursuer_who_gets_up_having_lost_him():
    world = give(house(room(sleepers=[("police", 22, 9)])), "marbles")
    [constable] = world.house.roamers
    constable.controller, constable.facing = Hunting(0, *centre((10, 9))), 180
    press(world, "tool")
    events = play(world, "left", seconds=3)
    assert doing(constable) == "Stunned" and not hurts(events) and not world.house.gadgets
    until(world, lambda: doing(constable) == "Looking", seconds=6)


def test_salt_keeps_an_angry_ghost_off_until_it_is_gone():
    world = give(house(room(ghosts=[("drifter", 16, 9)])), "salt")
    world.house.ghosts[0].unrest = 150
    assert not hurts(press(world, "tool", wait=20)) and world.house.ghosts[0].distance_to(world.dan) > 90
    until(world, lambda: not world.house.gadgets, seconds=6)


def test_the_clockwork_mouse_leads_a_ghost_away():
    world = give(house(room(ghosts=[("drifter", 19, 6)])), "clockwork-mouse")
    press(world, "tool", wait=4)
    assert world.house.ghosts[0].controller.x > centre((22, 9))[0]


def test_with_the_wire_cut_she_cannot_call_the_police():
    world = give(
        house(room(furniture=[("telephone", 15, 8)], sleepers=[("resident", 20, 9)])), "wire-cutters"
    )
    press(world, "use")
    put(world, 2, 14)
    world.house.resident.controller, world.house.resident.will_phone = Looking(1), True
    events = play(world, seconds=6)
    assert reactions(events) == [("resident", "no-line")] and not only(PoliceCalled, events)


def test_the_tool_button_goes_through_the_tools_that_need_it_and_the_last_use_takes_one_away():
    world = give(house(), "lockpick", "sausage", "salt")
    assert tool_in_hand(world.dan) == "sausage"
    press(world, "next-tool")
    press(world, "tool")
    press(world, "tool")
    assert list(world.dan.tools) == ["lockpick", "sausage"] and tool_in_hand(world.dan) == "sausage"


def test_a_throw_lands_where_it_was_shown_to_and_is_heard_as_far():
    for facing in (0, 200):
        world = house(room(furniture=[("piano", 21, 9)]), sack=["egg-cup"])
        world.dan.facing = facing
        shown = throw_preview(world)
        [noise] = only(Noise, press(world, "throw", wait=1))
        assert (noise.x, noise.y, noise.carries) == shown
