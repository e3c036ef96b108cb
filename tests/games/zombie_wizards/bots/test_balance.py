"""Whole games, played by the bots."""

import pytest

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS
from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.finale import REUNION_ENDS
from triplebill.measure.balance import Entry, play_game, standing

EXPERT = Entry("zombie-wizards", "expert")


@pytest.fixture(scope="module")
def expert(seeds):
    """The expert's games, and all that was cast in them."""
    events = []
    games = [play_game(EXPERT, seed, events.append) for seed in seeds(20)]
    return games, [event for event in events if isinstance(event, Cast)]


def test_the_expert_saves_donny(expert):
    games, _ = expert
    assert standing(EXPERT, games).won >= 0.8 * len(games)


def test_the_last_fight_nearly_always_takes_two_to_four_minutes(expert):
    games, _ = expert
    fights = [game.attempts[-1].ticks - REUNION_ENDS for game in games if game.outcome == "won"]
    assert sum(seconds(120) <= fight <= seconds(240) for fight in fights) >= 0.9 * len(fights)


def test_wizards_cast_every_spell(expert):
    _, casts = expert
    assert {cast.spell for cast in casts if cast.source != "player"} == set(SPELLS)


def test_the_expert_finds_a_use_for_every_school(expert):
    _, casts = expert
    assert {SPELLS[cast.spell].school for cast in casts if cast.source == "player"} == set(SCHOOLS)


def test_a_casual_player_clears_the_first_level_and_sometimes_saves_donny(seeds, whole):
    casual = Entry("zombie-wizards", "casual", retries=3)
    result = standing(casual, [play_game(casual, seed) for seed in seeds(20, sample=1)])
    assert result.levels[0].cleared_first_try >= 0.9 * result.games
    assert result.levels[4].cleared == result.games
    if whole:
        assert 2 <= result.won <= 10


def test_shooting_through_the_mirrors_never_works(seeds):
    rifle = Entry("zombie-wizards", "rifle", level=5)
    assert standing(rifle, [play_game(rifle, seed) for seed in seeds(20, sample=5)]).levels[0].cleared == 0
