"""The list of a game's campaigns: its own, the example, and those that the player has been sent."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, paragraph
from triplebill.engine.game import AnyGame
from triplebill.engine.levels.campaign import file_stem
from triplebill.shell.campaigns.library import CampaignLibrary, Entry
from triplebill.shell.campaigns.playing import game_of
from triplebill.shell.campaigns.writing import TooLongError, campaign_file, link_to
from triplebill.shell.catalogue import GAMES
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.screen import Screen

_A_PAGE = 5
_LIST = MenuLayout(CENTRE_X, 136, width=640, pitch=64)
_CHOICES = MenuLayout(CENTRE_X, 330, width=520, pitch=70)
_TITLE_Y, _WORDS_Y, _WIDEST = 170, 240, 1160


class CampaignList(Dialog):
    def __init__(
        self,
        context: ScreenContext,
        library: CampaignLibrary,
        game: AnyGame,
        choose: Callable[[AnyGame], None],
        opener: Screen,
        background: Background,
    ) -> None:
        super().__init__(context, "Campaigns", opener, background)
        self._library = library
        self._own = GAMES[game.name]
        self._choose = choose
        self._list(0)

    def _list(self, page: int) -> None:
        own, exchange = self._own, self.context.exchange
        rows = [Button(own.info.title, partial(self._choose, own), "The game's own")]
        for entry in self._library.of(own.name):
            detail = f"An example. {entry.stored.credit}" if entry.is_example else entry.stored.credit
            rows.append(Button(entry.stored.title, partial(self._show, entry), detail))
        pages = -(-len(rows) // _A_PAGE)
        rows = rows[page * _A_PAGE :][:_A_PAGE]
        if pages > 1:
            rows.append(Button(f"More ({page + 1} of {pages})", partial(self._list, (page + 1) % pages)))
        add = [
            Button("Open a file", exchange.ask_for_file, "Or drop it on the window"),
            Button("Paste a link", exchange.ask_for_paste),
        ]
        self.offer([*rows, *add], _LIST)

    def _show(self, entry: Entry) -> None:
        def remove() -> None:
            self._library.remove(self._own.name, entry)
            self._choose(self._own)  # The title screen behind may have been this campaign's.

        self.context.cut_to(CampaignCard(self.context, entry, self._choose, remove, self, self.background))


class CampaignCard(Dialog):
    def __init__(
        self,
        context: ScreenContext,
        entry: Entry,
        choose: Callable[[AnyGame], None],
        remove: Callable[[], None],
        opener: Screen,
        background: Background,
    ) -> None:
        super().__init__(context, "", opener, background)
        self._entry = entry
        self._remove = remove
        self._words = entry.stored.credit
        rows = [Button("Play", lambda: choose(game_of(entry.campaign()))), Button("Pass it on", self._share)]
        self.offer(rows if entry.is_example else [*rows, Button("Remove", self._ask_to_remove)], _CHOICES)

    def draw(self) -> Frame:
        frame = super().draw()
        title = self._entry.stored.title
        frame.text(
            title, CENTRE_X, _TITLE_Y, int(min(48, _WIDEST / (frame.atlas.width(title, 1) or 1))), GOLD
        )
        paragraph(frame, self._words, CENTRE_X, _WORDS_Y, 22, _WIDEST, MUTED)
        return frame

    def _share(self) -> None:
        campaign, exchange = self._entry.campaign(), self.context.exchange
        try:
            exchange.copy(link_to(campaign, exchange.site))
            self._words = "Its link is copied. Paste it to a friend."
        except TooLongError:
            name = f"{file_stem(self._entry.stored.title) or 'campaign'}.zip"
            self._words = (
                f"It is too long for a link. Its file is {exchange.give_file(name, campaign_file(campaign))}."
            )

    def _ask_to_remove(self) -> None:
        self._words = "Remove it, with its saved games and its scores?"
        answers = [Button("No, keep it", self.leave), Button("Yes, remove it", self._remove)]
        self.menu = Menu(self.context, answers, _CHOICES, self.leave)
