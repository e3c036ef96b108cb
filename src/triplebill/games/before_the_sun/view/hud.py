"""The panel along the bottom: health, heat, the takings, the clock, Mrs Battersby, the police and the map."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, MUTED, PANEL, RED, WELL, approach, bar
from triplebill.engine.sim.clock import TICKS_PER_SECOND, minutes_and_seconds, seconds
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import ROUSED
from triplebill.games.before_the_sun.content.heat import MOST_HEAT
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.minds import Activity
from triplebill.games.before_the_sun.content.modes import MODES
from triplebill.games.before_the_sun.content.plans import DEEPEST, WIDEST
from triplebill.games.before_the_sun.content.street import STREET_NAME, SUNRISE, minute_of_night
from triplebill.games.before_the_sun.content.tools import Tip
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Sleeping
from triplebill.games.before_the_sun.rules.entities import MAX_HEALTH, Dan, Foe
from triplebill.games.before_the_sun.rules.fence import fence_x
from triplebill.games.before_the_sun.rules.moods import activity_of, is_at_ease, pastime_of
from triplebill.games.before_the_sun.rules.police import beat_due, police_about
from triplebill.games.before_the_sun.rules.state import Room, World
from triplebill.games.before_the_sun.rules.street import bonus_percent
from triplebill.games.before_the_sun.view import belongings
from triplebill.games.before_the_sun.view.interior import ROOM_AREA

HUD = Rect(0, ROOM_AREA.bottom, WIDTH, HEIGHT - ROOM_AREA.bottom)

# The rest are from the panel's top left. Where there is a row of things, this is the first.
_RIM = Rect(0, 0, WIDTH, 3)
_HEART = Rect(11, 7, 38, 38)
_POWER_UP = Rect(10, 49, 24, 24)
_FLAME = Rect(130, 8, 16, 20)
_HEAT_NOTE = Rect(_FLAME.x, 30, MOST_HEAT * _FLAME.width, 14)
_TAKINGS = Rect(belongings.SACK.x, 6, belongings.SACK.width, 20)
_CLOCK = Rect(686, 13, 88, 30)
_CLOCK_BAR = Rect(686, 51, 88, 5)
_CLOCK_NOTE = Rect(686, 62, 88, 14)
_ADDRESS = Rect(820, 10, 430, 20)
_ADDRESS_NOTE = Rect(820, 35, 430, 16)
_BONUS_NOTE = Rect(820, 56, 430, 16)
_PORTRAIT = Rect(800, 14, 56, 56)
_ACTIVITY = Rect(860, 17, 170, 18)
_UNREST = Rect(862, 48, 130, 12)
_HELMET = Rect(1040, 4, 44, 44)
_MAP_ROOM = Rect(1122, 9, 30, 22)
_MAP = Rect(_MAP_ROOM.x - 3, _MAP_ROOM.y - 2, WIDEST * _MAP_ROOM.width + 6, DEEPEST * _MAP_ROOM.height + 4)

_CORNER = 5
_LISTS_FOR = seconds(3)
_BEAT_WARNING = seconds(15)
_ROOM_HERE, _ROOM_SEEN = 0x8A7FB8, 0x52487C
_MAP_WALL, _MAP_DOOR = 3, 6
_HELMET_WOBBLE, _COUNTDOWN_DROP = 8, 36


@dataclass(frozen=True)
class ActivityLook:
    words: str
    colour: int


ACTIVITY_LOOKS: Mapping[Activity, ActivityLook] = {
    Activity.ASLEEP: ActivityLook("Sound asleep", MUTED),
    Activity.STIRRING: ActivityLook("Stirring...", GOLD),
    Activity.POTTERING: ActivityLook("Pottering about", GOLD),
    Activity.UP: ActivityLook("Up and about", GOLD),
    Activity.CHASING: ActivityLook("After you!", RED),
    Activity.GOING_TO_PHONE: ActivityLook("Off to the phone!", RED),
    Activity.PHONING: ActivityLook("Dialling 999!", RED),
    Activity.GOING_TO_BED: ActivityLook("Going back to bed", GREEN),
    Activity.STUNNED: ActivityLook("Seeing stars", GREEN),
}
PASTIME_WORDS: Mapping[Pastime | None, str] = {
    Pastime.WIRELESS: "Wireless on",
    Pastime.SLEEPWALKING: "Sleepwalking",
    Pastime.NODDING: "Nodding off",
    Pastime.TRANCE: "In a trance",
    Pastime.KNITTING: "Knitting",
    Pastime.EATING: "At the larder",
    Pastime.GLOATING: "At her prize",
}
"""They stand in for an activity's words, which say less."""


