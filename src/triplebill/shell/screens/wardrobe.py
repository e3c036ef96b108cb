"""Choosing among the costumes and starting kits that medals have unlocked."""

from collections.abc import Mapping

from triplebill.engine.draw.commands import CENTRE_X, INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, SMALLEST_TEXT, icon, panel, paragraph
from triplebill.engine.game import AnyGame
from triplebill.engine.records.medals import Costume, StartingKit
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Selector
from triplebill.shell.saves.careers import Career, Reward
from triplebill.shell.screens.screen import Screen

_COSTUME_CARD, _KIT_CARD, _GAP = Rect(0, 110, 228, 180), Rect(0, 306, 310, 200), 16
_MENU = MenuLayout(CENTRE_X, 556, width=480)
_ALONE = 110
"""How much lower the costumes are in a game with no kits."""


class Wardrobe(Dialog):
    def __init__(self, context: ScreenContext, game: AnyGame, opener: Screen, background: Background) -> None:
        records = game.records
        super().__init__(context, "Costume and kit" if records.kits else "Costume", opener, background)
        self._game = game
        self._career: Career = context.careers.of(game)
        self._medal_titles = {medal.id: medal.title for medal in records.medals}
        kit = [self._selector("kit", records.kits)] if records.kits else []
        self.offer([self._selector("costume", records.costumes), *kit], _MENU)

    def draw(self) -> Frame:
        frame, records = super().draw(), self._game.records
        costumes = _COSTUME_CARD.moved(0, 0 if records.kits else _ALONE)
        self._draw_cards(frame, records.costumes, costumes, self._career.costume)
        self._draw_cards(frame, records.kits, _KIT_CARD, self._career.kit)
        return frame

    def _selector(self, field: str, rewards: Mapping[str, Reward]) -> Selector:
        unlocked: list[Reward] = self._career.unlocked(rewards)
        ids, chosen = ["", *(reward.id for reward in unlocked)], getattr(self._career, field)

        def choose(index: int) -> None:
            with self.context.careers.changing(self._game) as career:
                setattr(career, field, ids[index])
            self._career = career

        titles = ["the usual", *(reward.title for reward in unlocked)]
        return Selector(
            field.capitalize(), titles, ids.index(chosen) if chosen in ids else 0, choose, bool(unlocked)
        )

    def _draw_cards(
        self, frame: Frame, rewards: Mapping[str, Costume | StartingKit], shape: Rect, chosen: str
    ) -> None:
        for place, (medal, reward) in enumerate(rewards.items()):
            x = CENTRE_X + (place - (len(rewards) - 1) / 2) * (shape.width + _GAP)
            card, is_unlocked = shape.moved(x - shape.width / 2, 0), medal in self._career.medals
            panel(frame, *card)
            icon(frame, reward.sprite, x, card.y + 56, 76, fill=None if is_unlocked else INK)
            frame.text(reward.title, x, card.y + 116, 21, WHITE if is_unlocked else MUTED, outlined=False)
            if isinstance(reward, StartingKit):
                paragraph(frame, reward.description, x, card.y + 150, SMALLEST_TEXT, card.width - 30, MUTED)
            if not is_unlocked:
                frame.text(f"Win {self._medal_titles[medal]}", x, card.bottom - 20, SMALLEST_TEXT, GOLD)
            elif reward.id == chosen:
                frame.box(*card, GOLD, radius=14, edge=4)
                frame.text("Chosen", x, card.bottom - 20, SMALLEST_TEXT, GOLD)
