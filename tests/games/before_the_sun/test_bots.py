from itertools import islice
from statistics import mean

from triplebill.engine.clock import seconds
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.games.before_the_sun.game import BEFORE_THE_SUN


def nights(bot, seeds):
    worlds = []
    for seed in seeds:
        run = Run(BEFORE_THE_SUN, Setup(seed))
        for actions in islice(run.bot(bot), seconds(45 * 60)):
            run.step(actions)
            if run.over:
                break
        assert run.over, (bot, seed)
        worlds.append(run.world)
    return worlds


def finished(worlds):
    return mean(world.outcome == "won" for world in worlds)


def test_sneaking_finishes_the_street_and_running_and_fighting_does_not(seeds, whole):
    expert, casual, reckless = (nights(bot, seeds(20, sample=1)) for bot in ("expert", "casual", "reckless"))
    assert finished(expert) >= 0.7
    assert mean(world.level > 1 for world in casual) >= 0.9
    assert mean(world.score for world in reckless) < mean(world.score for world in expert) / 2
    if whole:
        assert 0.1 <= finished(casual) <= 0.5 and finished(reckless) < 0.1
