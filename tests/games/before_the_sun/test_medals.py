import pytest

from tests.games.before_the_sun import scenes
from tests.games.before_the_sun.scenes import give, house, leave, lodge, night, play, press, put, room, stop
from tests.games.medal_scenes import by_medal, every_way, medals_won
from triplebill.games.before_the_sun.content.furniture import ExitKind
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Summons
from triplebill.games.before_the_sun.content.street import HOUSES, SUNRISE
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.controllers import Looking
from triplebill.games.before_the_sun.rules.fence import wares
from triplebill.games.before_the_sun.rules.police import call_police
from triplebill.games.before_the_sun.rules.spawn import go_in


def inside(begin, *plans, **setup):
    """From the house's first tick. Nothing can hurt Dan."""
    world = house(*plans, **setup)
    world.announced, world.dan.invulnerable, world.open_house.prize = 0, 10**6, HOUSES[1].prize
    play(begin(world))
    return world


def get_out(world, *, with_prize=True):
    world.dan.sack.append(world.open_house.prize if with_prize else Item.EGG_CUP)
    leave(world)


def rob(world, houses, *, prizes=0, exits=()):
    for number in range(houses):
        play(world)
        go_in(world)
        if exits:
            world.room.exits[0].kind = ExitKind(exits[number])
        get_out(world, with_prize=number < prizes)
    return world


def scene_first_offence(begin, near):
    leave(inside(begin, sack=[] if near else ["egg-cup"]))


def scene_never_there(begin, near):
    world = inside(begin)
    lodge(world, "butler", stop(18, 9, "watching", facing=180 if near else 0))
    play(world, seconds=3)
    get_out(world)


def scene_smash_and_grab(begin, near):
    world = inside(begin)
    play(world, seconds=89 + near)
    get_out(world)


def scene_spring_clean(begin, near):
    world = inside(begin, room(furniture=[("drawers", 10, 8), ("drawers", 20, 8)]))
    for container in world.room.containers[near:]:
        world.dan.x, world.dan.y = container.x, container.y + 40
        press(world, "use", wait=4)


def scene_lights_out(begin, near):
    world = inside(begin, room(lights=[("lamp", x, 8) for x in (5, 10, 15, 20)]))
    for lamp in world.room.lights[near:]:
        world.dan.x, world.dan.y = lamp.x, lamp.y + 30
        press(world, "use")


def scene_evening_all(begin, near):
    world = inside(begin)
    call_police(world, Summons.ALARM)
    play(world, ticks=world.open_house.police_due - 5 * near)
    get_out(world)


def scene_laid_to_rest(begin, near):
    world = inside(begin, room(ghosts=[("drifter", x, 9) for x in (8, 16, 24)]), power_ups=["poker"])
    for ghost in list(world.house.ghosts)[near:]:
        while ghost.health:
            world.dan.x, world.dan.y, world.dan.facing = ghost.x - 40, ghost.y, 0
            press(world, "fire", wait=0.62)


def scene_hush_puppy(begin, near):
    world = give(inside(begin), "sausage")
    lodge(world, "dog", stop(22, 9, "watching"))
    press(world, "tool", wait=3)
    get_out(world, with_prize=not near)


def scene_the_vapours(begin, near):
    world = give(inside(begin), "clockwork-mouse")
    lodge(world, "butler" if near else "resident", stop(21, 9, "watching" if near else "knitting"))
    press(world, "tool", wait=5)


def scene_flat_foot(begin, near):
    world = give(inside(begin), "marbles")
    press(world, "tool")
    put(world, 2, 14)
    lodge(world, "butler" if near else "police", stop(13, 9, "watching", 0.1), stop(25, 9, "watching"))
    play(world, seconds=3)


def scene_hello_operator(begin, near):
    plan = room(furniture=[("telephone", 15, 8)], sleepers=[("resident", 20, 9)])
    world = give(inside(begin, plan), "wire-cutters")
    if not near:
        press(world, "use")
    put(world, 2, 14)
    world.house.resident.controller, world.house.resident.will_phone = Looking(1), True
    play(world, seconds=6)


def scene_tradesman(begin, near):
    rob(begin(night()), 3, exits=["front-door", "back-door", "back-door" if near else "window"])


def scene_daylight_robbery(begin, near):
    world = inside(begin)
    world.clock = SUNRISE - 10 * near
    get_out(world)


def scene_milk_train(begin, near):
    rob(begin(night()), 6 - near)


def scene_gentleman(begin, near):
    world = inside(begin)
    if near:
        lodge(world, "butler", stop(16, 9, "watching"))
        press(world, "fire")
    get_out(world)
    rob(world, 5)


def scene_self_made(begin, near):
    world = rob(begin(night()), 1, prizes=1)
    if near:
        world.dan.x = min(wares(world), key=lambda ware: ware.price).x
        press(world, "use")
    rob(world, 3, prizes=3)


def scene_full_set(begin, near):
    rob(begin(night()), 6, prizes=6 - near)


def scene_in_for_a_pound(begin, near):
    mode = "standard" if near else "all-or-nothing"
    rob(begin(night(mode=mode), mode=mode), 6)


SCENES = by_medal(globals())


@every_way
@pytest.mark.parametrize("medal", [medal.id for medal in GAME.records.medals])
def test_a_medal_is_won_only_by_doing_all_that_it_says_in_earnest(atlas, monkeypatch, medal, way):
    assert (medal in medals_won(atlas, monkeypatch, GAME, scenes, SCENES[medal], way)) == (
        way == "in earnest"
    )
