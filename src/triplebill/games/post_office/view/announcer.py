"""Words for the player: messages, what the bosses say, and which way a blow came from."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, RED, Messages, eased
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage, Event
from triplebill.engine.space.geometry import Point, ahead, clamp
from triplebill.games.post_office.rules import events as happened
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.weapons import WEAPONS
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.view.camera import VIEW_HEIGHT
from triplebill.games.post_office.view.looks import FEELS

_BANNER = seconds(2.6)
_WOUND = seconds(0.7)


class Announcer:
    def __init__(self) -> None:
        self._messages = Messages()
        self._speech = ""
        self._speaking = 0
        self._wounds: list[tuple[float, int]] = []

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._messages.update()
        self._speaking = max(0, self._speaking - 1)
        self._wounds = [(angle, left - 1) for angle, left in self._wounds if left > 1]
        boss, post = world.floor.boss, self._messages.post
        for event in events:
            match event:
                case happened.Collected():
                    post(*_describe(event, world))
                case happened.Clicked(weapon=weapon):
                    post(f"{FEELS[weapon].title} empty", RED)
                case happened.InnocentHarmed():
                    post("They only work here! Leave the staff alone.", RED)
                case happened.LifeLost(lives=lives) if lives:
                    post(f"Returned to sender. {'Last life!' if lives == 1 else f'{lives} lives left.'}", RED)
                case happened.ElevatorOpened():
                    post("The elevator is open!", GREEN)
                case happened.BossMet() if boss:
                    self._speech, self._speaking = BOSSES[boss.character].greeting, seconds(2.2)
                case happened.BossWarned() if boss:
                    self._speech, self._speaking = BOSSES[boss.character].cry, seconds(1.2)
                case Damage(target="player", angle=angle):
                    self._wounds.append((angle + 180, _WOUND))

    def draw(self, frame: Frame, world: World, offset: Point) -> None:
        player, boss = world.player, world.floor.boss
        for angle, left in self._wounds[-4:]:
            x, y = ahead(player.x + offset[0], player.y + offset[1], angle, 50)
            frame.sprite("wound", x, y, angle=angle, alpha=min(1, 2 * left / _WOUND))
        if boss and self._speaking:
            self._draw_speech(frame, boss.x + offset[0], boss.y + offset[1] - 66)
        self._messages.draw(frame, 18, VIEW_HEIGHT - 24)
        age = world.floor.tally.ticks
        if age < _BANNER:
            with frame.shifted(WIDTH / 2, 150 * eased(min(age + 20, _BANNER - age) / 20) - 90):
                frame.text("GROUND FLOOR" if world.level == 1 else f"FLOOR {world.level}", 0, -22, 22)
                frame.text(world.plan.name, 0, 18, 48, GOLD)

    def _draw_speech(self, frame: Frame, x: float, y: float) -> None:
        half = frame.atlas.width(self._speech, 18) / 2 + 14
        middle, y = clamp(x, half + 4, WIDTH - half - 4), max(y, 58)
        frame.box(middle - half - 2, y - 19, 2 * half + 4, 38, INK, radius=14)
        frame.sprite("speech-tail", x, y + 17)
        frame.box(middle - half, y - 17, 2 * half, 34, WHITE, radius=12)
        frame.text(self._speech, middle, y, 18, INK, outlined=False)


def _describe(event: happened.Collected, world: World) -> tuple[str, int]:
    match event.kind:
        case "first-aid":
            return f"First aid: +{event.amount} health", GREEN
        case "armour":
            return f"Bubble wrap: +{event.amount} armour", BLUE
        case "life":
            return "Overtime: an extra life!", GOLD
    gun = WEAPONS[event.kind.removesuffix("-ammo")]
    feel = FEELS[gun.name]
    if event.new_weapon:
        return f"You found the {feel.title.lower()}!", GOLD
    later = "" if gun.name in world.player.weapons else ", kept for later"
    return f"{feel.title}: +{event.amount} {feel.rounds}{later}", WHITE
