"""Whole games, played by the bots. `pytest --whole -s` plays twenty seeds and prints the figures."""

from collections import Counter
from dataclasses import dataclass, field

import pytest

from triplebill.engine.events import LevelCleared, LevelStarted
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.games.zombie_wizards.game import ZOMBIE_WIZARDS
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS
from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS

LONGEST = 60 * 60 * 60


@dataclass
class Record:
    won: bool = False
    ticks: int = 0
    retries: Counter = field(default_factory=Counter)
    seconds: dict = field(default_factory=dict)
    """How long each level that was cleared took."""
    own_spells: set = field(default_factory=set)
    their_spells: set = field(default_factory=set)


def played(bot, seed, level=1, retries=0):
    run, record, began = Run(ZOMBIE_WIZARDS, Setup(seed, level)), Record(), 0
    moves = run.bot(bot)
    while not run.over:
        assert run.ticks < LONGEST
        for event in run.step(next(moves)):
            match event:
                case Cast(source=source, spell=spell):
                    (record.own_spells if source == "player" else record.their_spells).add(spell)
                case LevelStarted():
                    began = run.ticks
                case LevelCleared(level=number):
                    record.seconds[number] = (run.ticks - began) // 60
        if run.world.outcome == "lost" and record.retries[run.world.level] < retries:
            record.retries[run.world.level] += 1
            ZOMBIE_WIZARDS.retry(run.world)
    record.won, record.ticks = run.world.outcome == "won", run.ticks
    return record


def share(label, results):
    print(f"\n{label}: {sum(results)} of {len(results)}")
    return sum(results) / len(results)


@pytest.fixture(scope="module")
def expert(seeds):
    return [played("expert", seed) for seed in seeds(20)]


def test_the_expert_saves_donny(expert, whole):
    assert share("expert saves Donny", [it.won for it in expert]) >= (0.8 if whole else 0.5)
    print("minutes a game:", sorted(it.ticks // 3600 for it in expert if it.won))


def test_the_last_fight_takes_two_to_four_minutes(expert):
    fights = sorted(it.seconds[10] for it in expert if it.won)
    print("\nseconds against the grandmaster:", fights)
    assert fights[0] >= 120
    assert fights[-1] <= 240


def test_wizards_cast_every_spell(expert):
    assert set().union(*(it.their_spells for it in expert)) == set(SPELLS)


def test_the_expert_finds_a_use_for_every_school(expert):
    assert {SPELLS[spell].school for it in expert for spell in it.own_spells} == set(SCHOOLS)


def test_a_casual_player_clears_the_first_level_and_sometimes_saves_donny(seeds, whole):
    games = [played("casual", seed, retries=3) for seed in seeds(20, sample=1)]
    assert share("casual clears level 1", [1 in it.seconds and not it.retries[1] for it in games]) >= 0.9
    saves = share("casual saves Donny", [it.won for it in games])
    assert 0.1 <= saves <= 0.5 if whole else all(5 in it.seconds for it in games)


def test_shooting_through_the_mirrors_never_works(seeds):
    games = [played("rifle", seed, level=5) for seed in seeds(20, sample=5)]
    assert share("rifle clears level 5", [5 in it.seconds for it in games]) == 0
