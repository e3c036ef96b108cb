"""The cards that show who has each seat of a game for two, and with which keys."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_marker
from triplebill.engine.draw.widgets import MUTED, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Device
from triplebill.engine.input.seating import Seating, Unowned

CARD_WIDTH = 360
_HEAD, _LINE, _MARGIN = 96, 28, 20


def holder_name(seating: Seating, seat: int) -> str:
    holder, pads = seating.holders[seat], list(seating.devices.pads.values())
    if holder is Unowned.BOT:
        return "A bot"
    if not isinstance(holder, Device):
        return "You"
    if holder.kind == "pad":
        return f"Pad {pads.index(holder) + 1}" if holder in pads else "Pad unplugged"
    if seating.shares_keyboard:
        return ("Left of the keyboard", "Right of the keyboard")[seat]
    return "Touch screen" if holder.kind == "touch" else "Keyboard and mouse"


def briefly(listing: dict[str, str]) -> dict[str, str]:
    """A list of controls, cut to the first clause of each purpose and the first choice of keys."""
    return {purpose.partition(",")[0]: keys.partition("  or  ")[0] for purpose, keys in listing.items()}


def draw_seat_card(frame: Frame, seating: Seating, controls: Controls, x: float, bottom: float) -> None:
    """With the first things that its player needs: how to move and how to fire."""
    seat, listing = controls.seat, briefly(controls.listing(essentials=True))
    height = _HEAD + _LINE * len(listing)
    with frame.shifted(x, bottom - height):
        panel(frame, 0, 0, CARD_WIDTH, height)
        frame.box(0, 0, CARD_WIDTH, height, SEAT_COLOURS[seat], radius=14, edge=3)
        seat_marker(frame, seat, 44, 44, 52)
        frame.text(f"Player {seat + 1}", 84, 30, 26, SEAT_COLOURS[seat], align="left")
        frame.text(holder_name(seating, seat), 84, 60, 20, align="left")
        for row, (purpose, keys) in enumerate(listing.items()):
            y = _HEAD + _LINE * row
            frame.text(purpose, _MARGIN, y, 18, MUTED, align="left", outlined=False)
            frame.text(keys, CARD_WIDTH - _MARGIN, y, 18, align="right", outlined=False)
