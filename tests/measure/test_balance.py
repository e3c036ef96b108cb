import json

import pygame
import pytest

from tests.games.post_office.scenes import HALL, save_floor, tile_map
from tests.looking import words_in
from triplebill.cli import balance, main
from triplebill.engine.sim.events import Damage
from triplebill.measure.balance import Attempt, BotGame, Entry, entries_for, play_game, standing
from triplebill.measure.chart import chart
from triplebill.shell.catalogue import GAMES

RIFLE = Entry("zombie-wizards", "rifle", level=5)
TWO_GAMES = [
    BotGame(
        "won",
        300,
        [Attempt(1, 60, False, {"imp": 30}), Attempt(1, 600, True, {"imp": 3}), Attempt(2, 2940, True)],
    ),
    BotGame("lost", 100, [Attempt(1, 1200, True, {"trap": 6}), Attempt(2, 60, False, {"boss": 30})]),
]


def test_a_standing_counts_games_clears_and_the_damage_of_a_mean_try():
    result = standing(RIFLE, TWO_GAMES)
    first, second = result.levels
    assert (result.games, result.won, result.score, result.minutes) == (2, 1, 200, 1)
    assert (first.reached, first.cleared, first.cleared_first_try, first.seconds) == (2, 2, 1, 15)
    assert first.damage == {"imp": 11, "trap": 2}
    assert (second.reached, second.cleared, second.damage) == (2, 1, {"boss": 15})


def test_the_chart_says_how_far_they_got_and_what_hurt_them(atlas):
    frame, _ = chart(atlas, GAMES[RIFLE.game].info, [standing(RIFLE, TWO_GAMES)])
    assert {"wins 1 of 2", "imp", "trap", "boss", "13", "0:15"} <= set(words_in(frame))


def test_a_retry_is_a_new_attempt_at_the_same_level():
    game = play_game(Entry("zombie-wizards", "rifle", level=5, retries=2), seed=0)
    assert [(it.level, it.cleared) for it in game.attempts] == [(5, False)] * 3
    assert all(it.damage["dark-wizard"] >= 29 for it in game.attempts)


def test_every_bot_of_every_game_is_entered():
    every = {(name, bot) for name, game in GAMES.items() for bot in game.bots}
    assert {(entrant.game, entrant.bot) for game in GAMES.values() for entrant in entries_for(game)} == every


def test_the_command_writes_a_chart_and_agrees_with_sim(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(balance, "entries_for", lambda _: [RIFLE])
    assert main(["balance", "zombie-wizards", "--seeds", "1", "-o", str(tmp_path / "out"), "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["standings"]
    main(["sim", "zombie-wizards", "--bot", "rifle", "--level", "5", "--json"])
    assert result["score"] == json.loads(capsys.readouterr().out)["score"] and result["won"] == 0
    assert pygame.image.load(tmp_path / "out" / "balance-zombie-wizards.png").width > 1000


@pytest.mark.parametrize("arguments", [["pong"], ["--seeds", "0"]])
def test_bad_arguments_are_named(arguments, capsys):
    assert main(["balance", *arguments]) == 2 and arguments[-1] in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.whole
def test_the_casual_bot_gets_further_on_easy_than_on_normal_and_on_normal_than_on_hard(game):
    casual = [it for it in entries_for(GAMES[game]) if it.bot == "casual"]
    easy, normal, hard = (standing(it, [play_game(it, seed) for seed in range(20)]).won for it in casual)
    assert easy > normal > hard


FIGHTS = [
    BotGame("won", 0, [Attempt(1, 900, True, dealt={"axe": 30, "bow": 10}, boss_ticks=600, boss_damage=20)]),
    BotGame("lost", 0, [Attempt(1, 900, False, dealt={"axe": 30, "bow": 10}, boss_ticks=60, boss_damage=40)]),
    BotGame("lost", 0, [Attempt(1, 100, False)]),
]


def test_a_standing_and_its_chart_give_each_weapons_share_and_each_boss_fight(atlas):
    result = standing(RIFLE, FIGHTS)
    assert result.weapons == {"axe": 75, "bow": 25}
    assert (result.levels[0].boss_seconds, result.levels[0].boss_damage) == (10, 30)
    frame, _ = chart(atlas, GAMES[RIFLE.game].info, [result])
    assert {"axe 75%", "bow 25%", "30", "0:10"} <= set(words_in(frame))


def test_levels_that_are_tried_one_at_a_time_each_begin_afresh_and_count_only_ordinary_enemies(
    tmp_path, monkeypatch
):
    for number in (1, 2, 3):
        save_floor(tmp_path / f"{number}.tmj", tile_map(HALL.replace("# @  ", "# @ s"), number))
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    entrant, events = Entry("post-office", "expert", level=1, each_level_to=2), []
    game = play_game(entrant, 0, events.append)
    assert [(it.level, it.cleared) for it in game.attempts] == [(1, True), (2, True)]
    assert standing(entrant, [game]).result == "clears 2 of 2"
    to_soldiers = sum(it.amount for it in events if isinstance(it, Damage) and it.target == "soldier")
    assert sum(sum(it.dealt.values()) for it in game.attempts) == to_soldiers > 0
    assert all(0 < it.boss_ticks < it.ticks for it in game.attempts)
