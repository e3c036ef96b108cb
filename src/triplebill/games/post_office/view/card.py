"""The delivery note that is shown in the elevator between floors."""

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, WELL, eased, panel, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.rules.elevator import CARD_READ
from triplebill.games.post_office.rules.state import Card, World
from triplebill.games.post_office.view.lettering import shortened, size_to_fit
from triplebill.games.post_office.view.looks import PENCIL

DOORS_SHUT = seconds(0.4)
_SLIDES_IN_FOR = DOORS_SHUT * 1.3
_ROW_EVERY = 6
_MOST_ROWS = 6
_STAMPED = DOORS_SHUT + (_MOST_ROWS + 1) * _ROW_EVERY
_STAMP_LANDS_IN = 6
_SEAM, _STEEL, _PANEL, _GLEAM = 0x5A6384, 0x8E98B5, 0x9FA9C4, 0xB4BDD4
_DOOR_BANDS = ((4, _SEAM), (60, _STEEL), (110, _PANEL), (150, _GLEAM), (580, _PANEL), (640, _STEEL))
"""How far from the middle each ends, and its colour."""
_BONUS, _STAMP = 0x1E8A55, 0xD92B45
_LAMPS_AT = WIDTH / 2, 52
_LAMPS, _LAMP_GAP, _LAMP_RADIUS = 10, 48, 17
_NOTE_AT = WIDTH / 2, 330
_PROMPT = Rect.around(WIDTH / 2, 640, WIDTH, 60)
# From the middle of the note.
_HEADING = Rect(-290, -179, 440, 22)
_NAME = Rect(-290, -144, 440, 44)
_ROWS = Rect(-290, -74, 580, 276)
_VALUE_RIGHT = 150
_POSTMARK_AT = 232, -140
GO_UP = ByDevice("{fire} Going up:", touch="Tap to go up:")


def sound_card(context: ViewContext, age: int) -> None:
    if age == 1:
        context.sounds.play("elevator-ride", varied=False)
    elif age == _STAMPED:
        context.sounds.play("stamp")
    elif DOORS_SHUT < age < _STAMPED and (age - DOORS_SHUT) % _ROW_EVERY == 0:
        context.sounds.play("tally")


def draw_doors(frame: Frame, shut: float) -> None:
    """The elevator's doors across the whole screen, from 0 (open) to 1."""
    for side in (-1, 1):
        with frame.shifted(WIDTH / 2 + side * WIDTH / 2 * (1 - shut), 0):
            start = 0
            for end, colour in _DOOR_BANDS:
                frame.box(start if side > 0 else -end, 0, end - start, HEIGHT, colour)
                start = end


def draw_card(frame: Frame, controls: Controls, world: World, card: Card, age: int) -> None:
    draw_doors(frame, eased(age / DOORS_SHUT))
    if age >= DOORS_SHUT:
        _draw_lamps(frame, world)
        frame.cover()
    with frame.shifted(_NOTE_AT[0], _NOTE_AT[1] + HEIGHT * (1 - eased(age / _SLIDES_IN_FOR))):
        _draw_note(frame, world, card, age)
    if age >= CARD_READ and (above := world.plan_above):
        frame.hotspot(*_PROMPT, Action.CONFIRM)  # A phone makes a button of it.
        frame.hotspot(0, 0, WIDTH, HEIGHT, Action.CONFIRM)
        prompt(frame, f"{controls.phrase(GO_UP)} {above.name}", *_PROMPT.centre, 24)


def _draw_lamps(frame: Frame, world: World) -> None:
    """One over the doors for each floor near this one, lit as far as the players have come."""
    first = world.level - (world.level - 1) % _LAMPS
    floors = [number for number in range(first, first + _LAMPS) if world.content.has(number)]
    if len(floors) < 2:
        return
    plate = Rect.around(*_LAMPS_AT, (len(floors) + 0.3) * _LAMP_GAP, _LAMP_GAP)
    panel(frame, *plate)
    for place, number in enumerate(floors):
        x = _LAMPS_AT[0] + (place - (len(floors) - 1) / 2) * _LAMP_GAP
        lamp, figure = (GOLD, INK) if number <= world.level else (WELL, MUTED)
        frame.circle(x, _LAMPS_AT[1], _LAMP_RADIUS, lamp)
        size = size_to_fit(frame, str(number), 1.6 * _LAMP_RADIUS, 18)
        frame.text(str(number), x, _LAMPS_AT[1], size, figure, outlined=False)


def _draw_note(frame: Frame, world: World, card: Card, age: int) -> None:
    rows = [
        ("Time", minutes_and_seconds(card.ticks), card.time_bonus),
        ("Accuracy", "No shots" if card.accuracy is None else f"{card.accuracy}%", card.accuracy_bonus),
        ("Innocents spared", f"{card.spared} of {card.innocents}", card.mercy_bonus),
        *([("Jobs done", f"{card.jobs_done} of {card.jobs}", card.job_bonus)] if card.jobs else []),
        *([("Secrets found", f"{card.secrets_found} of {card.secrets}", 0)] if card.secrets else []),
        ("Score", f"{world.score:,}", 0),
    ]
    heading, name = f"FLOOR {world.level} CLEARED", world.plan.name
    name_size, height = size_to_fit(frame, name, _NAME.width, int(_NAME.height)), _ROWS.height / len(rows)
    frame.sprite("delivery-note", 0, 0)
    frame.text(heading, _HEADING.x, _HEADING.centre[1], 22, PENCIL, align="left", outlined=False)
    name = shortened(frame, name, name_size, _NAME.width)
    frame.text(name, _NAME.x, _NAME.centre[1], name_size, INK, align="left", outlined=False)
    for index in range(1, len(rows)):
        rule = 1 if index == len(rows) - 1 else 0.15  # The score is under a line, as a total is.
        frame.box(_ROWS.x, _ROWS.y + index * height, _ROWS.width, 2, INK, alpha=rule)
    for index, (label, value, bonus) in enumerate(rows[: max(0, (age - DOORS_SHUT) // _ROW_EVERY)]):
        row = Rect(_ROWS.x, _ROWS.y + index * height, _ROWS.width, height)
        y = row.centre[1]
        frame.text(label, row.x, y, 26, PENCIL, align="left", outlined=False)
        frame.text(value, _VALUE_RIGHT, y, 30, INK, align="right", outlined=False)
        frame.text(f"+{bonus:,}" if bonus else "", row.right, y, 26, _BONUS, align="right", outlined=False)
    if age >= _STAMPED:
        frame.sprite(
            "postmark", *_POSTMARK_AT, angle=-12, scale=2 - eased((age - _STAMPED) / _STAMP_LANDS_IN)
        )
        frame.text(card.grade.value, *_POSTMARK_AT, 64, _STAMP, outlined=False)