def hud_pieces(world: World) -> list[Rect]:
    def part(x: float, width: float) -> Rect:
        return Rect(x, HUD.y + _RIM.height, width, HUD.height - _RIM.height)

    outlook = [part(796, 226), part(1032, 60)] if world.indoors else []
    last = part(1114, 164) if world.indoors else part(812, 446)
    return [
        part(6, 208),
        part(belongings.SACK.x, 434),
        *outlook,
        part(676, 108),
        last,
        *belongings.tabs_of(world),
    ]


class Hud:
    def __init__(self, world: World) -> None:
        self._score: float = world.score
        self._listing = 0
        """The ticks for which the sack's list stays up, after an item is chosen."""

    def update(self, world: World) -> None:
        self._listing = _LISTS_FOR if Action.NEXT_ITEM in world.dan.held else max(0, self._listing - 1)
        if self._score != world.score:
            self._score = approach(self._score, world.score, 2)

    def draw(
        self, frame: Frame, world: World, in_earshot: Collection[int], to_swap: Sequence[Item], time: float
    ) -> None:
        if self._listing and world.dan.sack:
            belongings.draw_sack_list(frame, world.dan)
        belongings.draw_belt(frame, world.dan)
        belongings.draw_prize(frame, world)
        frame.box(*HUD, PANEL)
        belongings.draw_sack(frame, world.dan, to_swap)
        with frame.shifted(HUD.x, HUD.y):
            frame.box(*_RIM, INK)
            _draw_dans_things(frame, world.dan)
            self._draw_takings(frame, world)
            _draw_heat(frame, world.heat)
            _draw_clock(frame, world)
            if not world.indoors:
                _draw_address(frame, world)
                return
            if resident := world.house.resident:
                _draw_resident(frame, resident)
            draw_police_warning(frame, world, *_HELMET.centre, time)
            _draw_map(frame, world, in_earshot, time)

    def _draw_takings(self, frame: Frame, world: World) -> None:
        y = _TAKINGS.centre[1]
        banked = "AT STAKE" if MODES[world.mode].death_scores_zero and world.outcome != "won" else "BANKED"
        frame.text(f"SACK £{sack.worth(world.dan.sack):,}", _TAKINGS.x, y, 20, GOLD, align="left")
        frame.text(f"{banked} £{round(self._score):,}", _TAKINGS.right, y, 18, align="right")


def _write(frame: Frame, words: str, line: Rect, colour: int = WHITE) -> None:
    """From the left of a line, and as tall as it is."""
    frame.text(words, line.x, line.centre[1], round(line.height), colour, align="left")


def _draw_dans_things(frame: Frame, dan: Dan) -> None:
    x, y = _HEART.centre
    for heart in range(MAX_HEALTH):
        frame.sprite("heart", x + heart * _HEART.width, y, fill=None if heart < dan.health else INK)
    x, y = _POWER_UP.centre
    for place, power_up in enumerate(dan.power_ups):
        frame.sprite(f"kit-{power_up}", x + place * _POWER_UP.width, y, scale=0.7)


def _draw_heat(frame: Frame, heat: int) -> None:
    x, y = _FLAME.centre
    for flame in range(MOST_HEAT):
        frame.sprite(
            "badge-heat", x + flame * _FLAME.width, y, scale=0.6, fill=None if flame < heat else WELL
        )
    frame.text("Heat", *_HEAT_NOTE.centre, 14, RED if heat else MUTED, outlined=False)


def _draw_clock(frame: Frame, world: World) -> None:
    hour, minute = divmod(minute_of_night(world.clock), 60)
    frame.text(f"{hour % 12 or 12}:{minute:02}", *_CLOCK.centre, 30, RED if world.daylight else BLUE)
    bar(frame, *_CLOCK_BAR, world.clock / SUNRISE, GOLD)
    frame.text(
        "Sun's up!" if world.daylight else "Sunrise 6:00", *_CLOCK_NOTE.centre, 14, MUTED, outlined=False
    )


