"""Game over, or The End: the final score, and the ways back in."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from triplebill.engine.draw.commands import CENTRE_X, INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED, eased
from triplebill.engine.sim.actions import RETRY
from triplebill.engine.sim.clock import minutes_and_seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.confirmation import ConfirmLoss
from triplebill.shell.menus.guards import HammerGuard
from triplebill.shell.menus.keys import BACK
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.saves.slots import SavedGame
from triplebill.shell.screens.playing import Playing
from triplebill.shell.seeds import fresh_seed

_HEADING_Y, _REASON_Y, _SCORE_Y, _FACTS_Y, _RANK_Y = 170, 224, 270, 325, 380
_MENU = MenuLayout(CENTRE_X, 460, width=520, pitch=66)


class Result:
    def __init__(
        self,
        context: ScreenContext,
        playing: Playing,
        play: Callable[[AnyRun, SavedGame | None], object],
        leave: Button,
    ) -> None:
        self._context = context
        self._playing = playing
        self._play = play
        self._leave = leave
        self._age = 0.0
        self._guard = HammerGuard(context.devices, playing.confirm_keys)
        self.menu = Menu(context, [*self._ways_back_in(), leave], _MENU)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._guard.blocks(elapsed):
            return
        if self._context.devices.was_pressed(*BACK):
            self._context.sounds.play("menu-back")
            self._leave.act()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        run, rank, frame = self._playing.run, self._playing.rank, self._background()
        info, arrived = run.game.info, eased(self._age / 0.35)
        frame.overlay(INK, 0.72 * arrived)
        heading, colour = ("The End", GOLD) if run.world.outcome == "won" else (info.defeat, RED)
        frame.text(heading, CENTRE_X, _HEADING_Y - 80 * (1 - arrived), 68, colour, alpha=arrived)
        if run.world.outcome == "lost" and info.defeat_reason:
            frame.text(info.defeat_reason(run.events), CENTRE_X, _REASON_Y, 22, GOLD, alpha=arrived)
        frame.text(f"Score {round(run.world.score * eased(self._age)):,}", CENTRE_X, _SCORE_Y, 40)
        facts = [
            f"{spoken(info.level_word)} {run.world.level}",
            minutes_and_seconds(run.ticks),
            spoken(run.setup.difficulty),
            *([] if run.setup.mode == run.game.default_mode else [spoken(run.setup.mode)]),
            *(["Two players"] if run.setup.players > 1 else []),
            f"Seed {run.setup.seed}",
        ]
        frame.text("  •  ".join(facts), CENTRE_X, _FACTS_Y, 22, MUTED)
        if rank:
            praise = "Your best yet!" if rank == 1 else f"Number {rank} of your high scores"
            frame.text(praise, CENTRE_X, _RANK_Y, 26, GREEN)
        self.menu.draw(frame)
        return frame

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
            return [Button(label, self._retry, run.game.retry.cost), Button("New game", new_game)]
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
        if saved and saved.save.level > run.world.level:
            yes = Button("Yes, start afresh", partial(self._play, run, saved))
            self._context.cut_to(
                ConfirmLoss(self._context, run.game, saved.save, yes, self, self._background)
            )
        else:
            self._play(run, saved)
