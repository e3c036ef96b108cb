"""Perks are stamps: three on labels to choose from in the elevator, and those held beside the map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, prompt_each, seat_marker
from triplebill.engine.draw.widgets import (
    GOLD,
    MUTED,
    PANEL,
    SMALLEST_TEXT,
    approach,
    eased,
    panel,
    wrapped,
)
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.perks import PERKS, PERKS_OFFERED, Perk
from triplebill.games.post_office.rules.perks.choosing import MARKS, OFFER_SHOWN
from triplebill.games.post_office.rules.state import Offer, World
from triplebill.games.post_office.view.lettering import shortened
from triplebill.games.post_office.view.looks import PENCIL

_HEADING = Rect.around(WIDTH / 2, 72, 560, 108)
_HELD_Y, _PROMPT_Y = 608, 676
_LABEL_GAP, _STAMP_ROCKS = 36, 4
_KEY = Rect(14, 14, 32, 32)
"""From a label's top left."""
_MARKER_X = 52
_RAISED, _RIM = 16, 9
_SLIDES_IN_FOR, _SLIDES_APART = seconds(0.3), 4
_COUNTS_DOWN = seconds(10)
_HELD_SCALE, _HELD_GAP, _HELD_CAPTION = 0.45, 46, 80
_FIRST_NAME, _NAME_LEFT, _NAMES_A_SIDE = Rect(3, 18, 122, 57), 40, 10
_PAPER, _PALER, _SHADOW = 0xFBF6E9, 0xDDD8E4, 0x6A7394
_HOW = ByDevice(
    "{left right} choose  {fire} takes it",
    half="{west east} choose  {fire} takes it",
    mouse="Click one to take it",
    pad="[L-stick] chooses  {fire} takes it",
    touch="Tap one, and again to take it",
)


class _Layout(NamedTuple):
    rows: tuple[Point, ...]
    """The middle of each player's three labels. All else is from the middle of a label."""
    label: Rect
    stamp: Point
    stamp_scale: float
    words: Rect
    name_size: int
    text_size: int


_FOR_ONE = _Layout(
    ((WIDTH / 2, 362),), Rect.around(0, 0, 300, 380), (0, -78), 1.75, Rect(-128, 40, 256, 0), 27, 20
)
_FOR_TWO = _Layout(
    ((WIDTH / 2 + 42, 256), (WIDTH / 2 + 42, 482)),
    Rect.around(0, 0, 350, 170),
    (-114, 22),
    1,
    Rect(-52, -46, 214, 0),
    22,
    18,
)


class PerkChoice:
    def __init__(self, context: ViewContext) -> None:
        self._context = context
        self._layout = _FOR_ONE if len(context.seats) == 1 else _FOR_TWO
        self._raised = [[0.0] * PERKS_OFFERED for _ in context.seats]

    def update(self, world: World) -> None:
        for offer in world.floor.offers:
            self._raised[offer.seat] = [
                approach(share, place == offer.marked, 0.12)
                for place, share in enumerate(self._raised[offer.seat])
            ]

    def draw(self, frame: Frame, world: World, time: float) -> None:
        offers = world.floor.offers
        above = shortened(frame, f"Next: floor {world.level}, {world.plan.name}", 20, _HEADING.width - 40)
        if (left := OFFER_SHOWN - offers[0].age) <= _COUNTS_DOWN:
            above = f"The doors open in {math.ceil(left / TICKS_PER_SECOND)}"
        panel(frame, *_HEADING)
        frame.text("A perk each" if world.for_two else "Pick a perk", WIDTH / 2, _HEADING.y + 38, 46, GOLD)
        frame.text(above, WIDTH / 2, _HEADING.bottom - 24, 20, MUTED, outlined=False)
        if world.for_two:
            self._draw_seats(frame, world)
        else:
            _draw_held(frame, world.players[0].perks)
        prompt_each(frame, self._context.people, _HOW, WIDTH / 2, _PROMPT_Y, 22)
        for offer in offers:
            self._draw_offer(frame, offer, time)
        # Last, so that they take only a stray thumb, which would otherwise fire and so take a perk.
        for offer in offers:
            frame.hotspot(0, 0, WIDTH, HEIGHT, MARKS[offer.marked], seat=offer.seat)

    def _draw_seats(self, frame: Frame, world: World) -> None:
        choosing = [offer.seat for offer in world.floor.offers]
        for player, (x, y) in zip(world.players, self._layout.rows, strict=True):
            seat_marker(frame, player.seat, _MARKER_X, y, 64)
            if player.seat not in choosing:
                frame.text("Ready" if player.lives else "Out of lives", x, y, 40, SEAT_COLOURS[player.seat])

    def _draw_offer(self, frame: Frame, offer: Offer, time: float) -> None:
        layout, controls = self._layout, self._context.seats[offer.seat]
        middle, y = layout.rows[offer.seat]
        for place, perk in enumerate(offer.perks):
            x = middle + (place - (len(offer.perks) - 1) / 2) * (layout.label.width + _LABEL_GAP)
            marked, area = place == offer.marked, layout.label.moved(x, y).grown(_LABEL_GAP / 2)
            frame.hotspot(
                *area, Action.CONFIRM if marked else MARKS[place], hovers=not marked, seat=offer.seat
            )
            below = HEIGHT * (1 - eased((offer.age - place * _SLIDES_APART) / _SLIDES_IN_FOR))
            with frame.shifted(x, y + below - _RAISED * self._raised[offer.seat][place]):
                _draw_label(frame, layout, perk, controls.label(MARKS[place]), time, marked=marked)


def _draw_label(frame: Frame, layout: _Layout, perk: Perk, key: str, time: float, *, marked: bool) -> None:
    spec, label, words = PERKS[perk], layout.label, layout.words
    outer, x = label.grown(_RIM * marked), words.centre[0]
    frame.box(*outer.moved(8, 12), _SHADOW, radius=22)
    frame.box(*outer.grown(4), INK, radius=24)
    if marked:
        frame.box(*outer, GOLD, radius=20)
    frame.box(*label, _PAPER if marked else _PALER, radius=20 - 6 * marked)
    angle = _STAMP_ROCKS * math.sin(time * 3) * marked
    frame.sprite(f"perk-{perk}", *layout.stamp, scale=layout.stamp_scale, angle=angle)
    frame.text(spec.name, x, words.y, layout.name_size, INK, outlined=False)
    for number, line in enumerate(wrapped(frame, spec.text, layout.text_size, words.width)):
        y = words.y + layout.name_size * 1.6 + number * layout.text_size * 1.3
        frame.text(line, x, y, layout.text_size, PENCIL, outlined=False)
    if len(key) == 1:
        cap = _KEY.moved(label.x, label.y)
        frame.box(*cap, INK if marked else MUTED, radius=8)
        frame.text(key, *cap.centre, 20, WHITE, outlined=False)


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