def _draw_address(frame: Frame, world: World) -> None:
    _write(frame, STREET_NAME, _ADDRESS)
    if fence_x(world) is not None:
        frame.text(f"Credit £{world.credit:,}", _ADDRESS.right, _ADDRESS.centre[1], 20, GREEN, align="right")
    _write(frame, f"House {world.level} of {world.last_house}   •   Seed {world.seed}", _ADDRESS_NOTE, MUTED)
    if world.outcome == "won":
        bonus = f"Finishing bonus: £{world.bonus:,}"
    else:
        falling = "" if world.daylight else ", falling until sunrise"
        bonus = f"Bonus for finishing: {bonus_percent(world)}%{falling}"
    _write(frame, bonus, _BONUS_NOTE, GOLD)


def _draw_resident(frame: Frame, resident: Foe) -> None:
    activity = activity_of(resident)
    asleep, look = isinstance(resident.controller, Sleeping), ACTIVITY_LOOKS[activity]
    frame.sprite("resident-portrait-asleep" if asleep else "resident-portrait-awake", *_PORTRAIT.centre)
    pastime = pastime_of(resident) if activity is not Activity.STIRRING else None
    _write(frame, PASTIME_WORDS.get(pastime, look.words), _ACTIVITY, look.colour)
    bar(frame, *_UNREST, resident.unrest / ROUSED, GOLD if asleep else RED)


def draw_police_warning(frame: Frame, world: World, x: float, y: float, time: float) -> None:
    """A helmet over a countdown, if they have been called or the constable on the beat is nearly due."""
    if police_about(world):
        due, colour = world.open_house.police_due, RED
    elif (beat := beat_due(world)) and beat < _BEAT_WARNING:
        due, colour = beat, GOLD
    else:
        return
    frame.sprite("helmet", x, y, angle=_HELMET_WOBBLE if int(time * 3) % 2 else -_HELMET_WOBBLE)
    rounded_up = due + TICKS_PER_SECOND - 1
    frame.text(minutes_and_seconds(rounded_up) if due else "Here!", x, y + _COUNTDOWN_DROP, 22, colour)


def _draw_map(frame: Frame, world: World, in_earshot: Collection[int], time: float) -> None:
    """The rooms and exits that are known, the prize, whoever is searching, and where a noise reaches."""
    frame.box(*_MAP, INK, radius=_CORNER)
    house, here = world.house, world.dan.room
    blinked_on = int(time * 3) % 3
    astir = {each.room for each in house.roamers if blinked_on and each.health and not is_at_ease(each)}
    for index, room in enumerate(house.rooms):
        known = room.seen or Tip.FLOOR_PLAN in house.tips
        mark = _tipped_off(room) if room.seen or Tip.WHEREABOUTS in house.tips else None
        if not (known or mark or index in in_earshot or index in astir):
            continue
        square = _MAP_ROOM.moved(room.place[0] * _MAP_ROOM.width, room.place[1] * _MAP_ROOM.height)
        (x, y), floor = square.centre, square.grown(-_MAP_WALL)
        if known:
            _draw_map_doors(frame, room, x, y)
            frame.box(*floor, _ROOM_HERE if index == here else _ROOM_SEEN if room.seen else WELL, radius=3)
        if index in in_earshot and index != here:
            frame.box(*floor, GOLD, radius=3, edge=2)
        if known and room.exits:
            frame.sprite("exit-sign", x - 6, y, scale=0.45)
        if mark:
            frame.sprite(mark, x + 5, y, scale=0.5)
        if index == here:
            frame.circle(x + 2, y, 4, WHITE)
        if index in astir:
            frame.sprite("pointer", x + 7, y, angle=-90, scale=0.7, fill=RED)


def _tipped_off(room: Room) -> str | None:
    """The sprite for the prize or a clue, if the room has one."""
    prizes = (ITEMS[each.item].sprite for each in room.containers if each.item and each.holds_prize)
    return next(prizes, None) or next((f"badge-{clue.kind}" for clue in room.clues), None)


def _draw_map_doors(frame: Frame, room: Room, x: float, y: float) -> None:
    left, top = x - _MAP_DOOR / 2, y - _MAP_DOOR / 2
    for door in room.doors:
        across, down = SIDES[door.side].step
        frame.box(
            left + across * _MAP_ROOM.width / 2,
            top + down * _MAP_ROOM.height / 2,
            _MAP_DOOR,
            _MAP_DOOR,
            MUTED,
        )
