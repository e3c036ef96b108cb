"""The screen shows all that a burglar plans by: who is in, what he has, and why he was caught."""

import math
from itertools import pairwise

import pytest

from tests.games.before_the_sun.scenes import house, night, only, room
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.draw.commands import WIDTH, Line, Text
from triplebill.engine.sim.actions import Actions
from triplebill.games.before_the_sun.content.doorways import SIDES, Side
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.furniture import HazardKind
from triplebill.games.before_the_sun.content.heat import MOST_HEAT, Verdict
from triplebill.games.before_the_sun.content.household import COMPANIONS, HABITS, Pastime
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.minds import Giveaway
from triplebill.games.before_the_sun.content.prizes import GUARDS, ClueKind, Guard
from triplebill.games.before_the_sun.content.street import HOUSES, front_door_x
from triplebill.games.before_the_sun.content.tools import TIPS, TOOLS, Tip, Tool
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.controllers import Looking
from triplebill.games.before_the_sun.rules.events import Noise, Spotted
from triplebill.games.before_the_sun.rules.fence import wares
from triplebill.games.before_the_sun.rules.reach import within_reach
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.state import Card
from triplebill.games.before_the_sun.view.actors import PASTIME_POSES
from triplebill.games.before_the_sun.view.caught import ADVICE, defeat_reason
from triplebill.games.before_the_sun.view.decor import DECORS
from triplebill.games.before_the_sun.view.keyhole import OVERHEARD
from triplebill.games.before_the_sun.view.prompts import prompt_for
from triplebill.games.before_the_sun.view.props import PROPS


@pytest.fixture
def view_of(atlas):
    return lambda world: session_of(atlas, GAME, world)


def after(session, held="", ticks=1):
    for _ in range(ticks):
        session.tick(Actions(frozenset(held.split())))
    return session.draw()


def said(frame):
    return " | ".join(words_in(frame))


def shown(frame):
    return {name for name, _ in sprites_in(frame)}


def test_everyone_has_a_picture_for_every_pastime_blow_and_meal(atlas):
    roamers = [each for seed in range(3) for n in HOUSES for each in night(seed, n).open_house.roamers]
    pastimes = {(each.kind, stop.pastime) for each in roamers for stop in each.routine}
    pastimes |= {(kind, Pastime.FEEDING) for kind, spec in FOES.items() if spec.likes_sausages}
    assert {pastime for _, pastime in pastimes} == set(Pastime) and pastimes >= PROPS.keys()
    named = {f"{kind}-{PASTIME_POSES.get(pastime, pastime)}" for kind, pastime in pastimes}
    fighters = [kind for kind, spec in FOES.items() if spec.blow]
    named |= {f"{kind}-{pose}" for kind in fighters for pose in ("idle", "wind-up", "attack", "hurt")}
    named |= {f"{kind}-walk" for kind in COMPANIONS if FOES[kind].stroll}
    named |= {spec.sprite for spec in (*PROPS.values(), *ITEMS.values())}
    named |= {f"badge-{kind}" for kind in (*Guard, *ClueKind)} | {f"clue-{kind}" for kind in ClueKind}
    assert named <= atlas.pack(GAME.name).sprites.keys()
    assert all(OVERHEARD[kind].asleep for kind, pastime in pastimes if pastime is Pastime.SLEEPING)


def test_no_two_houses_are_decorated_alike():
    for part in ("style", "wall_top", "wall_rim"):
        assert len({getattr(decor, part) for decor in DECORS.values()}) == len(HOUSES)


@pytest.mark.parametrize("number", HOUSES)
def test_the_note_at_the_gate_says_who_is_in_and_what_guards_the_prize_and_fits_the_screen(
    atlas, view_of, number
):
    world = night(house=number)
    target, world.dan.x = world.open_house, front_door_x(number) - 500
    target.heat = MOST_HEAT
    frame = view_of(world).draw()
    notes = [HABITS[target.habit], *map(COMPANIONS.get, target.companions), *map(GUARDS.get, target.guards)]
    assert all(each.note in said(frame) for each in notes) and ITEMS[target.prize].name in said(frame)
    assert "locked ways out" in said(frame)
    lines = [each for each in frame.commands if isinstance(each, Text) and not each.outlined]
    assert all(each.x + atlas.width(each.text, each.size) <= WIDTH for each in lines)


def test_the_card_at_a_robbed_gate_counts_the_haul_the_prize_and_who_knew(view_of):
    world = night(house=2)
    world.dan.x = front_door_x(1)
    world.cards = [Card(1, 1234, Item.JUBILEE_TEAPOT, got_prize=False, verdict=Verdict.NOBODY_KNEW)]
    assert "Robbed of £1,234 | Prize left behind | Nobody knew" in said(view_of(world).draw())


def test_each_ware_is_described_and_priced_and_goes_on_the_belt_when_bought(view_of):
    world = night(house=2)
    session = view_of(world)
    for ware in wares(world):
        world.dan.x, world.credit = ware.x, ware.price - 1
        assert f"only £{world.credit:,}" in said(after(session))
        world.credit += 1
        words = said(after(session))
        assert {**TOOLS, **TIPS}[ware.kind].description in words and f"Buy for £{ware.price:,}" in words
        after(session, "use")
    go_in(world)
    frame = after(session)
    assert {f"tool-{tool}" for tool in Tool} <= shown(frame)
    assert {"tool", "next-tool"} <= {spot.action for spot in frame.hotspots}


