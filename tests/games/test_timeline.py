"""What holds for every game: the same seed and actions give the same state, however it is run."""

from itertools import islice

import msgspec
import pytest

from tests.looking import words_in
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.session import GameSession

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def start(game, seed=3, level=4):
    return Run(game, Setup(seed, level))


def played(game, ticks, level=4):
    """A bot's run, and its digest at every 97th tick."""
    run, digests = start(game, level=level), {}
    for inputs in run.until_over(islice(run.bots("casual"), ticks)):
        if run.ticks % 97 == 0:
            digests[run.ticks] = run.digest()
        run.step(*inputs)
    return run, digests


@pytest.mark.parametrize("level", [1, 5, 6])
def test_a_state_written_out_and_read_back_plays_on_to_the_same_digest(game, level):
    whole, run = played(game, 1800, level)[0], start(game, level=level)
    for inputs in whole.timeline.inputs(0, whole.ticks):
        if run.ticks % 37 == 7:
            world = msgspec.json.decode(run.snapshot(), type=game.state_type)
            run = Run(game, run.setup, world.with_content(run.world.content), run.ticks)
        run.step(*inputs)
    assert run.digest() == whole.digest()


def test_a_run_goes_to_any_tick_backward_or_forward_and_its_view_follows(game, atlas):
    run, digests = played(game, 1500)
    session, end, last = GameSession(atlas, Devices(), run), run.ticks, run.digest()
    for tick in [*list(digests)[::-3], *list(digests)[1::4]]:
        session.seek(tick)
        assert (run.ticks, run.digest()) == (tick, digests[tick])
        assert words_in(session.draw()) == words_in(GameSession(atlas, Devices(), run).draw()) != []
    run.seek(end)
    assert run.digest() == last


def test_playing_on_from_an_earlier_tick_replaces_what_followed(game):
    run, _ = played(game, 1300)
    run.seek(590)
    for _ in range(100):
        run.step(NOTHING)
    taken_over = run.digest()
    run.seek(0)
    run.seek(690)
    assert (run.timeline.end, run.digest()) == (690, taken_over)


def test_watching_a_game_does_not_change_it(game, atlas):
    whole, session = played(game, 900)[0], GameSession(atlas, Devices(), start(game))
    for inputs in whole.timeline.inputs(0, whole.ticks):
        session.tick(*inputs)
        session.draw(0.5)
    assert session.run.digest() == whole.digest()


def test_another_seed_gives_another_digest(game):
    assert start(game, seed=1).digest() != start(game, seed=2).digest()
