"""Choosing among the costumes and starting kits that medals have unlocked."""

from collections.abc import Mapping
from typing import NamedTuple

from triplebill.engine.draw.commands import CENTRE_X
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


class _Card(NamedTuple):
    reward: Costume | StartingKit
    medal: str
    """The title of the one that unlocks it."""
    area: Rect
    selector: Selector
    place: int | None
    """Among the selector's values, after the usual. None while it is locked."""

    @property
    def is_chosen(self) -> bool:
        return self.place == self.selector.index


class Wardrobe(Dialog):
    def __init__(self, context: ScreenContext, game: AnyGame, opener: Screen, background: Background) -> None:
        records = game.records
        super().__init__(context, "Costume and kit" if records.kits else "Costume", opener, background)
        self._game = game
        self._career: Career = context.careers.of(game)
        self._medal_titles = {medal.id: medal.title for medal in records.medals}
        self._cards: list[_Card] = []
        costumes = _COSTUME_CARD.moved(0, 0 if records.kits else _ALONE)
        rows = [self._add_shelf("costume", records.costumes, costumes)]
        rows += [self._add_shelf("kit", records.kits, _KIT_CARD)] if records.kits else []
        self.offer(rows, _MENU)

    def update(self, elapsed: float) -> None:
        devices = self.context.devices
        for card in self._cards:
            if card.place and devices.was_pressed("Click") and card.area.contains(devices.pointer):
                self.context.sounds.play("menu-choose")
                card.selector.act((0 if card.is_chosen else card.place) - card.selector.index)
        super().update(elapsed)

    def draw(self) -> Frame:
        frame = super().draw()
        for card in self._cards:
            _draw_card(frame, card)
        return frame

    def _add_shelf(self, field: str, rewards: Mapping[str, Reward], shape: Rect) -> Selector:
        """A card for each reward, and the row that chooses among those that are unlocked."""
        unlocked: list[Reward] = self._career.unlocked(rewards)
        ids, chosen = ["", *(reward.id for reward in unlocked)], getattr(self._career, field)

        def choose(index: int) -> None:
            with self.context.careers.changing(self._game) as career:
                setattr(career, field, ids[index])
            self._career = career

        titles = ["the usual", *(reward.title for reward in unlocked)]
        selector = Selector(
            field.capitalize(), titles, ids.index(chosen) if chosen in ids else 0, choose, bool(unlocked)
        )
        for column, (medal, reward) in enumerate(rewards.items()):
            x = CENTRE_X + (column - (len(rewards) - 1) / 2) * (shape.width + _GAP)
            place = ids.index(reward.id) if reward.id in ids else None
            area = shape.moved(x - shape.width / 2, 0)
            self._cards.append(_Card(reward, self._medal_titles[medal], area, selector, place))
        return selector


def _draw_card(frame: Frame, card: _Card) -> None:
    reward, area, x = card.reward, card.area, card.area.centre[0]
    panel(frame, *area)
    icon(frame, reward.sprite, x, area.y + 56, 76, alpha=1 if card.place else 0.35)
    frame.text(reward.title, x, area.y + 116, 21, WHITE if card.place else MUTED, outlined=False)
    if isinstance(reward, StartingKit):
        paragraph(frame, reward.description, x, area.y + 150, SMALLEST_TEXT, area.width - 30, MUTED)
    if not card.place:
        frame.text(f"Medal: {card.medal}", x, area.bottom - 20, SMALLEST_TEXT, GOLD)
    elif card.is_chosen:
        frame.box(*area, GOLD, radius=14, edge=4)
        frame.text("Chosen", x, area.bottom - 20, SMALLEST_TEXT, GOLD)
