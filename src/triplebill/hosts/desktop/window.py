"""The real window, and its loop."""

import gc
import os
import signal
import sys
import threading
import time
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.run import AnyRun
from triplebill.hosts.desktop.audio import AudioPlayer
from triplebill.hosts.desktop.clips import DesktopGifMaker
from triplebill.hosts.desktop.exchange import DesktopExchange
from triplebill.hosts.desktop.folder import open_user_storage
from triplebill.hosts.desktop.keys import BUTTONS, KEYS, layout
from triplebill.hosts.desktop.pads import Pads
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.shell.app import App
from triplebill.shell.exchange import Exchange

_NO_DISPLAY = "there is no display to open a window on: try 'triplebill web' or 'triplebill sim'"
_SHARE_OF_DESKTOP = 0.9


def desktop_app(atlas: Atlas, *, dev: bool = False) -> App:
    return App(atlas, open_user_storage(), DesktopExchange(), gif_maker=DesktopGifMaker(), dev=dev)


def show(app: App, run: AnyRun | None = None) -> int:
    """Runs the app in a window until one of them is closed, and returns the exit status."""
    window = Window(app.atlas)
    try:
        app.devices.layout = layout()
        if run:
            app.play(run)
        _loop(app, window)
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
    audio, clock = AudioPlayer(), pygame.Clock()
    rate = min(max(60, *pygame.display.get_desktop_refresh_rates(), 0), 240)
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
        clock.tick(rate)


def _has_gpu() -> bool:
    """With none, Linux offers an emulated one, which is slower and larger than drawing in software."""
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in ("dri", "nvidiactl", "dxg"))


class Window:
    def __init__(self, atlas: Atlas) -> None:
        # Without this, Windows stretches the window on a dense display, and blurs it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error:
            raise BadInputError(_NO_DISPLAY) from None
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise BadInputError(_NO_DISPLAY)
        if driver == "x11" and not _has_gpu():  # Or SDL would still load the emulated one.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._painter = Painter(atlas)
        self._picture = new_picture()
        self._full_screen = False
        self._typing = True
        across, down = pygame.display.get_desktop_sizes()[0]
        scale = min(1, across / WIDTH, down / HEIGHT)
        scale *= _SHARE_OF_DESKTOP if scale < 1 else 1
        self._window = pygame.Window(
            "Triple Bill", (WIDTH * scale, HEIGHT * scale), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = WIDTH // 4, HEIGHT // 4
        icon = Frame(atlas, "shell")
        icon.sprite("icon", 32, 32)
        image = pygame.Surface((64, 64), pygame.SRCALPHA)
        self._painter.paint(image, icon.commands)
        self._window.set_icon(image)
        # The picture is drawn in software, but scaling it is left to the GPU, if there is one.
        self._renderer = Renderer(self._window, accelerated=-1 if _has_gpu() else 0)
        self._renderer.draw_color = pygame.Color("black")
        self._texture = Texture(self._renderer, (WIDTH, HEIGHT), streaming=True, scale_quality=1)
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
                case pygame.WINDOWFOCUSLOST:
                    devices.blur()
                case _:
                    self._pads.handle(event, devices)
        return True

    def present(self, frame: Frame) -> None:
        if frame.full_screen != self._full_screen:
            self._toggle_full_screen()
        self._painter.paint(self._picture, frame.commands)
        self._texture.update(self._picture)
        self._renderer.clear()
        self._texture.draw(dstrect=self._picture.get_rect().fit(self._renderer.get_viewport()))
        if frame.cursor != pygame.mouse.get_visible():
            pygame.mouse.set_visible(frame.cursor)
        if frame.typing != self._typing:  # While it is on, a held letter may open an accent menu.
            self._typing = frame.typing
            (pygame.key.start_text_input if frame.typing else pygame.key.stop_text_input)()
        self._renderer.present()

    def _area(self) -> pygame.Rect:
        """The part of the window that the picture fills."""
        return self._picture.get_rect().fit((0, 0), self._window.size)

    def _point(self, devices: Devices, position: tuple[int, int]) -> None:
        area = self._area()
        devices.point(
            (position[0] - area.x) * WIDTH / area.width, (position[1] - area.y) * HEIGHT / area.height
        )

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
