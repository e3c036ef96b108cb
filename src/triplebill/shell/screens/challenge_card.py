"""What a challenge link opens: who set it, the mark to beat, and a way in."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, panel, prompt
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.run import AnyRun
from triplebill.engine.space.rect import Rect
from triplebill.shell.challenges import Challenge
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dimming import dim
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.setup_words import setup_words
from triplebill.shell.screens.story_card import draw_route, route_width

_CARD = Rect.around(CENTRE_X, 290, 760, 340)
_MENU = MenuLayout(CENTRE_X, 556, width=460)
_OTHER_RULES = "This was set under other rules, so your game may differ from theirs"


class ChallengeCard:
    def __init__(
        self,
        context: ScreenContext,
        game: AnyGame,
        challenge: Challenge,
        play: Callable[[AnyRun], object],
        leave: Callable[[], None],
    ) -> None:
        self._context = context
        self._game = game
        self._challenge = challenge
        self._run = challenge.new_run()
        self._play = play
        self._age = 0.0
        rows = [Button("Accept", self._accept)]
        if challenge.players > 1:
            rows.append(Button("Accept, with a bot", partial(self._accept, with_a_bot=True)))
        self.menu = Menu(context, [*rows, Button("Not now", leave)], _MENU, leave)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        self.menu.update()

    def draw(self) -> Frame:
        game, challenge, rival = self._game, self._challenge, self._challenge.rival
        frame = Frame(self._context.atlas, game.name)
        frame.play_music("title")
        game.info.poster(frame, self._age)
        dim(frame, 0.6)
        frame.text(game.info.title.upper(), CENTRE_X, 64, 56, game.info.colour)
        panel(frame, *_CARD)
        frame.text(f"{rival.name} challenges you", CENTRE_X, _CARD.y + 46, 32)
        frame.text(f"Beat {rival.score:,}", CENTRE_X, _CARD.y + 116, 64, GOLD)
        reached = "Finished" if challenge.won else f"Reached {game.info.level_word} {challenge.level}"
        facts = [reached, *setup_words(game, self._run.setup), f"Seed {challenge.seed}"]
        frame.text("  •  ".join(facts), CENTRE_X, _CARD.y + 182, 18, MUTED)
        lost_on = None if challenge.won else challenge.level
        with frame.shifted(CENTRE_X - route_width(len(rival.splits) + bool(lost_on)) / 2, _CARD.y + 228):
            draw_route(frame, rival.splits, lost_on)
        if challenge.rules != game.records.rules_id:
            prompt(frame, _OTHER_RULES, CENTRE_X, _CARD.bottom + 32)
        self.menu.draw(frame)
        return frame

    def _accept(self, *, with_a_bot: bool = False) -> None:
        if with_a_bot:
            self._context.seating.seat_one_and_a_bot()
        self._play(self._run)
