"""Finished games, for the tests of what is kept of them. Browser tests run this file inside the page."""

from itertools import islice

from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.rules.controllers import Hunting
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.stocking import new_foe
from triplebill.shell.catalogue import GAMES


def bot_plays(app, ticks, bot="expert"):
    playing = app.screen
    for inputs in playing.run.until_over(islice(playing.run.bots(bot), ticks)):
        playing.tick(*inputs)


def lose(app, score=0):
    """The game in play is lost with that score, and its last screen comes up."""
    playing, world = app.screen, app.screen.run.world
    idle = [NOTHING] * playing.run.setup.players
    playing.tick(*idle)
    if playing.run.game.name == "before-the-sun":
        go_in(world)
        dan, world.banked = world.dan, score
        dan.health, dan.invulnerable = 1, 0
        spot = Spot(dan.x, dan.y, FoeKind.POLICE)
        world.house.roamers.append(new_foe(world, 0, spot, Hunting(0, dan.x, dan.y)))
    else:
        world.score = score
        for player in world.players:
            player.health = 0
            if playing.run.game.name == "post-office":
                player.lives = 1
    for _ in range(600):
        if not playing.session.view.finished(world):
            playing.tick(*idle)
    for _ in range(8):
        app.frame(0.1)
    return playing.run


def end_a_game(app, name, score=0, **setup):
    app.play(Run(GAMES[name], Setup(**setup)))
    return lose(app, score)
