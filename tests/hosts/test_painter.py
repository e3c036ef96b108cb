"""The desktop painter's short cuts must not show."""

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from triplebill.engine.backdrop import Backdrop
from triplebill.engine.controls import Controls
from triplebill.engine.devices import Devices
from triplebill.engine.marks import CHUNK, Box, Chunk, Glow, Lighting
from triplebill.engine.stage import Stage
from triplebill.hosts.desktop.painter import Painter, new_picture

LIGHT = st.builds(Glow, st.floats(-100, 1400), st.floats(-100, 800), st.floats(1, 300), st.just(0xC08040))


def pixels(painter, *frames):
    picture = new_picture()
    for marks in frames:
        painter.paint(picture, [Box(0, 0, 1280, 720, 0xFFFFFF), *marks])
    return pygame.image.tobytes(picture, "RGB")


@settings(max_examples=25)
@given(*[st.lists(LIGHT, max_size=3)] * 3)
def test_light_that_is_redrawn_in_part_is_the_same_as_light_drawn_whole(atlas, kept, old, new):
    before, after = ([Lighting(0x303050, kept + others)] for others in (old, new))
    same = pixels(Painter(atlas), before, after) == pixels(Painter(atlas), after)
    assert same


def test_scenery_is_got_ready_a_little_at_a_time_out_of_sight_and_then_looks_the_same(atlas):
    def stripes(frame, x, y):
        for row in range(200):
            frame.box(x, y + row, 100 + row, 1, row * 80_000 + x)

    stage = Stage(atlas, "post-office", Controls([], Devices()))
    ready, cold = (Backdrop(stage, 0, stripes) for _ in range(2))
    frames, sent = [], {}
    while ready.prepare(frame := stage.blank()):
        frames.append(frame.marks)
        for chunk in frame.marks:
            assert (
                isinstance(chunk, Chunk)
                and chunk.x <= -CHUNK
                and len(chunk.marks) - sent.get(chunk.key, 0) <= 80
            )
            sent[chunk.key] = len(chunk.marks)
    assert list(sent.values()) == [201] * 12
    ready.draw(shown := stage.blank())
    cold.draw(at_once := stage.blank())
    same = pixels(Painter(atlas), *frames, shown.marks) == pixels(Painter(atlas), at_once.marks)
    assert same
