"""All of a game's medals, and how each is won."""

from typing import Any

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, SMALLEST_TEXT, panel, wrapped
from triplebill.engine.game import AnyGame
from triplebill.engine.records.medals import Medal, StartingKit
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.medal_drawing import draw_medal
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.screens.screen import Screen

_FIRST, _COLUMNS, _GAP = Rect(22, 80, 408, 75), 3, 6
_WORDS_X = 78
_MENU = MenuLayout(CENTRE_X, 682)


class MedalCase(Dialog):
    heading_y = 42

    def __init__(self, context: ScreenContext, game: AnyGame, opener: Screen, background: Background) -> None:
        self._medals = game.records.medals
        self._won = context.careers.of(game).medals
        count = sum(medal.id in self._won for medal in self._medals)
        super().__init__(context, f"Medals: {count} of {len(self._medals)}", opener, background)
        self.offer([], _MENU)

    def draw(self) -> Frame:
        frame = super().draw()
        for place, medal in enumerate(self._medals):
            row, column = divmod(place, _COLUMNS)
            with frame.shifted(
                _FIRST.x + column * (_FIRST.width + _GAP), _FIRST.y + row * (_FIRST.height + _GAP)
            ):
                _draw_card(frame, medal, is_won=medal.id in self._won)
        return frame


def _draw_card(frame: Frame, medal: Medal[Any], *, is_won: bool) -> None:
    _, _, width, height = _FIRST
    panel(frame, 0, 0, width, height)
    if is_won:
        frame.box(0, 0, width, height, GOLD, radius=14, edge=2)
    draw_medal(frame, medal.sprite, _WORDS_X / 2, height / 2, 60, is_won=is_won)
    frame.text(medal.title, _WORDS_X, 19, 19, GOLD if is_won else WHITE, align="left", outlined=False)
    if medal.unlocks:
        reward = "+ kit" if isinstance(medal.unlocks, StartingKit) else "+ costume"
        frame.text(reward, width - 14, 19, SMALLEST_TEXT, BLUE, align="right", outlined=False)
    for place, line in enumerate(wrapped(frame, medal.how, SMALLEST_TEXT, width - _WORDS_X - 12)):
        frame.text(line, _WORDS_X, 41 + 17 * place, SMALLEST_TEXT, MUTED, align="left", outlined=False)
