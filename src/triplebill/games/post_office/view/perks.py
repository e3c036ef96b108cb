"""Perks are stamps: three on labels to choose from in the elevator, and those held beside the map."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import (
    GOLD,
    MUTED,
    PANEL,
    SMALLEST_TEXT,
    approach,
    eased,
    panel,
    prompt,
    wrapped,
)
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.perks import PERKS, PERKS_OFFERED, Perk
from triplebill.games.post_office.rules.perks.choosing import MARKS, OFFER_SHOWN
from triplebill.games.post_office.rules.state import Offer, World
from triplebill.games.post_office.view.lettering import shortened
from triplebill.games.post_office.view.looks import PENCIL

_HEADING = Rect.around(WIDTH / 2, 72, 560, 108)
_HELD_Y, _PROMPT_Y = 608, 676
_LABEL = Rect.around(0, 0, 300, 380)
_LABEL_Y, _LABEL_GAP = 362, 36
# From the middle of a label.
_STAMP_Y, _STAMP_SCALE, _STAMP_ROCKS = -78, 1.75, 4
_NAME_Y, _NAME_SIZE = 40, 27
_TEXT_Y, _TEXT_SIZE, _TEXT_WIDTH, _LINE = 84, 20, 256, 26
_KEY = Rect(_LABEL.x + 14, _LABEL.y + 14, 32, 32)
_RAISED, _RIM = 16, 9
_SLIDES_IN_FOR, _SLIDES_APART = seconds(0.3), 4
_COUNTS_DOWN = seconds(10)
_HELD_SCALE, _HELD_GAP, _HELD_CAPTION = 0.45, 46, 80
_FIRST_NAME, _NAME_LEFT, _NAMES_A_SIDE = Rect(3, 18, 122, 57), 40, 10
_PAPER, _PALER, _SHADOW = 0xFBF6E9, 0xDDD8E4, 0x6A7394
_HOW = ByDevice(
    "{left right} choose  {fire} takes it",
    mouse="Click one to take it",
    pad="[L-stick] chooses  {fire} takes it",
    touch="Tap one, and again to take it",
)


class PerkChoice:
    def __init__(self, context: ViewContext) -> None:
        self._controls = context.controls
        self._raised = [0.0] * PERKS_OFFERED

    def update(self, world: World) -> None:
        for offer in world.floor.offers[:1]:
            self._raised = [
                approach(share, place == offer.marked, 0.12) for place, share in enumerate(self._raised)
            ]

    def draw(self, frame: Frame, world: World, offer: Offer, time: float) -> None:
        whose = f"Player {offer.seat + 1}: pick" if len(world.players) > 1 else "Pick"
        above = shortened(frame, f"Next: floor {world.level}, {world.plan.name}", 20, _HEADING.width - 40)
        panel(frame, *_HEADING)
        frame.text(f"{whose} a perk", WIDTH / 2, _HEADING.y + 38, 46, GOLD)
        frame.text(above, WIDTH / 2, _HEADING.bottom - 24, 20, MUTED, outlined=False)
        _draw_held(frame, world.players[offer.seat].perks)
        words, left = self._controls.phrase(_HOW), OFFER_SHOWN - offer.age
        if left <= _COUNTS_DOWN:
            words += f" (doors open in {math.ceil(left / TICKS_PER_SECOND)})"
        prompt(frame, words, WIDTH / 2, _PROMPT_Y, 22)
        for place, perk in enumerate(offer.perks):
            x = WIDTH / 2 + (place - (len(offer.perks) - 1) / 2) * (_LABEL.width + _LABEL_GAP)
            marked, area = place == offer.marked, _LABEL.moved(x, _LABEL_Y).grown(_LABEL_GAP / 2)
            frame.hotspot(*area, Action.CONFIRM if marked else MARKS[place], hovers=not marked)
            below = HEIGHT * (1 - eased((offer.age - place * _SLIDES_APART) / _SLIDES_IN_FOR))
            with frame.shifted(x, _LABEL_Y + below - _RAISED * self._raised[place]):
                _draw_label(frame, perk, self._controls.label(MARKS[place]), time, marked=marked)
        # Last, so that it takes only a stray thumb, which would otherwise fire and so take a perk.
        frame.hotspot(0, 0, WIDTH, HEIGHT, MARKS[offer.marked])


def _draw_label(frame: Frame, perk: Perk, key: str, time: float, *, marked: bool) -> None:
    spec, outer = PERKS[perk], _LABEL.grown(_RIM * marked)
    frame.box(*outer.moved(8, 12), _SHADOW, radius=22)
    frame.box(*outer.grown(4), INK, radius=24)
    if marked:
        frame.box(*outer, GOLD, radius=20)
    frame.box(*_LABEL, _PAPER if marked else _PALER, radius=20 - 6 * marked)
    angle = _STAMP_ROCKS * math.sin(time * 3) * marked
    frame.sprite(f"perk-{perk}", 0, _STAMP_Y, scale=_STAMP_SCALE, angle=angle)
    frame.text(spec.name, 0, _NAME_Y, _NAME_SIZE, INK, outlined=False)
    for number, line in enumerate(wrapped(frame, spec.text, _TEXT_SIZE, _TEXT_WIDTH)):
        frame.text(line, 0, _TEXT_Y + number * _LINE, _TEXT_SIZE, PENCIL, outlined=False)
    if len(key) == 1:
        frame.box(*_KEY, INK if marked else MUTED, radius=8)
        frame.text(key, *_KEY.centre, 20, WHITE, outlined=False)


def _draw_held(frame: Frame, perks: Sequence[Perk]) -> None:
    if not perks:
        return
    area = Rect.around(WIDTH / 2, _HELD_Y, _HELD_CAPTION + (len(perks) + 0.3) * _HELD_GAP, _HELD_GAP + 12)
    panel(frame, *area)
    frame.text("Yours", area.x + _HELD_CAPTION / 2, _HELD_Y, 18, MUTED, outlined=False)
    for place, perk in enumerate(perks):
        frame.sprite(
            f"perk-{perk}", area.x + _HELD_CAPTION + (place + 0.5) * _HELD_GAP, _HELD_Y, scale=_HELD_SCALE
        )


def draw_perk_names(frame: Frame, perks: Sequence[Perk]) -> None:
    """Down each side of the whole map."""
    for place, perk in enumerate(perks):
        side, row = divmod(place, _NAMES_A_SIDE)
        tag = _FIRST_NAME.moved(
            side * (WIDTH - 2 * _FIRST_NAME.x - _FIRST_NAME.width), row * (_FIRST_NAME.height + 2)
        )
        lines = wrapped(frame, PERKS[perk].name, SMALLEST_TEXT, tag.width - _NAME_LEFT - 4)
        frame.box(*tag, PANEL, radius=8)
        frame.sprite(f"perk-{perk}", tag.x + _NAME_LEFT / 2, tag.centre[1], scale=0.35)
        for number, line in enumerate(lines):
            y = tag.centre[1] + (number - (len(lines) - 1) / 2) * (SMALLEST_TEXT + 3)
            frame.text(line, tag.x + _NAME_LEFT, y, SMALLEST_TEXT, align="left", outlined=False)
