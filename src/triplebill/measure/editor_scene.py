"""A designer at work on the largest map there can be, for `triplebill bench` to time."""

import math
import random
from collections.abc import Iterator

from msgspec.structs import replace

from triplebill.editor.files.disk import DiskStore, flush
from triplebill.editor.files.document import Document
from triplebill.editor.files.recovery import Recovery
from triplebill.editor.model import edits
from triplebill.editor.screen import Editor
from triplebill.editor.state import EditorState
from triplebill.editor.ui.layout import CANVAS
from triplebill.engine.input.devices import Devices
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.levels.tiled.schema import SIDE_LIMIT
from triplebill.engine.space.grid import block, centre
from triplebill.shell.app import App
from triplebill.shell.catalogue import LEVEL_SPECS

FLOORS = LEVEL_SPECS["post-office"]
_OFFICE = 15  # Tiles from one wall to the next.
_IN_EACH_OFFICE = (
    ("soldier", ""),
    ("innocent", ""),
    ("prop", "plant"),
    ("prop", "cabinet"),
    ("pickup", "armour"),
)
_ROUNDS = 3


def largest_floor() -> TileMap:
    """256 x 256 tiles of offices, each with two doors and five things."""
    rng, blank = random.Random(0), FLOORS.blank({})
    level = edits.resized(replace(blank, width=0, height=0, things=[]), SIDE_LIMIT, SIDE_LIMIT)
    things = list(blank.things)
    for column, row in block(0, 0, SIDE_LIMIT // _OFFICE, SIDE_LIMIT // _OFFICE):
        x, y = column * _OFFICE, row * _OFFICE
        corners = (x, y), (x + _OFFICE, y + _OFFICE)
        level = edits.boxed(level, "floor", *corners, rng.choice(FLOORS.tabs[1].items).type, hollow=False)
        level = edits.boxed(level, "walls", *corners, "wall", hollow=True)
        level = edits.painted(level, "walls", [(x + 7, y), (x, y + 7)], "door")
        for place, (name, kind) in enumerate(_IN_EACH_OFFICE):
            spot = centre((x + 3 + 2 * place, y + rng.randint(8, 11)))
            things.append(Thing(name, *spot, properties={"kind": kind} if kind else {}, id=len(things) + 1))
    return replace(level, things=things)


def edit_largest_floor(app: App) -> Iterator[None]:
    """Yields once for each frame, with that frame's input in the app's devices."""
    state, devices = EditorState(app, Recovery(Document(DiskStore(), largest_floor()))), app.devices
    app.show(Editor(state), fade=False)
    try:
        for _ in range(_ROUNDS):  # From the farthest zoom inward.
            for keys in (["Digit1", "KeyB"], ["KeyR"], ["KeyH"], ["Digit2", "KeyF"], ["KeyV"]):
                yield from _tap(devices, *keys)
                yield from _drag(devices, frames=45)
            for keys in (["ControlLeft", "KeyZ"], ["ControlLeft", "KeyY"], *[["Equal"]] * 3):
                yield from _tap(devices, *keys)
    finally:
        state.recovery.discard()
        flush()


def _tap(devices: Devices, *keys: str) -> Iterator[None]:
    for key in keys:
        devices.tap(key)
    yield from [None] * 3


def _drag(devices: Devices, frames: int) -> Iterator[None]:
    x, y = CANVAS.centre
    devices.press("Click")
    for frame in range(frames):
        devices.point(x + 6 * frame * math.cos(frame / 8), y + 6 * frame * math.sin(frame / 8))
        yield
    devices.release("Click")
    yield
