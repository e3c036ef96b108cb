"""The delivery note that is shown in the elevator between floors."""

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import eased, prompt
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.games.post_office.rules.tower import CARD_READ
from triplebill.games.post_office.rules.world import Card, World

_DOORS_SHUT = seconds(0.4)
_ROW_EVERY = 8
_STAMPED = _DOORS_SHUT + 5 * _ROW_EVERY
_DOOR_BANDS = ((0, 640, 0x8E98B5), (60, 520, 0x9FA9C4), (110, 40, 0xB4BDD4), (0, 4, INK))
"""How far from the middle each begins, its width and its colour."""
_PENCIL, _BONUS, _STAMP = 0x6A5F86, 0x1E8A55, 0xD92B45


def sound_card(context: ViewContext, age: int) -> None:
    if age == 1:
        context.sounds.play("elevator-ride", varied=False)
    elif age == _STAMPED:
        context.sounds.play("stamp")
    elif _DOORS_SHUT < age < _STAMPED and (age - _DOORS_SHUT) % _ROW_EVERY == 0:
        context.sounds.play("tally")


def draw_doors(frame: Frame, shut: float) -> None:
    """The elevator's doors across the whole screen, from 0 (open) to 1."""
    for side in (-1, 1):
        with frame.shifted(WIDTH / 2 + side * WIDTH / 2 * (1 - shut), 0):
            for start, width, colour in _DOOR_BANDS:
                frame.box(start if side > 0 else -start - width, 0, width, HEIGHT, colour)


def draw_card(frame: Frame, context: ViewContext, world: World, card: Card, age: int) -> None:
    draw_doors(frame, eased(age / _DOORS_SHUT))
    rows = [
        ("Time", minutes_and_seconds(card.ticks), card.time_bonus),
        ("Accuracy", f"{card.accuracy}%", card.accuracy_bonus),
        ("Innocents spared", f"{card.spared} of {card.innocents}", card.mercy_bonus),
        ("Score", f"{world.score:,}", 0),
    ]
    with frame.shifted(WIDTH / 2, 330 + HEIGHT * (1 - eased(age / _DOORS_SHUT / 1.3))):
        frame.sprite("delivery-note", 0, 0)
        frame.text(f"FLOOR {world.level} CLEARED", -290, -168, 22, _PENCIL, align="left", outlined=False)
        size = int(min(44, 440 / frame.atlas.width(world.plan.name, 1)))
        frame.text(world.plan.name, -290, -122, max(size, 14), INK, align="left", outlined=False)
        for place, (label, value, bonus) in enumerate(rows[: max(0, (age - _DOORS_SHUT) // _ROW_EVERY)]):
            y = -38 + place * 58
            frame.text(label, -290, y, 26, _PENCIL, align="left", outlined=False)
            frame.text(value, 150, y, 30, INK, align="right", outlined=False)
            frame.text(f"+{bonus:,}" if bonus else "", 290, y, 26, _BONUS, align="right", outlined=False)
        if age >= _STAMPED:
            frame.sprite("postmark", 232, -140, angle=-12, scale=2 - eased((age - _STAMPED) / 6))
            frame.text(card.grade, 232, -140, 64, _STAMP, outlined=False)
    if age >= CARD_READ and world.outcome == "playing":
        frame.hotspot(0, 0, WIDTH, HEIGHT, "confirm")
        key = context.controls.label("fire") or "Tap"
        prompt(frame, f"[{key}] Going up: {world.plans[1].name}", WIDTH / 2, 640, 24)
