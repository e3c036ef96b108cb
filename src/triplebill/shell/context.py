"""What every screen is given."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.wording import Words, worded_for
from triplebill.shell.exchange import Exchange
from triplebill.shell.menus.sounds import MenuSounds
from triplebill.shell.saves.scores import HighScores
from triplebill.shell.saves.settings import StoredSettings
from triplebill.shell.saves.slots import SavedGames
from triplebill.shell.screens.screen import Screen


@dataclass(frozen=True)
class ScreenContext:
    atlas: Atlas
    devices: Devices
    sounds: MenuSounds
    settings: StoredSettings
    scores: HighScores
    saves: SavedGames
    exchange: Exchange
    cut_to: Callable[[Screen], None]
    """Shows another screen, with no fade."""

    def phrase(self, words: Words) -> str:
        return worded_for(self.devices.kind, words)
