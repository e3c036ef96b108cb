"""The panel along the bottom: health, the sack, the clock, Mrs Battersby, the police and the map."""

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, MUTED, PANEL, RED, WELL, approach, bar
from triplebill.engine.sim.clock import minutes_and_seconds
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.loot import ITEMS
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.temper import ROUSED, mood_of
from triplebill.games.before_the_sun.rules.world import FULL_HEALTH, SUNRISE, World

ROOM_HEIGHT = 640
_SLOT = 31
_MAP_ROOM = 30, 22
_MINUTES_OF_NIGHT = 6 * 60


def time_of_night(clock: int) -> str:
    """Midnight to six."""
    hour, minute = divmod(clock * _MINUTES_OF_NIGHT // SUNRISE, 60)
    return f"{hour % 12 or 12}:{minute:02}"


class Hud:
    def __init__(self, world: World) -> None:
        self._score: float = world.score

    def update(self, world: World) -> None:
        self._score = approach(self._score, world.score, 2)

    def draw(self, frame: Frame, world: World, in_earshot: set[int], time: float) -> None:
        frame.box(0, ROOM_HEIGHT, WIDTH, HEIGHT - ROOM_HEIGHT, PANEL)
        frame.box(0, ROOM_HEIGHT, WIDTH, 3, INK)
        dan = world.dan
        with frame.shifted(0, ROOM_HEIGHT):
            for heart in range(FULL_HEALTH):
                frame.sprite("heart", 30 + 38 * heart, 26, fill=None if heart < dan.health else INK)
            for place, name in enumerate(dan.kit):
                frame.sprite(f"kit-{name}", 22 + 24 * place, 61, scale=0.7)
            with frame.shifted(222, 0):
                self._draw_sack(frame, world)
            frame.text(time_of_night(world.clock), 730, 28, 30, RED if world.daylight else BLUE)
            bar(frame, 686, 51, 88, 5, world.clock / SUNRISE, GOLD)
            frame.text("Sun's up!" if world.daylight else "Sunrise 6:00", 730, 69, 14, MUTED, outlined=False)
            with frame.shifted(800, 0):
                (self._draw_household if world.indoors else self._draw_address)(frame, world, time)
            if world.indoors:
                with frame.shifted(WIDTH - 8 - 5 * _MAP_ROOM[0], 9):
                    _draw_map(frame, world, in_earshot, time)

    def _draw_sack(self, frame: Frame, world: World) -> None:
        dan = world.dan
        frame.text(f"SACK £{sack.worth(dan.sack):,}", 0, 20, 20, GOLD, align="left")
        frame.text(f"banked £{round(self._score):,}", 434, 20, 18, align="right")
        for slot in range(sack.capacity(dan)):
            frame.box(slot * _SLOT, 38, _SLOT - 2, 34, WELL, radius=5)
        frame.hotspot(0, 0, 434, 80, "next-item")
        x, chosen = 0, sack.in_hand(dan)
        for name in dan.sack:
            width = ITEMS[name].bulk * _SLOT - 2
            frame.box(x, 38, width, 34, 0x5A4E86, radius=5)
            frame.sprite(sack.sprite_of(name), x + width / 2, 55, scale=0.85)
            if name == chosen:
                frame.box(x, 38, width, 34, WHITE, radius=5, edge=2)
                chosen = None
            x += width + 2

    @staticmethod
    def _draw_address(frame: Frame, world: World, _: float) -> None:
        frame.text("Henderson St", 20, 28, 22, align="left")
        frame.text(
            f"House {world.level} of {world.last_house}   •   Seed {world.seed}",
            20,
            57,
            16,
            MUTED,
            align="left",
        )

    @staticmethod
    def _draw_household(frame: Frame, world: World, time: float) -> None:
        house = world.house
        if resident := next((each for each in house.roamers if each.kind == "resident"), None):
            asleep = mood_of(resident) == "asleep"
            frame.sprite("resident-portrait-asleep" if asleep else "resident-portrait-awake", 28, 42)
            words, colour = _doings(resident)
            frame.text(words, 60, 26, 17, colour, align="left")
            bar(frame, 62, 48, 130, 12, resident.unrest / ROUSED, GOLD if asleep else RED)
        if police_about(world):
            frame.sprite("helmet", 262, 26, angle=8 * (int(time * 3) % 2 * 2 - 1))
            frame.text(
                minutes_and_seconds(house.police_due + 59) if house.police_due else "Here!", 262, 62, 22, RED
            )


def _doings(resident: Foe) -> tuple[str, int]:
    match resident.controller:
        case doing.Sleeping():
            return ("Stirring...", GOLD) if resident.unrest > 30 else ("Sound asleep", MUTED)
        case doing.Going(purpose="telephone"):
            return "Off to the phone!", RED
        case doing.Phoning():
            return "Dialling 999!", RED
        case doing.Going(purpose="bed"):
            return "Going back to bed", GREEN
        case doing.Stunned():
            return "Seeing stars", GREEN
    return ("After you!", RED) if mood_of(resident) == "hunting" else ("Up and about", GOLD)


def _draw_map(frame: Frame, world: World, in_earshot: set[int], time: float) -> None:
    """The rooms seen, the exits found, whoever is up, and where a noise is reaching."""
    width, height = _MAP_ROOM
    frame.box(-3, -2, 5 * width + 6, 3 * height + 4, INK, radius=5)
    for index, room in enumerate(world.house.rooms):
        x, y = (room.place[0] + 0.5) * width, (room.place[1] + 0.5) * height
        area = x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6
        if room.seen:
            for dx, dy in (SIDES[door.side].step for door in room.doors):
                frame.box(x + dx * width / 2 - 3, y + dy * height / 2 - 3, 6, 6, MUTED)
            frame.box(*area, 0x8A7FB8 if index == world.dan.room else 0x52487C, radius=3)
        if index in in_earshot and index != world.dan.room:
            frame.box(*area, GOLD, radius=3, edge=2)
        if room.seen and room.exits:
            frame.sprite("exit-sign", x - 6, y, scale=0.45)
        if index == world.dan.room:
            frame.circle(x + 2, y, 4, WHITE)
        awake = [
            each
            for each in world.house.roamers
            if each.room == index and each.health and mood_of(each) != "asleep"
        ]
        if awake and int(time * 3) % 3:
            frame.sprite("pointer", x + 7, y, angle=-90, scale=0.7, fill=RED)
