from itertools import islice
from statistics import mean

import pytest

from tests.games.post_office.scenes import BOSS_ELSEWHERE, floor, play, save_floor
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import bearing, turn_between
from triplebill.games.post_office.bots.observation import observe
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.generator import generate_floor
from triplebill.measure.balance import Entry, play_game, standing


def standing_of(seeds, bot, **entry):
    entrant = Entry("post-office", bot, **entry)
    return standing(entrant, [play_game(entrant, seed) for seed in seeds])


def rises(by_floor):
    return mean(by_floor[:3]) < mean(by_floor[3:6]) < mean(by_floor[6:])


def test_the_expert_wins_the_tower_and_leans_on_no_one_weapon(seeds):
    result = standing_of(seeds(20, sample=1), "expert")
    assert result.won >= 0.8 * result.games
    assert all(5 <= result.weapons[weapon] <= 45 for weapon in Weapon)


@pytest.mark.whole
def test_the_casual_bot_clears_the_lobby_but_often_not_the_tower_and_each_floor_hurts_more():
    result = standing_of(range(20), "casual")
    assert result.levels[0].cleared >= 18 and 2 <= result.won <= 10
    assert all(120 <= level.seconds <= 240 for level in result.levels)
    assert rises([sum(level.damage.values()) for level in result.levels])
    assert rises([level.boss_damage for level in result.levels])


@pytest.mark.whole
def test_two_experts_win_the_tower_and_each_does_a_fair_share():
    result = standing_of(range(20), "expert", players=2)
    assert result.won >= 16 and min(result.seats) >= 25


@pytest.mark.whole
def test_two_casual_bots_win_about_as_often_as_one():
    one, two = (standing_of(range(20), "casual", players=players).won for players in (1, 2))
    assert abs(one - two) <= 5


@pytest.mark.whole
def test_on_hard_the_expert_wins_some_and_loses_some():
    assert 6 <= standing_of(range(20), "expert", difficulty="hard").won <= 16


@pytest.mark.whole
def test_running_past_everyone_to_hammer_the_boss_seldom_clears_a_floor():
    result = standing_of(range(20), "sprinter", level=3, each_level_to=10)
    assert sum(level.cleared for level in result.levels) <= 8 * 20 / 4


def test_the_casual_bot_clears_the_lobby():
    assert standing_of([0], "casual", each_level_to=1).won == 1


def test_the_expert_clears_generated_floors_with_a_players_buttons(seeds, tmp_path):
    for seed in seeds(50):
        save_floor(tmp_path / "floor.tmj", generate_floor(seed % 10 + 1, seed))
        run = Run(POST_OFFICE, Setup(seed, tmp_path / "floor.tmj"))
        for actions in islice(run.bot("expert"), seconds(600)):
            assert actions.held <= set(POST_OFFICE.actions)
            run.step(actions)
            if run.over:
                break
        assert run.world.outcome == "won", seed


@pytest.mark.parametrize("bot", ["expert", "casual", "sprinter"])
def test_a_bot_that_finds_the_elevator_locked_explores_until_it_finds_the_boss(bot):
    run = Run(POST_OFFICE, Setup(), floor(BOSS_ELSEWHERE))
    for inputs in run.until_over(islice(run.bots(bot), seconds(120))):
        run.step(*inputs)
    assert run.world.floor.elevator_tried and run.world.outcome == "won"


def test_a_bot_is_told_the_same_wherever_an_unseen_boss_stands():
    here, there = floor(BOSS_ELSEWHERE), floor(BOSS_ELSEWHERE.replace("          B", "B          "))
    for _ in range(6):
        for world in (here, there):
            play(world, "forward", seconds=1)
        assert observe(here, [], 0) == observe(there, [], 0)
    assert here.floor.elevator_tried


def test_a_bot_is_told_nothing_of_what_is_off_the_screen():
    wall = "#" * 30
    seen = observe(floor(f"{wall}\n#@ s{' ' * 22}s?s#\n{wall}"), [], 0)
    assert len(seen.npcs) == 1 and not seen.items and len(seen.terrain[0]) < 20


@pytest.mark.parametrize("level", [1, 7])
def test_the_keyboard_alone_is_enough_to_clear_a_floor(level):
    """Plays the expert's wishes through the arrow keys, Shift and Space, with no pointer."""
    run = Run(POST_OFFICE, Setup(1, level, "easy"))
    for wish in islice(run.bot("expert"), seconds(600)):
        if run.world.floor.card or run.over:
            break
        facing, heading = run.world.players[0].angle, wish.heading("west", "east", "north", "south")
        keys = {key for key in wish.held if key.startswith("weapon")}
        turn = turn_between(facing, (wish.aim or 0) / 10)
        walk = turn_between(facing, bearing(*heading))
        if abs(turn) > 7:
            keys.add("right" if turn > 0 else "left")
        else:
            keys |= wish.held & {"fire"}
            if any(heading) and 25 < abs(walk) < 155:
                keys |= {"strafe", "right" if walk > 0 else "left"}
        if any(heading) and not 65 < abs(walk) < 115:
            keys.add("forward" if abs(walk) < 90 else "back")
        run.step(Actions(frozenset(keys), assisted=True))
    assert run.world.floor.card
