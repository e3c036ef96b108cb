"""What every screen has to hand."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.atlas import Atlas
from triplebill.engine.devices import Devices
from triplebill.shell.menu import Chime
from triplebill.shell.records import Records
from triplebill.shell.screen import Screen


@dataclass(frozen=True)
class Context:
    atlas: Atlas
    devices: Devices
    chime: Chime
    records: Records
    cut_to: Callable[[Screen], None]
    """Shows another screen, with no fade."""

    def hint(self, keyboard: str, pad: str, touch: str) -> str:
        """The words that suit the device in the player's hands."""
        return {"keyboard": keyboard, "pad": pad, "touch": touch}[self.devices.kind]
