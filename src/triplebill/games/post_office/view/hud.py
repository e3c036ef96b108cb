"""The panel along the bottom of the screen, and the boss's bar."""

from typing import NamedTuple

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import (
    GOLD,
    MUTED,
    PANEL,
    RED,
    SMALLEST_TEXT,
    approach,
    bar,
    eased,
)
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.bosses import BOSSES, SECOND_PHASE_FROM
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.rules.state import Boss, World
from triplebill.games.post_office.view.camera import SCENE
from triplebill.games.post_office.view.job_list import draw_jobs
from triplebill.games.post_office.view.lettering import size_to_fit
from triplebill.games.post_office.view.looks import SHIELD, TEMPER
from triplebill.games.post_office.view.pockets import Pockets
from triplebill.games.post_office.view.redrawn import Redrawn

_PANEL = Rect(0, SCENE.bottom, WIDTH, HEIGHT - SCENE.bottom)
_KEYCARD_GAP = 36
_TAB = Rect(-12, -12, 194, 76)
"""Two players' pockets leave no room in the panel for the floor and the score."""
_BOSS_BAR = Rect.around(WIDTH / 2, 20, 460, 16)
_BOSS_BAR_SLIDE = 60
_BOSS_WORDS_GAP, _BOSS_NAME_SIZE, _BOSS_WORDS_SIZE = 14, 22, 18
_BOSS_STRIP = 32
"""The height of what is behind the bar and its words."""
_RIM = 3
_FIGHT_RANGE, _FIGHT_STEPS = WIDTH * 0.6, 26


class _Layout(NamedTuple):
    floor: Rect
    score: Rect
    keycards: Point
    """Their right-hand end."""
    jobs: Rect
    small_map: Rect
    pockets: tuple[Rect, ...]
    """Where what the players hold can be cut apart."""


_FOR_ONE = _Layout(
    floor=Rect(8, _PANEL.y + 11, 66, 78),
    score=Rect(952, _PANEL.y + 10, 110, 46),
    keycards=(262, _PANEL.y + 79),
    jobs=Rect(688, _PANEL.y + 5, 256, 89),
    small_map=Rect(1074, _PANEL.y + 10, 196, 78),
    pockets=(Rect(80, _PANEL.y + 9, 188, 84), Rect(273, _PANEL.y + 9, 406, 84)),
)
_FOR_TWO = _Layout(
    floor=Rect(4, 4, 62, 55),
    score=Rect(70, 8, 102, 46),
    keycards=(2 * _KEYCARD_GAP + 4, _TAB.bottom + 20),
    jobs=Rect(408, _PANEL.y + 5, 256, 89),
    small_map=Rect(673, _PANEL.y + 10, 196, 78),
    pockets=(Rect(2, _PANEL.y + 4, 400, 90), Rect(WIDTH - 402, _PANEL.y + 4, 400, 90)),
)


def hud_pieces(world: World) -> list[Rect]:
    at = _layout_of(world)
    score = _TAB.within(SCENE) if world.for_two else at.score._replace(height=80)
    return [*at.pockets, at.small_map.grown(_RIM), score, at.jobs]


def small_map(world: World) -> Rect:
    return _layout_of(world).small_map


def _layout_of(world: World) -> _Layout:
    return _FOR_TWO if world.for_two else _FOR_ONE


