from triplebill.shell.catalogue import GAMES
from triplebill.shell.demos import Demos


def test_where_frames_are_slow_only_the_chosen_cabinet_plays_and_it_does_not_catch_up(atlas):
    demos = Demos(atlas, list(GAMES.values()))

    def ticks_played_in(frames, each):
        before = [demo._session.run.ticks for demo in demos.started.values()]
        for _ in range(frames):
            demos.update(each, chosen=1)
        return [
            demo._session.run.ticks - was for demo, was in zip(demos.started.values(), before, strict=False)
        ]

    ticks_played_in(5, 1 / 60)
    assert ticks_played_in(10, 1 / 60) == [10, 10, 10]
    ticks_played_in(20, 1 / 20)
    assert ticks_played_in(10, 1 / 20) == [0, 10, 0]
