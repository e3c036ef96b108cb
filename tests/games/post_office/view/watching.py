"""Playing a scene through its view."""

from tests.looking import sprites_in
from triplebill.engine.sim.actions import Actions

ROOM = """
    ########################
    #                      #
    #                      #
    #    @     ?           #
    #                      #
    #                      #
    ########################
"""
"""A scene's key says what stands at the `?`."""


def frames(session, held="", ticks=1):
    for _ in range(ticks):
        session.tick(Actions(frozenset(held.split())))
        yield session.draw()


def after(session, held="", ticks=1):
    *_, frame = frames(session, held, ticks)
    return frame


def names_in(frame):
    return {name for name, _ in sprites_in(frame)}
