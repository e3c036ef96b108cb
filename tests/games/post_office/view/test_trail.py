from tests.games.post_office.scenes import BOSS_ELSEWHERE, floor, wound
from tests.games.post_office.view.watching import after
from triplebill.engine.draw.commands import Oval
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds


def dots_after(session, duration, held=""):
    """How far to the east of the player each dot on the floor is."""
    for _ in range(seconds(duration)):
        session.tick(NOTHING)
    frame, (x, _) = after(session, held, 40 if held else 1), session.view.aim_origin(session.run.world, 0)
    return [each.x - x for each in frame.commands if isinstance(each, Oval) and each.colour == GOLD]


def test_dots_on_the_floor_lead_a_player_who_gets_nowhere_and_go_when_the_shooting_starts(watch):
    session = watch(floor(BOSS_ELSEWHERE))
    assert not dots_after(session, 6)
    dots = dots_after(session, 2)
    assert len(dots) > 5 and dots == sorted(dots) and dots[0] > 0
    assert not dots_after(session, 0, "fire")


def test_a_new_life_is_shown_the_way_at_once(watch):
    session = watch(floor(BOSS_ELSEWHERE))
    session.run.world.players[0].safe = 0
    wound(session.run.world, 100)
    assert dots_after(session, 2)
