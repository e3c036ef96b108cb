from tests.games.post_office.scenes import BOSS_ELSEWHERE, beat_boss, floor, only, play
from tests.looking import session_of, words_in
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.rules.directions import map_dots
from triplebill.games.post_office.rules.events import ElevatorTried


def dots_end_at(world):
    return [None, *map_dots(world, world.players[0])][-1]


def test_the_dots_lead_to_the_elevator_and_once_it_is_found_locked_to_a_boss_who_has_been_seen():
    world = floor(BOSS_ELSEWHERE)
    [player] = world.players
    assert dots_end_at(world) in world.plan.elevator_cells
    assert len(only(ElevatorTried, play(world, "forward", seconds=6))) == 1
    assert dots_end_at(world) is None
    player.x, player.y = world.plan.boss.x - 500, world.plan.boss.y
    play(world, seconds=0.2)
    assert dots_end_at(world) == world.plan.boss.cell
    beat_boss(world)
    assert dots_end_at(world) in world.plan.elevator_cells


def test_a_player_at_a_locked_elevator_is_told_whom_to_look_for_and_not_to_follow_the_dots(atlas):
    session, said = session_of(atlas, POST_OFFICE, floor(BOSS_ELSEWHERE)), set()
    for tick in range(seconds(27)):
        session.tick(Actions(frozenset({"forward"})))
        if tick % 30 == 0:
            said |= set(words_in(session.draw()))
    assert "The elevator is locked. Beat Sergeant Turnstile first." in said
    assert "The boss is somewhere else. Search the dark parts of the map" in said
    assert not any("gold dots" in words for words in said)
