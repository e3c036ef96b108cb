import json

import pytest

from tests.golden.golden import GOLDEN, play, result_of, rules_id
from triplebill.shell.catalogue import GAMES


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_a_recorded_game_gives_the_same_events_outcome_score_and_digest(path):
    golden, (run, log) = json.loads(path.read_text()), play(path)
    assert result_of(run, log) == golden["result"]
    assert run.digest() == golden["digest"]


def test_every_game_has_three_golden_games():
    assert [path.stem for path in GOLDEN] == [f"{name}-{seed}" for name in sorted(GAMES) for seed in range(3)]


@pytest.mark.parametrize("name", GAMES)
def test_challenges_name_the_rules_that_the_golden_games_were_recorded_under(name):
    """`python -m tests.golden.golden --digests GAME` brings it up to date."""
    assert GAMES[name].records.rules_id == rules_id(name)
