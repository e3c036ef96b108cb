"""Works the editor as a designer does: with the pointer and the keys, reading what is on the screen."""

from tests.looking import words_in
from triplebill.editor.builder import open_builder
from triplebill.editor.files.disk import DiskStore
from triplebill.engine.space.grid import centre
from triplebill.shell.app import App

_KEYS = {"Ctrl": "ControlLeft", "Shift": "ShiftLeft"}


class Designer:
    def __init__(self, app):
        self.app = app
        self.devices = app.devices
        self.wait()

    @classmethod
    def opening(cls, atlas, path=None, store=None):
        app = App(atlas)
        open_builder(app, store or DiskStore(), path)
        return cls(app)

    @property
    def state(self):
        return self.app.screen.state

    @property
    def level(self):
        return self.state.part.level

    @property
    def asked(self):
        return self.state.dialog.title if self.state.dialog else None

    def wait(self, frames=1):
        for _ in range(frames):
            frame = self.app.frame(1 / 60)
        return frame

    def pause(self):
        """Long enough that the next click is no double click."""
        for _ in range(5):
            self.app.frame(0.1)

    def words(self):
        return " ".join(words_in(self.wait()))

    def press(self, *chords):
        for chord in chords:
            for part in chord.split("+"):
                name = ("Digit" if part.isdigit() else "Key") + part if len(part) == 1 else part
                self.devices.tap(_KEYS.get(name, name))
            self.wait()

    def type(self, text):
        assert self.wait().typing
        self.devices.typed = text
        self.devices.pressed += [f"Key{letter.upper()}" for letter in text if letter.isalpha()]
        self.wait()

    def point(self, cell):
        self.devices.point(*self.state.camera.to_screen(centre(cell)))

    def drag(self, *cells, button="Click", holding=()):
        self.devices.keyboard.held.update(holding)
        self.point(cells[0])
        self.devices.press(button)
        self.wait()
        for cell in cells[1:]:
            self.point(cell)
            self.wait()
        self.devices.keyboard.held.clear()
        self.wait()

    def button(self, name):
        """The one with these words, this picture or this tooltip."""
        dialog = self.state.dialog
        buttons = dialog.buttons(self.app.atlas) if dialog else self.app.screen.buttons
        found = [each for each in buttons if name in (each.words, each.icon, each.tip.split("\n")[0])]
        assert found, f"no {name!r} among {[each.words or each.icon or each.tip for each in buttons]}"
        return found[0]

    def click(self, *names):
        for name in names:
            self.devices.point(*self.button(name).area.centre)
            self.press("Click")

    def set(self, name, *values):
        """A property on the right, typed or picked from its list."""
        self.click(f"Change the {name}")
        if self.state.dialog.entry is not None:
            self.type(str(*values))
            self.press("Enter")
            return
        for value in values:
            while value not in [each.words for each in self.state.dialog.buttons(self.app.atlas)]:
                assert value in [each.words for each in self.state.dialog.listed]
                self.press("WheelDown")
            self.click(value)
        if self.state.dialog:
            self.click("Change")

    def carry(self, source, slot):
        """Drags a card to a slot of the board, from the shelf or from another slot."""
        view = self.app.screen.view
        start = view.area_of(source) if isinstance(source, int) else self.button(source).area
        self.pause()
        self.devices.point(*start.centre)
        self.devices.press("Click")
        self.wait()
        self.devices.point(*view.area_of(slot).centre)
        self.wait()
        self.devices.release("Click")
        self.wait()

    def edit(self, slot):
        """Opens a card, with a double click."""
        self.pause()
        self.devices.point(*self.app.screen.view.area_of(slot).centre)
        self.press("Click", "Click")

    def take(self, tab, item):
        self.click(tab)
        self.click(item)

    def place(self, tab, item, *spots, turns=0, tool="B"):
        """Each spot is a cell to click on, or two to drag between."""
        self.take(tab, item)
        self.press(tool, *"T" * turns)
        for spot in spots:
            self.drag(*([spot] if isinstance(spot[0], int) else spot))

    def box(self, tab, item, *corners):
        self.place(tab, item, *corners, tool="R")

    def select(self, *cells, box=None):
        """Things alone: those on some cells, or in a box."""
        self.press("V")
        if self.state.buffer.has_selection:
            self.press("Escape")
        for spot in [box] if box else [[cell] for cell in cells]:
            self.drag(*spot, holding=["ShiftLeft"])

    def patrol(self, *corners):
        self.press("P")
        for corner in corners:
            self.drag(corner)
        self.press("Escape")

    def wire(self, source, *targets):
        self.press("W")
        for target in targets:
            self.drag(source, target)

    def tile(self, cell, layer="walls"):
        return self.level.tile_at(layer, cell)

    def things(self, name):
        return [thing for thing in self.level.things if thing.type == name]
