"""What every screen is given."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.game import AnyGame
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.seating import Seating
from triplebill.engine.input.wording import Words, worded_for
from triplebill.shell.clip_saver import ClipSaver
from triplebill.shell.exchange import Exchange
from triplebill.shell.menus.sounds import MenuSounds
from triplebill.shell.practice import Practice
from triplebill.shell.saves.bests import Bests
from triplebill.shell.saves.careers import Careers
from triplebill.shell.saves.profile import StoredProfile
from triplebill.shell.saves.scores import HighScores
from triplebill.shell.saves.settings import StoredSettings
from triplebill.shell.saves.slots import SavedGames
from triplebill.shell.saves.transfer import DataTransfer
from triplebill.shell.screens.screen import Screen
from triplebill.shell.session import controls_for
from triplebill.shell.toasts import Toasts


@dataclass(frozen=True)
class ScreenContext:
    atlas: Atlas
    devices: Devices
    seating: Seating
    sounds: MenuSounds
    settings: StoredSettings
    scores: HighScores
    saves: SavedGames
    profile: StoredProfile
    careers: Careers
    bests: Bests
    transfer: DataTransfer
    exchange: Exchange
    toasts: Toasts
    clips: ClipSaver
    practise: Callable[[Practice], None]
    """Begins a try."""
    cut_to: Callable[[Screen], None]
    """Shows another screen, with no fade."""

    def seating_for(self, game: AnyGame) -> Seating:
        """Two who are seated stay so while they look at a game for one."""
        return self.seating if game.max_players > 1 else Seating(self.devices)

    def controls_for(self, game: AnyGame, seating: Seating) -> list[Controls]:
        return controls_for(game, seating, self.settings.current)

    def phrase(self, words: Words) -> str:
        return worded_for(self.devices.kind, words, self.devices.pad_in_use.make)
