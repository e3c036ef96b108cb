"""Drives the app as a phone would."""

from triplebill.engine.draw.commands import Text
from triplebill.engine.space.rect import Rect
from triplebill.shell.phone.moving import middle_of
from triplebill.shell.phone.parts import Screen
from triplebill.shell.phone.phone import Phone

UPRIGHT = Screen(390, 720, Rect(0, 0, 390, 720))
SIDEWAYS = Screen(844, 340, Rect(0, 0, 844, 340))
NOTCHED = Screen(844, 390, Rect(47, 0, 750, 369))


class Hand:
    def __init__(self, app, screen):
        app.devices.is_a_phone, app.devices.kind = True, "touch"
        self.app, self.screen, self.phone = app, screen, Phone(app, screen)
        self.wait(0.4)

    def wait(self, seconds=0.1):
        for _ in range(round(seconds * 10)):
            self.frame = self.phone.laid_out(self.app.frame(0.1))
        return self.frame

    @property
    def texts(self):
        return [command for command in self.frame.commands if isinstance(command, Text)]

    def tap(self, x, y):
        self.phone.touch(1, x, y)
        self.phone.lift(1)
        self.wait(0.7)

    def drag(self, start, end):
        self.phone.touch(1, *start)
        self.phone.touch(1, *end)
        self.phone.lift(1)
        self.wait()

    def choose(self, words):
        """Scrolls down the list to the button with those words, and taps it."""
        for _ in range(30):
            for text in self.texts:
                place = middle_of(text, self.app.atlas)
                is_a_button = any(key.area.contains(place) for key in self.phone.layout.keys)
                if text.text == words and is_a_button and self.phone.layout.list.contains(place):
                    return self.tap(*place)
            x, y = self.phone.layout.list.centre
            self.drag((x, y), (x, y - 120))
        raise AssertionError(f"no {words!r} among {[text.text for text in self.texts]}")
