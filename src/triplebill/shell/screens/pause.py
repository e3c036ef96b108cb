"""The pause menu, beside a list of the controls."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_marker
from triplebill.engine.draw.widgets import GOLD, MUTED, eased, panel, prompt
from triplebill.engine.input.bindings import PAUSE, SAVE_CLIP
from triplebill.engine.input.wording import ByDevice
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dimming import dim
from triplebill.shell.menus.keys import BACK
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.options import Options
from triplebill.shell.screens.playing import Playing
from triplebill.shell.screens.seat_cards import briefly, holder_name

_MENU = MenuLayout(270, 290, pitch=66)
_LIST_X, _LIST_CENTRE_Y, _LIST_WIDTH, _LIST_MARGIN, _LINE = 520, 350, 700, 32, 34
_COLUMN = 210
_HOW_TO_PAUSE = ByDevice("Esc  or  P", pad="[Start]", touch="Tap the top right")
_ABOUT_CLIPS = ByDevice(
    "The last 15 seconds. F9 does it in play",
    pad="The last 15 seconds. [Back] does it in play",
    touch="The last 15 seconds, as a GIF",
)


def _plainly(words: str) -> str:
    """For where keys are not drawn as caps."""
    return words.replace("[", "").replace("]", "")


class Pause:
    def __init__(self, context: ScreenContext, playing: Playing, leave: Button) -> None:
        self.playing = playing
        self._context = context
        self._age = 0.0
        settings = Button(
            "Settings",
            lambda: context.cut_to(
                Options(context, playing.run.game, playing.session.seating, self, playing.scene)
            ),
        )
        clip = Button(
            "Save a clip", lambda: context.clips.save(playing.session), _plainly(context.phrase(_ABOUT_CLIPS))
        )
        self.menu = Menu(context, [Button("Resume", self._resume), settings, clip, leave], _MENU)

    def _resume(self) -> None:
        self._context.cut_to(self.playing)
        self._context.devices.restore_held()

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        session = self.playing.session
        newcomer = session.seating.newcomer() if session.seating.players > 1 else None
        if session.seating.vacant is not None:
            self.playing.update(0)  # Which pauses again, to ask for a pad.
        elif newcomer and newcomer.kind == "pad":
            self._context.sounds.play("menu-choose")
            session.give_seat(session.seating.seat_for_a_pad(), newcomer)
        elif self._context.devices.was_pressed(*SAVE_CLIP):
            self._context.clips.save(session)
        elif self._context.devices.was_pressed(*BACK, *PAUSE):
            self._resume()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self.playing.scene()
        dim(frame, 0.78)
        frame.text("Paused", _MENU.x, _MENU.y - 100, 64, GOLD)
        frame.text(f"Seed {self.playing.run.setup.seed}", _MENU.x, _MENU.y + 266, 20, MUTED)
        self.menu.draw(frame)
        self._draw_controls(frame)
        if self.playing.run.setup.players > 1:
            prompt(frame, "[Y] on another pad takes a seat", _MENU.x, _MENU.y + 326, 16)
        return frame

    def _draw_controls(self, frame: Frame) -> None:
        """A column of keys for each person. Two have room only for their first choices."""
        session = self.playing.session
        people = session.context.people
        listings = [each.listing() | {"Pause": _plainly(each.phrase(_HOW_TO_PAUSE))} for each in people]
        if len(people) > 1:
            listings = [briefly(listing) for listing in listings]
        purposes = list(dict.fromkeys(purpose for listing in listings for purpose in listing))
        purposes.sort(key=lambda purpose: purpose == "Pause")
        height, size = 92 + _LINE * len(purposes), 20 if len(people) == 1 else 18
        with frame.shifted(_LIST_X + 80 * (1 - eased(self._age / 0.2)), _LIST_CENTRE_Y - height / 2):
            panel(frame, 0, 0, _LIST_WIDTH, height)
            if len(people) == 1:
                frame.text("Controls", _LIST_WIDTH / 2, 38, 28, GOLD)
            for row, purpose in enumerate(purposes):
                frame.text(purpose, _LIST_MARGIN, 86 + _LINE * row, size, MUTED, align="left", outlined=False)
            for column, (controls, listing) in enumerate(zip(people, listings, strict=True), 1):
                right = _LIST_WIDTH - _LIST_MARGIN - _COLUMN * (len(people) - column)
                if len(people) > 1:
                    seat_marker(frame, controls.seat, right - 14, 28, 30)
                    name, colour = holder_name(session.seating, controls.seat), SEAT_COLOURS[controls.seat]
                    frame.text(name, right, 56, 16, colour, align="right")
                for row, purpose in enumerate(purposes):
                    keys = listing.get(purpose, "-")
                    frame.text(keys, right, 86 + _LINE * row, size, align="right", outlined=False)