def test_tips_put_the_ways_out_the_prize_and_its_key_on_the_map(view_of):
    def on_the_map(*tips):
        world = night()
        world.open_house.tips = list(tips)
        go_in(world)
        return [name for name, each in sprites_in(view_of(world).draw()) if each.x > 1100 and each.y > 640]

    assert on_the_map() == ["exit-sign"] and on_the_map(Tip.FLOOR_PLAN) == ["exit-sign"] * 2
    assert {"prize-jubilee-teapot", "badge-key"} < set(on_the_map(Tip.WHEREABOUTS))


def test_the_prompt_at_a_locked_prize_names_the_best_way_in_that_dan_has():
    world = house(room(furniture=[("safe", 15, 8)]))
    world.room.containers[0].item, world.room.containers[0].locked_by = Item.JEWELLED_EGG, Guard.LOCK
    assert "Force the lock" in prompt_for(world, within_reach(world))
    world.dan.tools = {Tool.LOCKPICK: 1}
    assert "Pick the lock" in prompt_for(world, within_reach(world))
    world.house.clues_found.append(ClueKind.KEY)
    assert "her key" in prompt_for(world, within_reach(world))


def test_a_door_tells_what_is_heard_and_its_keyhole_shows_the_next_room(view_of):
    world = house(room(), room(sleepers=[("resident", 20, 6)], ghosts=[("wailer", 9, 9)]))
    world.dan.x, world.dan.y = SIDES[Side.EAST].landing
    session = view_of(world)
    frame = after(session)
    assert "You hear a lady's snores and sobbing." in said(frame) and "wailer-idle" not in shown(frame)
    assert {"resident-asleep", "wailer-idle"} <= shown(after(session, "use"))


def test_choosing_from_the_sack_lists_each_items_name_worth_and_room(view_of):
    session = view_of(house(sack=["gold-watch", "old-master"]))
    assert "Gold watch  •  £550  •  1 space" in said(after(session))
    assert "Gold watch | £550 | 1 space | Old master | £2,000 | 3 spaces" in said(after(session, "next-item"))


def test_a_throw_lands_on_its_mark_and_is_heard_as_far_as_its_dots(view_of):
    session = view_of(house(sack=["egg-cup"], dan=(2, 9)))
    sprites = sprites_in(after(session, ticks=30))
    [mark] = [(each.x, each.y) for name, each in sprites if name == "landing"]
    dots = [(each.x, each.y) for name, each in sprites if name == "reach-dot" and each.scale == 1]
    after(session, "throw")
    while not (noises := only(Noise, session.run.events)):
        after(session)
    assert math.dist(mark, (noises[0].x, noises[0].y)) < 1
    assert dots and all(abs(math.dist(mark, dot) - noises[0].carries) < 30 for dot in dots)


def test_a_lamp_that_is_put_out_looks_it(view_of):
    session = view_of(house(room(lights=[("lamp", 16, 9)])))
    assert "light-lamp" in shown(after(session))
    assert shown(after(session, "use")) & {"light-lamp", "lamp-out"} == {"lamp-out"}


@pytest.mark.parametrize(("lights", "why"), [([("lamp", 15, 10)], "in the light"), ([], "even in the dark")])
def test_being_seen_shows_who_saw_and_why(view_of, lights, why):
    world = house(room(sleepers=[("resident", 18, 9)], lights=lights))
    lady = world.house.resident
    lady.controller, lady.facing = Looking(200), 180
    session = view_of(world)
    frames = (after(session) for _ in range(120))
    frame = next(frame for frame in frames if "Mrs Battersby saw you" in said(frame))
    ends = [pair for each in frame.commands if isinstance(each, Line) for pair in pairwise(each.points)]
    assert why in said(frame) and (lady.x, world.dan.x) in [(start[0], end[0]) for start, end in ends]


def test_the_last_blow_is_explained_back_to_the_noise_that_began_it_and_again_on_the_game_over_screen(
    view_of,
):
    world = house(room(sleepers=[("resident", 19, 9)], hazards=[(HazardKind.SQUEAKY_TOY, 16, 9)]))
    world.dan.health, world.house.resident.unrest = 1, 99
    session = view_of(world)
    after(session, "right", ticks=15)
    for _ in range(900):
        if world.outcome == "playing":
            session.tick(Actions())
    assert world.outcome == "lost"
    words = said(after(session, ticks=60))
    assert "rolling pin" in words and "she heard a squeaky toy" in words
    reason = defeat_reason(session.run.events)
    assert reason.startswith("Mrs Battersby's rolling pin. She ") and reason.endswith(tuple(ADVICE.values()))
    assert "rolling pin" not in said(after(session, ticks=10)) and session.view.finished(world)


def test_a_ghosts_touch_is_explained_back_to_the_noise_that_drew_it(view_of):
    world = house(room(ghosts=[("drifter", 19, 9)], hazards=[(HazardKind.SQUEAKY_TOY, 16, 9)]))
    world.house.ghosts[0].unrest = 99
    session = view_of(world)
    after(session, "right", ticks=10)
    words = next(words for words in (said(after(session)) for _ in range(300)) if "icy touch" in words)
    assert "It began when it heard" in words and "It heard you |" not in words


def test_a_second_sighting_waits_until_the_first_can_have_been_read(view_of):
    session = view_of(world := house())

    def seen_by(kind):
        session.view.update(world, [Spotted(99, FoeKind(kind), Giveaway.LIGHT)])
        return said(session.draw())

    assert "The dog saw" in seen_by("dog") and "The dog saw" in seen_by("police")
    after(session, ticks=90)
    assert "The constable saw" in seen_by("police")
