"""The real window, and its loop."""

import gc
import os
import signal
import sys
import threading
import time

import pygame

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import HEIGHT, WIDTH, DrawCommand
from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.run import AnyRun
from triplebill.hosts.desktop.audio import AudioPlayer
from triplebill.hosts.desktop.clips import DesktopGifMaker
from triplebill.hosts.desktop.exchange import DesktopExchange
from triplebill.hosts.desktop.folder import open_user_storage
from triplebill.hosts.desktop.keys import BUTTONS, KEYS, layout
from triplebill.hosts.desktop.pacing import Pacer
from triplebill.hosts.desktop.pads import Pads
from triplebill.hosts.desktop.painter import Painter
from triplebill.hosts.desktop.screens import GpuScreen, best_screen, picture_in, wants_gpu
from triplebill.shell.app import App
from triplebill.shell.exchange import Exchange

_NO_DISPLAY = "there is no display to open a window on: try 'triplebill web' or 'triplebill sim'"
_SHARE_OF_A_SMALL_DESKTOP = 0.9
_SMALLEST = WIDTH // 4, HEIGHT // 4
_LOOKS_EVERY = 0.025  # Seconds.


def desktop_app(atlas: Atlas, *, dev: bool = False) -> App:
    return App(atlas, open_user_storage(), DesktopExchange(), gif_maker=DesktopGifMaker(), dev=dev)


def show(app: App, run: AnyRun | None = None) -> int:
    """Runs the app in a window until one of them is closed, and returns the exit status."""
    window = Window(app.atlas, app.settings.current.window)
    try:
        app.devices.layout = layout()
        if run:
            app.play(run)
        _loop(app, window)
        if window.resized_to:
            app.settings.set("window", window.resized_to)
    except KeyboardInterrupt:
        app.save()
        raise
    except Exception as error:
        words = app.report_crash(error)
        print(f"triplebill: {words}", file=sys.stderr)
        return 1
    finally:
        pygame.quit()
    return 0


def _loop(app: App, window: "Window") -> None:
    audio = AudioPlayer()
    rate = min(max(60, *pygame.display.get_desktop_refresh_rates(), 0), 240)
    pacer = Pacer(rate, vsync=window.screen.vsync)
    gc.freeze()  # Going through all that has been loaded would stall a frame now and then.
    last = time.perf_counter()
    hung_up = threading.Event()
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Unless under nohup.
        signal.signal(signal.SIGHUP, lambda *_: hung_up.set())
    while not app.closed:
        if hung_up.is_set():  # The terminal has closed, so there is no time to ask anything.
            app.save()
            return
        if not window.poll(app.devices, app.exchange):
            app.ask_to_close()
        now = time.perf_counter()
        frame = app.frame(now - last)
        audio.play(frame, now - last)
        window.present(frame)
        last = now
        if frame.rest:
            _rest(frame.rest)
        else:
            pacer.wait()


def _rest(length: float) -> None:
    """SDL's own wait looks for events a thousand times a second."""
    until = time.perf_counter() + length
    while (left := until - time.perf_counter()) > 0 and not pygame.event.peek():
        time.sleep(min(left, _LOOKS_EVERY))


def first_size(desktop: tuple[int, int], remembered: tuple[int, int] | None) -> tuple[int, int]:
    """Two thirds of a large or dense desktop, and never more than fits on a small one."""
    across, down = desktop
    if remembered and remembered[0] <= across and remembered[1] <= down:
        return max(remembered[0], _SMALLEST[0]), max(remembered[1], _SMALLEST[1])
    fits = min(across / WIDTH, down / HEIGHT)
    scale = fits * _SHARE_OF_A_SMALL_DESKTOP if fits < 1 else max(1, fits * 2 / 3)
    return int(WIDTH * scale), int(HEIGHT * scale)


class Window:
    def __init__(self, atlas: Atlas, size: tuple[int, int] | None = None) -> None:
        # Without this, Windows stretches the window on a dense display, and blurs it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error:
            raise BadInputError(_NO_DISPLAY) from None
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise BadInputError(_NO_DISPLAY)
        if driver == "x11" and not wants_gpu():  # Or SDL would still load the emulated one.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.resized_to: tuple[int, int] | None = None
        """By the player, and not by going full screen."""
        self._shown: list[DrawCommand] = []
        self._full_screen = False
        self._typing = True
        size = first_size(pygame.display.get_desktop_sizes()[0], size)
        self._window = pygame.Window("Triple Bill", size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = _SMALLEST
        icon = Frame(atlas, "shell")
        icon.sprite("icon", 32, 32)
        image = pygame.Surface((64, 64), pygame.SRCALPHA)
        Painter(atlas).paint(image, icon.commands)
        self._window.set_icon(image)
        self.screen = best_screen(self._window, atlas)
        pygame.event.clear()  # SDL may have replaced the window just now, which looks like losing focus.
        self._pads = Pads()

    def poll(self, devices: Devices, exchange: Exchange) -> bool:
        """Passes on what the player has done. False if they have asked to close the window."""
        for event in pygame.event.get():
            if isinstance(exchange, DesktopExchange):
                exchange.handle(event)
            match event.type:
                case pygame.QUIT | pygame.WINDOWCLOSE:
                    return False
                case pygame.KEYDOWN if event.scancode in KEYS:
                    devices.press(KEYS[event.scancode])
                case pygame.TEXTINPUT:
                    devices.typed += event.text
                case pygame.KEYUP if event.scancode in KEYS:
                    devices.release(KEYS[event.scancode])
                case pygame.MOUSEBUTTONDOWN if event.button in BUTTONS:
                    self._point(devices, event.pos)
                    devices.press(BUTTONS[event.button])
                case pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                    devices.release(BUTTONS[event.button])
                case pygame.MOUSEMOTION:
                    self._point(devices, event.pos)
                case pygame.MOUSEWHEEL:
                    devices.scroll(event.y, time.monotonic())
                case _:
                    self._hear_of_the_window(event, devices)
                    self._pads.handle(event, devices)
        self._pads.rumble(devices)
        return True

    def _hear_of_the_window(self, event: pygame.Event, devices: Devices) -> None:
        match event.type:
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                devices.set_focus(False)
            case pygame.WINDOWFOCUSGAINED:
                devices.set_focus(True)
            case pygame.WINDOWRESIZED if not self._full_screen:
                self.resized_to, self._shown = (event.x, event.y), []
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._shown = []
            case pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                if isinstance(self.screen, GpuScreen):
                    self.screen.restore()
                self._shown = []

    def present(self, frame: Frame) -> None:
        if frame.full_screen != self._full_screen:
            self._toggle_full_screen()
        if frame.cursor != pygame.mouse.get_visible():
            pygame.mouse.set_visible(frame.cursor)
        if frame.typing != self._typing:  # While it is on, a held letter may open an accent menu.
            self._typing = frame.typing
            (pygame.key.start_text_input if frame.typing else pygame.key.stop_text_input)()
        if not (frame.rest and frame.commands == self._shown):
            self.screen.draw(frame.commands)
            self.screen.present()
        self._shown = frame.commands

    def _point(self, devices: Devices, position: tuple[int, int]) -> None:
        area = picture_in(pygame.Rect((0, 0), self._window.size))
        devices.point(
            (position[0] - area.x) * WIDTH / area.width, (position[1] - area.y) * HEIGHT / area.height
        )

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
