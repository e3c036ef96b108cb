"""What the bots make of whole nights. The shares hold only over all twenty seeds."""

from itertools import islice

from tests.games.before_the_sun.scenes import only
from triplebill.engine.sim.run import BOT_LIMIT, Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.events import DanHurt


def play_night(bot, seed, difficulty="normal"):
    """The world at the end, and each blow that Dan took."""
    run, blows = Run(GAME, Setup(seed, difficulty=difficulty)), []
    for inputs in run.until_over(islice(run.bots(bot), BOT_LIMIT)):
        blows += only(DanHurt, run.step(*inputs))
    assert run.world.outcome != "playing"
    return run.world, blows


def wins(nights):
    return [world for world, _ in nights if world.outcome == "won"]


def mean_score(nights):
    return sum(world.score for world, _ in nights) / len(nights)


def test_greed_and_care_pay_and_neither_skimming_nor_fighting_does(seeds, whole):
    chosen = list(seeds(20, sample=1))
    expert, skimmer, reckless = (
        [play_night(bot, seed) for seed in chosen] for bot in ("expert", "skimmer", "reckless")
    )
    assert mean_score(skimmer) < mean_score(expert) / 10 and mean_score(reckless) < mean_score(expert) / 2
    assert sum(card.got_prize for world, _ in expert for card in world.cards) >= 3 * len(chosen)
    if whole:
        assert len(wins(expert)) >= 14 and len(wins(reckless)) < 2
        assert 18 <= sum(world.clock for world in wins(expert)) / len(wins(expert)) / 3600 <= 30
        assert 6 <= len(wins([play_night("expert", seed, "hard") for seed in chosen])) <= 16


def test_the_casual_bot_robs_the_first_house_and_is_hurt_by_the_living(seeds, whole):
    nights = [play_night("casual", seed) for seed in seeds(20, sample=1)]
    assert sum(bool(world.cards) for world, _ in nights) >= 0.9 * len(nights)
    if whole:
        blows = [blow for _, taken in nights for blow in taken]
        assert 2 <= len(wins(nights)) <= 10 and sum(blow.living for blow in blows) >= len(blows) / 3
