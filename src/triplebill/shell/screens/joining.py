"""The part of a title screen on which a second player joins."""

from collections.abc import Callable

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.game import AnyGame
from triplebill.engine.input.seating import JOIN, Unowned
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.rows import Row, Selector
from triplebill.shell.screens.seat_cards import CARD_WIDTH, draw_seat_card

_CHOICES = ("just you", "two of you", "you and a bot")
_MARGIN, _BOTTOM = 40, 704
_INVITATION_AT = 1060, 682


class Joining:
    def __init__(self, context: ScreenContext, game: AnyGame, changed: Callable[[], None]) -> None:
        self.seating = context.seating_for(game)
        self._context = context
        self._game = game
        self._changed = changed
        self._selector = Selector("Who plays", _CHOICES, self._choice, self._choose)
        self.rows: list[Row] = [self._selector] if game.max_players > 1 else []
        self._last_used = context.devices.in_use
        """Before this frame, and so not by whoever is joining in it."""
        self._saved_for_two = bool(self.rows and context.saves.revisions(game, 2))

    def update(self) -> None:
        seating, devices = self.seating, self._context.devices
        if self.rows and (newcomer := seating.newcomer()):
            if len(seating.people) == 1:
                seating.seat_two(self._last_used, newcomer)
            else:
                seating.give(seating.seat_for_a_pad() if seating.vacant is None else seating.vacant, newcomer)
            self._context.sounds.play("menu-choose")
            self._selector.index = self._choice
            self._changed()
        self._last_used = devices.in_use

    def draw(self, frame: Frame) -> None:
        if self.seating.players > 1:
            places = (_MARGIN, WIDTH - _MARGIN - CARD_WIDTH)
            for controls, x in zip(self._context.controls_for(self._game, self.seating), places, strict=True):
                draw_seat_card(frame, self.seating, controls, x, _BOTTOM)
        elif self.rows and self._context.devices.kind != "touch":
            key, button = self._context.devices.label(JOIN[0]), self._context.devices.label(JOIN[-1])
            prompt(frame, f"Player 2: press [{key}] or a pad's [{button}]", *_INVITATION_AT, 18)
            if self._saved_for_two:
                frame.text("A game for two is saved", _INVITATION_AT[0], _INVITATION_AT[1] - 38, 18)

    @property
    def _choice(self) -> int:
        return 2 if Unowned.BOT in self.seating.holders else self.seating.players - 1

    def _choose(self, index: int) -> None:
        (self.seating.seat_one, self.seating.seat_two, self.seating.seat_one_and_a_bot)[index]()
        self._changed()
