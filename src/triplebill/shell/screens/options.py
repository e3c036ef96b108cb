"""The settings. A new one is a field of `Settings` and a row of `_SETTINGS`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.game import AnyGame
from triplebill.engine.input.seating import Seating
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button, Selector
from triplebill.shell.screens.rebinding import Rebinding
from triplebill.shell.screens.screen import Screen


class _Setting(NamedTuple):
    field: str
    title: str
    values: Mapping[Any, str]


_PERCENTAGES = {percent: f"{percent}%" for percent in range(0, 101, 10)}
_SWITCH = {False: "off", True: "on"}
_SETTINGS = (
    _Setting("music", "Music", _PERCENTAGES),
    _Setting("effects", "Effects", _PERCENTAGES),
    _Setting("full_screen", "Full screen", _SWITCH),
    _Setting("screen_shake", "Screen shake", _SWITCH),
    _Setting("rumble", "Pad rumble", _SWITCH),
    _Setting("reduced_flashing", "Reduced flashing", _SWITCH),
    _Setting(
        "speed", "Game speed", {percent: words for percent, words in _PERCENTAGES.items() if percent >= 50}
    ),
    _Setting("toggle_fire", "Fire", {False: "hold", True: "toggle"}),
    _Setting("aim_assist", "Aim assist", _SWITCH),
)
_LAYOUT = MenuLayout(CENTRE_X, 126, width=480, pitch=54)


class Options(Dialog):
    def __init__(
        self, context: ScreenContext, game: AnyGame, seating: Seating, opener: Screen, background: Background
    ) -> None:
        super().__init__(context, "Settings", opener, background)
        context.settings.reload()
        rebind = Button(
            "Controls", lambda: context.cut_to(Rebinding(context, game, seating, self, background))
        )
        self.offer([*map(self._selector, _SETTINGS), rebind], _LAYOUT)

    def _selector(self, setting: _Setting) -> Selector:
        stored, values = self.context.settings, list(setting.values)

        def change(index: int) -> None:
            stored.set(setting.field, values[index])

        nearest = min(values, key=lambda value: abs(value - getattr(stored.current, setting.field)))
        labels = list(setting.values.values())
        return Selector(setting.title, labels, values.index(nearest), change, wraps=len(values) == 2)
