from triplebill.measure.balance import Entry, play_game, standing


def nights(bot, seeds):
    entrant = Entry("before-the-sun", bot)
    games = [play_game(entrant, seed) for seed in seeds]
    assert all(game.outcome != "playing" for game in games)
    return standing(entrant, games)


def test_sneaking_finishes_the_street_and_running_and_fighting_does_not(seeds, whole):
    expert, casual, reckless = (nights(bot, seeds(20, sample=1)) for bot in ("expert", "casual", "reckless"))
    assert expert.won >= 0.7 * expert.games
    assert casual.levels[0].cleared >= 0.9 * casual.games
    assert reckless.score < expert.score / 2
    if whole:
        assert 2 <= casual.won <= 10 and reckless.won < 2