class Hud:
    def __init__(self, context: ViewContext, world: World) -> None:
        boss = world.floor.boss
        self._pockets = [Pockets(context.seats[it.seat], it, alone=not world.for_two) for it in world.players]
        self._jobs = Redrawn()
        # As they are shown, which lags behind.
        self._score: float = world.score
        self._boss_health = boss.health / boss.max_health if boss else 1.0
        self._boss_bar_in = float(in_boss_fight(world))

    def update(self, world: World) -> None:
        for pockets, player in zip(self._pockets, world.players, strict=True):
            pockets.update(player)
        self._score = approach(self._score, world.score, 5)
        if boss := world.floor.boss:
            self._boss_health = approach(self._boss_health, boss.health / boss.max_health, 0.003)
        self._boss_bar_in = approach(self._boss_bar_in, in_boss_fight(world), 0.04)

    def draw(self, frame: Frame, world: World) -> None:
        layout = _layout_of(world)
        if world.floor.boss and self._boss_bar_in:
            self._draw_boss_bar(frame, world, world.floor.boss)
        frame.box(*_PANEL, PANEL)
        frame.box(_PANEL.x, _PANEL.y, _PANEL.width, _RIM, INK)
        if world.for_two:
            frame.box(*_TAB, PANEL, radius=12)
        _draw_floor_number(frame, str(world.level), layout.floor)
        for pockets, player in zip(self._pockets, world.players, strict=True):
            pockets.draw(frame, player)
        _draw_keycards(frame, world, *layout.keycards)
        progress = world.level, [(job.done, job.needed, job.status) for job in world.floor.jobs]
        self._jobs.draw(frame, progress, lambda: draw_jobs(frame, world, layout.jobs))
        _draw_score(frame, f"{round(self._score):,}", layout.score)
        frame.hotspot(*layout.small_map, Action.MAP)
        frame.box(*layout.small_map.grown(_RIM), INK, radius=5)

    def _draw_boss_bar(self, frame: Frame, world: World, boss: Boss) -> None:
        spec, y = BOSSES[boss.character], _BOSS_BAR.centre[1]
        if boss.shielded:
            words, colour = (f"{spec.job}, furious", TEMPER) if boss.enraged else (spec.job, WHITE)
        else:
            words, colour = f"Shield {'broken' if boss.mode is BossMode.BROKEN else 'down'}: fire!", GOLD
        with frame.shifted(0, -_BOSS_BAR_SLIDE * (1 - eased(self._boss_bar_in))):
            before = frame.atlas.width(spec.name, _BOSS_NAME_SIZE) + 2 * _BOSS_WORDS_GAP
            after = frame.atlas.width(words, _BOSS_WORDS_SIZE) + 2 * _BOSS_WORDS_GAP
            strip = Rect(
                _BOSS_BAR.x - before, y - _BOSS_STRIP / 2, before + _BOSS_BAR.width + after, _BOSS_STRIP
            )
            frame.box(*strip, PANEL, alpha=0.9, radius=_BOSS_STRIP / 2)
            share = boss.health / boss.max_health
            bar(frame, *_BOSS_BAR, share, SHIELD if boss.shielded else RED, self._boss_health)
            if world.plan.danger >= SECOND_PHASE_FROM and not boss.enraged:
                frame.box(*Rect.around(*_BOSS_BAR.centre, _RIM, _BOSS_BAR.height), INK)
            frame.text(
                spec.name, _BOSS_BAR.x - _BOSS_WORDS_GAP, y, _BOSS_NAME_SIZE, align="right", outlined=False
            )
            frame.text(
                words,
                _BOSS_BAR.right + _BOSS_WORDS_GAP,
                y,
                _BOSS_WORDS_SIZE,
                colour,
                align="left",
                outlined=False,
            )


def in_boss_fight(world: World) -> bool:
    """Not for players who are close to the boss as the crow flies, but a long walk away."""
    boss, middle = world.floor.boss, world.middle
    if not (boss and boss.met and boss.distance_to(middle) < _FIGHT_RANGE):
        return False
    steps = world.plan.steps_to_elevator
    at_boss = steps.get(boss.post, 0)
    return any(abs(steps.get(each.cell, at_boss) - at_boss) <= _FIGHT_STEPS for each in world.in_play)


def _draw_floor_number(frame: Frame, number: str, area: Rect) -> None:
    x, size = area.centre[0], size_to_fit(frame, number, area.width - 8, int(area.height / 2))
    frame.box(*area, INK, radius=12)
    frame.text("FLOOR", x, area.y + area.height * 0.22, SMALLEST_TEXT, MUTED, outlined=False)
    frame.text(number, x, area.y + area.height * 0.64, size, GOLD, outlined=False)


def _draw_keycards(frame: Frame, world: World, right: float, y: float) -> None:
    for place, card in enumerate(reversed(world.floor.keycards)):
        frame.sprite(f"pickup-{card}", right - (place + 0.45) * _KEYCARD_GAP, y, scale=0.85)


def _draw_score(frame: Frame, score: str, area: Rect) -> None:
    size = size_to_fit(frame, score, area.width, 26)
    frame.text("SCORE", area.right, area.y + 8, SMALLEST_TEXT, MUTED, align="right", outlined=False)
    frame.text(score, area.right, area.bottom - 13, size, GOLD, align="right")
