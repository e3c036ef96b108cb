"""Whole games, played by the bots. The figures that need many seeds are checked under --whole."""

import pytest

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.finale import REUNION_ENDS
from triplebill.measure.balance import Entry, play_game, standing

EXPERT = Entry("zombie-wizards", "expert")


@pytest.fixture(scope="module")
def expert(seeds):
    """The expert's games, and all that was cast in them."""
    casts = []
    games = [
        play_game(EXPERT, seed, lambda it: isinstance(it, Cast) and casts.append(it)) for seed in seeds(20)
    ]
    return games, casts


def result_of(seeds, *terms, **more):
    entry = Entry("zombie-wizards", *terms, **more)
    return standing(entry, [play_game(entry, seed) for seed in seeds])


def test_the_expert_saves_donny_in_18_to_30_minutes(expert):
    result = standing(EXPERT, expert[0])
    assert result.won >= 0.8 * result.games and 18 <= result.minutes <= 30


def test_the_last_fight_nearly_always_takes_two_to_four_minutes(expert):
    fights = [game.attempts[-1].ticks - REUNION_ENDS for game in expert[0] if game.outcome == "won"]
    assert sum(seconds(120) <= fight <= seconds(240) for fight in fights) >= 0.9 * len(fights)


def test_wizards_cast_every_spell(expert):
    assert {it.spell for it in expert[1] if it.source != "player"} == set(SPELLS)


def test_the_expert_finds_a_use_for_everything_and_leans_on_nothing(expert, whole):
    uses = standing(EXPERT, expert[0]).uses
    assert max(it.share for it in uses["damage dealt"].values()) <= 30
    assert {SPELLS[spell].school for spell in uses["spells cast"]} == set(SCHOOLS)
    if whole:
        assert set(uses["spells cast"]) == {spell for spell, spec in SPELLS.items() if spec.school}
        assert min(uses["weapons fired"][weapon].games for weapon in Weapon) >= 4
        assert min(uses["side rooms"][room].games for room in SideRoom) >= 4
        won = [game for game in expert[0] if game.outcome == "won"]
        assert set(standing(EXPERT, won).uses["schools mastered"]) == set(School)


def test_a_casual_player_clears_the_first_level_and_sometimes_saves_donny(seeds, whole):
    assert result_of(seeds(20), "casual", each_level_to=1).won >= 0.9 * len(seeds(20))
    if whole:
        assert 2 <= result_of(seeds(20), "casual", retries=3).won <= 10
        losses = result_of(seeds(20), "casual").lost_on.values()
        assert max(losses) <= sum(losses) / 2
        assert 6 <= result_of(seeds(20), "expert", "hard").won <= 16


def test_shooting_through_the_mirrors_never_works(seeds):
    assert result_of(seeds(20, sample=5), "rifle", level=5).levels[0].cleared == 0


def test_sweeping_from_side_to_side_clears_nothing_past_the_third_level(seeds):
    result = result_of(seeds(20), "sweeper", level=4, each_level_to=10)
    assert [level.cleared for level in result.levels] == [0] * 7


def test_two_experts_save_donny_and_each_deals_a_quarter_of_the_damage_or_more(seeds, whole):
    result = result_of(seeds(20, sample=1), "expert", level=1 if whole else 9, players=2)
    assert result.won >= 0.8 * result.games and min(result.seats) >= 25


@pytest.mark.whole
def test_two_casual_players_win_about_as_often_as_one():
    alone, together = (result_of(range(20), "casual", retries=3, players=it).won for it in (1, 2))
    assert abs(together - alone) <= 5


def test_two_cannot_shoot_through_the_mirrors_either(seeds):
    assert result_of(seeds(20, sample=2), "rifle", level=5, players=2).levels[0].cleared == 0
