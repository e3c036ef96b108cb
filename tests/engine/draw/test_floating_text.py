from itertools import permutations

from triplebill.engine.draw.floating_text import Bounds, FloatingText
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import RED


def test_words_said_in_one_place_never_overlap_or_leave_the_screen(atlas):
    callouts = FloatingText(atlas, Bounds(left=0, top=68))
    for tick in range(200):
        if tick % 3 == 0:
            callouts.say("Ice shield" if tick % 2 else "5", tick % 40, 60 + tick % 90, RED, 16 + tick % 15)
        callouts.update()
        frame = Frame(atlas, "zombie-wizards")
        callouts.draw(frame)
        assert frame.commands and all(mark.x >= 0 and mark.baseline > mark.size for mark in frame.commands)
        for first, second in permutations(frame.commands, 2):
            level = first.baseline - first.size * 0.7 < second.baseline <= first.baseline
            ends = [mark.x + atlas.width(mark.text, mark.size) for mark in (first, second)]
            assert not (level and first.x < ends[1] and second.x < ends[0])
