"""Watching a sitting again, and taking it over."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame, Target
from triplebill.engine.draw.widgets import GOLD, MUTED, SMALLEST_TEXT, bar, eased, prompt
from triplebill.engine.errors import BadInputError
from triplebill.engine.input.bindings import PAUSE, SAVE_CLIP
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.keys import BACK, CONFIRM, DOWN, LEFT, RIGHT, UP
from triplebill.shell.menus.rows import Button
from triplebill.shell.practice import Practice
from triplebill.shell.screens.playing import Playing
from triplebill.shell.screens.screen import Screen
from triplebill.shell.session import replay_session

SPEEDS = (0.25, 0.5, 1, 2, 4)
TIMELINE = Rect(100, 632, 1080, 10)
_DECK = Rect(0, 596, WIDTH, HEIGHT - 596)
_BUTTONS = Rect(14, 660, 1252, 56)
_GRIP = 18
_SKIP = seconds(5)
_LINGERS = seconds(1)
"""After the last tick, to show how it ended."""
_DECK_SHOWS_FOR, _DECK_SLIDES_FOR, _HOLD_SCRUBS_AFTER, _SCRUBS_IT_ALL_IN = 2.5, 0.2, 0.35, 6  # Seconds.
_LEAST_MARK_GAP = 22


class _Control(NamedTuple):
    words: str
    glyph: ByDevice
    keys: tuple[str, ...]
    act: Callable[[], object]


def watch_rows(context: ScreenContext, playing: Playing, opener: Screen) -> list[Button]:
    """What a screen that follows play offers."""

    def watch(tick: int) -> None:
        context.cut_to(Replay(context, playing, tick, opener))

    return [
        Button("Watch the last ten seconds", lambda: watch(playing.run.ticks - seconds(10))),
        Button("Watch it all", partial(watch, 0)),
        Button("Save a clip", partial(context.clips.save, playing.session)),
    ]


class Replay:
    def __init__(self, context: ScreenContext, playing: Playing, tick: int, opener: Screen) -> None:
        self.run = playing.run.fork()
        self.is_paused = False
        self.speed: float = 1
        self._context = context
        self._opener = opener
        self._session = replay_session(
            context.atlas, self.run, context.settings.current, playing.session.context.costume
        )
        self._level_starts: Mapping[int, int] = playing.recorder.level_starts
        self._scrubbed_to: float | None = None
        self._is_dragging = False
        self._held_for = self._idle_for = 0.0
        self._past_the_end = 0
        self.go_to(tick)

    def go_to(self, tick: float) -> None:
        self._session.seek(int(clamp(tick, self.run.timeline.start, self.run.timeline.end)))
        self._past_the_end = 0

    def area_of(self, index: int) -> Rect:
        width = _BUTTONS.width / len(self._controls())
        return Rect(_BUTTONS.x + width * index, _BUTTONS.y, width, _BUTTONS.height)

    def update(self, elapsed: float) -> None:
        devices = self._context.devices
        clicked = devices.was_pressed("Click") and self._idle_for < _DECK_SHOWS_FOR
        is_wanted = devices.pressed or devices.pointer_moved or devices.is_a_phone
        self._idle_for = 0 if is_wanted else self._idle_for + elapsed
        self.is_paused |= devices.lost_focus
        self._is_dragging |= clicked and TIMELINE.grown(_GRIP).contains(devices.pointer)
        if self._scrub(elapsed):
            return
        if devices.was_pressed(*UP, *DOWN):
            self._change_speed(1 if devices.was_pressed(*UP) else -1)
        for index, control in enumerate(self._controls()):
            if devices.was_pressed(*control.keys) or (
                clicked and self.area_of(index).contains(devices.pointer)
            ):
                self._context.sounds.play("menu-move")
                control.act()
                return
        if not self.is_paused:
            self._play(elapsed * self.speed)

    def draw(self) -> Frame:
        frame = self._session.draw(self._session.blend)
        if self.speed > 2:
            frame.sounds.clear()
        frame.cover()
        state = "Paused" if self.is_paused else "Replay" if self.speed == 1 else f"Replay x{self.speed:g}"
        prompt(frame, state, 78, 28, 16)
        hidden = eased((self._idle_for - _DECK_SHOWS_FOR) / _DECK_SLIDES_FOR)
        if hidden < 1:
            with frame.shifted(0, _DECK.height * hidden):
                frame.box(*_DECK, INK, alpha=0.92)
                self._draw_timeline(frame)
                self._draw_buttons(frame)
        return frame

    def _controls(self) -> list[_Control]:
        def key(keyboard: str, pad: str) -> ByDevice:
            return ByDevice(f"[{keyboard}]", pad=f"[{pad}]", touch=" ")

        leave = partial(self._context.cut_to, self._opener)
        save_clip = partial(self._context.clips.save, self._session)
        take_key = self._context.devices.label("KeyT")
        return [
            _Control("Back", key("Esc", "B"), BACK, leave),
            _Control("-5 s", key("Left", "D-left"), LEFT, lambda: self.go_to(self.run.ticks - _SKIP)),
            _Control(
                "Play" if self.is_paused else "Pause", key("Space", "A"), (*CONFIRM, *PAUSE), self._toggle
            ),
            _Control("+5 s", key("Right", "D-right"), RIGHT, lambda: self.go_to(self.run.ticks + _SKIP)),
            _Control(f"Speed x{self.speed:g}", key("Up", "D-up"), (), self._cycle_speed),
            _Control("Take over", key(take_key, "Y"), ("KeyT", "PadY"), self._take_over),
            _Control("Clip", key("F9", "X"), (*SAVE_CLIP, "PadX"), save_clip),
        ]

    def _play(self, elapsed: float) -> None:
        for _ in self._session.ticks_due(elapsed):
            self._past_the_end += self.run.ticks == self.run.timeline.end
            self._session.replay_tick()
        if self._past_the_end >= _LINGERS:
            self.is_paused, self._idle_for = True, 0

    def _toggle(self) -> None:
        if self.is_paused and self._past_the_end >= _LINGERS:
            self.go_to(0)
        self.is_paused = not self.is_paused

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + step, 0, len(SPEEDS) - 1))]

    def _cycle_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _scrub(self, elapsed: float) -> bool:
        """While the timeline is dragged or a key is held, only keyframes are shown, being quick to reach."""
        devices, timeline = self._context.devices, self.run.timeline
        length, held = timeline.end - timeline.start, devices.held
        way = bool(held.intersection(RIGHT)) - bool(held.intersection(LEFT)) + devices.pad_in_use.sticks[0][0]
        self._held_for = self._held_for + elapsed if abs(way) > 0.5 else 0
        if self._is_dragging:
            x = next(iter(devices.fingers.values()), devices.pointer)[0]
            is_first_frame = self._scrubbed_to is None
            if is_first_frame or devices.fingers or devices.kind != "touch":
                self._scrubbed_to = timeline.start + length * clamp((x - TIMELINE.x) / TIMELINE.width, 0, 1)
            is_scrubbing = self._is_dragging = bool(devices.fingers) or "Click" in held
        elif is_scrubbing := self._held_for > _HOLD_SCRUBS_AFTER:
            moved = (self._scrubbed_to or self.run.ticks) + way * length * elapsed / _SCRUBS_IT_ALL_IN
            self._scrubbed_to = clamp(moved, timeline.start, timeline.end)
        if self._scrubbed_to is None:
            return False
        self._idle_for = 0
        if not is_scrubbing:
            self.go_to(self._scrubbed_to)
            self._scrubbed_to = None
        elif length and (keyframe := timeline.keyframe_before(int(self._scrubbed_to))[0]) != self.run.ticks:
            self.go_to(keyframe)
        return True

    def _take_over(self) -> None:
        if self.run.over:
            raise BadInputError("The game is over here. Go back a little, and take over from there.")
        self.is_paused = True
        leave = Button("Back to the replay", partial(self._context.cut_to, self))
        self._context.practise(Practice(self.run.fork().fork, leave))

    def _draw_timeline(self, frame: Frame) -> None:
        start, end, y = self.run.timeline.start, self.run.timeline.end, TIMELINE.centre[1]
        now = self.run.ticks if self._scrubbed_to is None else int(self._scrubbed_to)

        def x_of(tick: int) -> float:
            return TIMELINE.x + TIMELINE.width * (tick - start) / max(1, end - start)

        bar(frame, *TIMELINE, (now - start) / max(1, end - start), GOLD)
        last = -float(_LEAST_MARK_GAP)
        for tick, level in self._level_starts.items():
            if (x := x_of(tick)) - last >= _LEAST_MARK_GAP:
                frame.box(x - 1, y - 13, 3, 18, WHITE)
                frame.text(str(level), x, y - 25, SMALLEST_TEXT, MUTED, outlined=False)
                last = x
        frame.circle(x_of(now), y, 13, INK)
        frame.circle(x_of(now), y, 10, WHITE)
        frame.text(minutes_and_seconds(now), TIMELINE.x / 2 - 4, y, 20)
        frame.text(minutes_and_seconds(end), (TIMELINE.right + WIDTH) / 2 + 4, y, 20, MUTED)

    def _draw_buttons(self, frame: Frame) -> None:
        devices = self._context.devices
        for index, control in enumerate(self._controls()):
            area = self.area_of(index).grown(-4)
            is_lit = devices.kind == "keyboard" and area.contains(devices.pointer)
            prompt(frame, f"{self._context.phrase(control.glyph)} {control.words}", *area.centre, 17)
            frame.targets.append(Target(area))
            frame.box(*area, GOLD if is_lit else MUTED, radius=14, edge=2)
