"""The desktop painter's short cuts must not show."""

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.commands import CHUNK, Box, Chunk, Glow, Lighting
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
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

    context = ViewContext(atlas, "post-office", [Controls([], Devices())])
    ready, cold = (Backdrop(context, 0, stripes) for _ in range(2))
    frames, sent = [], {}
    while ready.prepare(frame := context.new_frame()):
        frames.append(frame.commands)
        for chunk in frame.commands:
            assert (
                isinstance(chunk, Chunk)
                and chunk.x <= -CHUNK
                and len(chunk.commands) - sent.get(chunk.key, 0) <= 80
            )
            sent[chunk.key] = len(chunk.commands)
    assert list(sent.values()) == [201] * 12
    ready.draw(shown := context.new_frame())
    cold.draw(at_once := context.new_frame())
    same = pixels(Painter(atlas), *frames, shown.commands) == pixels(Painter(atlas), at_once.commands)
    assert same
