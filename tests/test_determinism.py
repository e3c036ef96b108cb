"""What holds for every game: the same seed and actions give the same state, however it is run."""

import ast
from itertools import islice
from pathlib import Path

import pytest

import triplebill
from triplebill.engine.devices import Devices
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.performance import Performance

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def start(game, seed=3, level=4):
    return Run(game, Setup(seed, level, mode=game.modes[0]))


def recording(game, ticks=2400):
    run, moves = start(game), []
    for actions in islice(run.bot("casual"), ticks):
        run.step(actions)
        moves.append(actions)
    return moves, run.digest()


def test_a_state_written_out_and_read_back_plays_on_to_the_same_digest(game):
    moves, digest = recording(game)
    run = start(game)
    for tick, actions in enumerate(moves):
        if tick % 150 == 7:
            snapshot, run = run.snapshot(), start(game, seed=99, level=4)
            run.restore(snapshot)
        run.step(actions)
    assert run.digest() == digest


def test_watching_a_game_does_not_change_it(game, atlas):
    moves, digest = recording(game, ticks=900)
    show = Performance(atlas, Devices(), start(game))
    for actions in moves:
        show.tick(actions)
        show.draw(0.5)
    assert show.run.digest() == digest


def test_another_seed_gives_another_digest(game):
    assert start(game, seed=1).digest() != start(game, seed=2).digest()


def test_the_rules_use_no_mathematics_that_differs_between_machines(game):
    rules = Path(triplebill.__file__).parent / "games" / game.name.replace("-", "_") / "rules"
    nodes = [
        (path.name, node) for path in rules.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    unsafe = {"sin", "cos", "tan", "atan", "atan2", "exp", "pow", "log"}
    assert nodes
    assert [
        name for name, node in nodes if isinstance(node, ast.Pow) or getattr(node, "attr", "") in unsafe
    ] == []
