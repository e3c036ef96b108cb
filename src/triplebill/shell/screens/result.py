"""Game over, or The End: the final score, its story, and the ways back in."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED, eased
from triplebill.engine.sim.actions import RETRY
from triplebill.engine.sim.clock import minutes_and_seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.shell.challenges import challenge_link
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.confirmation import ConfirmLoss
from triplebill.shell.menus.dimming import dim
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.saves.slots import SavedGame
from triplebill.shell.screens.after_play import AfterPlay
from triplebill.shell.screens.initials import InitialsPad
from triplebill.shell.screens.playing import Playing
from triplebill.shell.screens.replay import watch_rows
from triplebill.shell.screens.setup_words import setup_words
from triplebill.shell.screens.story_card import CARD, draw_story_card
from triplebill.shell.seeds import fresh_seed
from triplebill.shell.toasts import Toast

_HEADING_Y, _SCORE_Y, _FACTS_Y = 56, 132, 176
_MENU = MenuLayout(1000, 233, width=490, pitch=62)
_DIMMED = 0.88


class Result(AfterPlay):
    def __init__(
        self,
        context: ScreenContext,
        playing: Playing,
        play: Callable[[AnyRun, SavedGame | None], object],
        leave: Button,
    ) -> None:
        super().__init__(context, playing)
        self._play = play
        self._age = 0.0
        self._initials = Button("", self._ask_for_initials)
        self._label_initials()
        self.offer([*self._ways_back_in(), *self._keepsakes()], leave, _MENU)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        super().update(elapsed)

    def draw(self) -> Frame:
        run, recorder, frame = self._playing.run, self._playing.recorder, self._background()
        is_won, arrived = run.world.outcome == "won", eased(self._age / 0.35)
        dim(frame, _DIMMED * arrived)
        heading, colour = ("The End", GOLD) if is_won else (run.game.info.defeat, RED)
        frame.text(heading, CENTRE_X, _HEADING_Y - 80 * (1 - arrived), 60, colour, alpha=arrived)
        frame.text(f"Score {round(run.world.score * eased(self._age)):,}", CARD.centre[0], _SCORE_Y, 40)
        facts = [
            f"{spoken(run.game.info.level_word)} {run.world.level}",
            minutes_and_seconds(run.ticks),
            *setup_words(run.game, run.setup),
            f"Seed {run.setup.seed}",
        ]
        frame.text("  •  ".join(facts), CARD.centre[0], _FACTS_Y, 17, MUTED)
        for y, (words, colour) in zip((_SCORE_Y, _FACTS_Y), self._verdicts(), strict=False):
            frame.text(words, _MENU.x, y, 26, colour)
        with frame.shifted(-CARD.right * (1 - arrived), 0):
            lost_on = None if is_won else run.world.level
            draw_story_card(frame, recorder.recap, recorder.splits, lost_on, recorder.medals_won)
        self.menu.draw(frame)
        return frame

    def _verdicts(self) -> Iterator[tuple[str, int]]:
        run, rank = self._playing.run, self._playing.rank
        if rival := run.stats.rival:
            lead, name = run.world.score - rival.score, rival.initials or "your friend"
            if lead > 0:
                yield f"You beat {name} by {lead:,}!", GOLD
            else:
                yield f"{-lead:,} short of {name}" if lead else f"A dead heat with {name}", WHITE
        if rank:
            yield "Your best yet!" if rank == 1 else f"Number {rank} of your high scores", GREEN

    def _keepsakes(self) -> list[Button]:
        playing = self._playing
        can_challenge = playing.recorder.counts and not playing.run.game.campaign
        challenge = Button("Challenge a friend", self._challenge, "Copies a link to this same game")
        return [
            *([self._initials] if playing.rank else []),
            *watch_rows(self._context, playing, self),
            *([challenge] if can_challenge else []),
        ]

    def _ask_for_initials(self, then: Callable[[], None] = lambda: None) -> None:
        def sign() -> None:
            if self._playing.rank:
                self._context.scores.sign_latest(self._context.profile.initials)
            self._label_initials()
            then()

        self._context.cut_to(InitialsPad(self._context, sign, self, self._background))

    def _label_initials(self) -> None:
        initials = self._context.profile.initials
        self._initials.label = f"Signed: {initials}" if initials else "Add your initials"

    def _challenge(self) -> None:
        if self._context.profile.initials:
            self._copy_challenge()
        else:
            self._ask_for_initials(self._copy_challenge)

    def _copy_challenge(self) -> None:
        context, playing = self._context, self._playing
        link = challenge_link(
            context.exchange.site, playing.run, context.profile.initials, playing.recorder.splits
        )
        context.exchange.copy(link)
        words = "Send it to a friend. They open it, or paste it into their own copy."
        context.toasts.post(Toast("The link is copied", words, "flag", lasts=5))

    def _background(self) -> Frame:
        run = self._playing.run
        if run.world.outcome == "lost":
            frame = self._playing.scene()
            frame.play_music(None)
        else:
            frame = Frame(self._context.atlas, run.game.name)
            frame.play_music("ending")
            run.game.info.ending[-1].picture(frame, 10 + self._age)
        return frame

    def _ways_back_in(self) -> list[Button]:
        run = self._playing.run
        new_game = partial(self._new_game, same_seed=False)
        if run.can_retry and run.game.retry:
            label = f"Try {run.game.info.level_word} {run.world.level} again"
            afresh = Button("New game", new_game)
            if run.stats.rival:
                afresh = Button("Start the challenge again", partial(self._new_game, same_seed=True))
            return [Button(label, self._retry, run.game.retry.cost), afresh]
        if run.setup.seed_chosen:
            again = Button("Play again", partial(self._new_game, same_seed=True), f"Seed {run.setup.seed}")
            return [again, Button("New game", new_game, "Another seed")]
        return [Button("Play again", new_game)]

    def _retry(self) -> None:
        self._playing.tick(*[RETRY] * self._playing.run.setup.players)
        self._context.cut_to(self._playing)

    def _new_game(self, *, same_seed: bool) -> None:
        """From the beginning, except that a game that was played from a file is played from it again."""
        last, saved = self._playing.run, self._playing.autosave.saved
        level = None if isinstance(last.setup.level, int) else last.setup.level
        seed = last.setup.seed if same_seed else fresh_seed()
        run = Run(last.game, replace(last.setup, seed=seed, level=level, seed_chosen=same_seed))
        run.practice = level is not None
        run.stats.rival = last.stats.rival if same_seed else None
        if saved and saved.save.level > run.world.level:
            yes = Button("Yes, start afresh", partial(self._play, run, saved))
            self._context.cut_to(
                ConfirmLoss(self._context, run.game, saved.save, yes, self, self._background)
            )
        else:
            self._play(run, saved)
