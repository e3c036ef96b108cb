"""Words for the player: messages, what the bosses say, and which way a blow came from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.messages import Messages
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, RED, approach, eased
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Damage, Event
from triplebill.engine.space.geometry import Point, ahead, clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bosses import BOSSES, CALLS_EVERYONE_FROM
from triplebill.games.post_office.content.jobs import JOBS, Job
from triplebill.games.post_office.content.pickups import (
    PICKUPS,
    GivesAmmo,
    GivesArmour,
    GivesGun,
    GivesHealth,
    GivesKeycard,
    GivesLife,
    GivesParcel,
)
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS
from triplebill.games.post_office.rules.events import (
    AlarmRaised,
    BossMet,
    BossRallied,
    BossWarned,
    Clicked,
    Collected,
    ElevatorOpened,
    ElevatorTried,
    FoundLocked,
    HelpedUp,
    InnocentHarmed,
    JobAdvanced,
    JobDone,
    JobFailed,
    LifeLost,
    Refreshed,
    Sealed,
    Unsealed,
)
from triplebill.games.post_office.rules.jobs import staff_of
from triplebill.games.post_office.rules.state import Player, World
from triplebill.games.post_office.view.camera import SCENE, guided
from triplebill.games.post_office.view.lettering import shortened
from triplebill.games.post_office.view.looks import TEMPER

_MESSAGES_AT = 18, SCENE.bottom - 24
_BANNER_FOR, _BANNER_SLIDES_FOR = seconds(2.6), seconds(1 / 3)
_BANNER_Y, _BANNER_SLIDE = 60, 150
_GREETING_FOR, _CRY_FOR = seconds(2.2), seconds(1.2)
_SPEECH_APART, _SPEECH_HEIGHT, _SPEECH_SIZE, _SPEECH_PADDING = 66, 34, 18, 14
_HIGHEST_SPEECH = 58
"""Just under the boss's bar."""
_WOUND_FOR = seconds(0.7)
_WOUND_RADIUS = 50
_WOUNDS_SHOWN = 4
_LIFTED_BY_A_HINT = 44
_LONGEST_NAME = 24
_PLAIN_MESSAGES: Mapping[type[Event], tuple[str, int]] = {
    AlarmRaised: ("The alarm! Everyone is coming.", RED),
    Unsealed: ("The shutters are open.", GREEN),
    Refreshed: ("Every perk is yours: have full health and armour.", GREEN),
}


class _Banner(NamedTuple):
    words: str
    colour: int
    above: str = ""
    below: str = ""


class Announcer:
    def __init__(self) -> None:
        self._messages = Messages()
        self._lift = 0.0
        """How far the messages have moved up to clear a hint."""
        self._banner, self._banner_left = _Banner("", GOLD), 0
        self._speech = ""
        self._speech_left = 0
        self._speaks_below = False
        self._wounds: list[tuple[int, float, int]] = []
        """Whose each is, the direction that it came from, and its ticks left."""

    def update(self, world: World, events: Sequence[Event], *, hinting: bool) -> None:
        self._messages.update()
        self._lift = approach(self._lift, _LIFTED_BY_A_HINT * hinting, 4)
        self._banner_left = max(0, self._banner_left - 1)
        self._speech_left = max(0, self._speech_left - 1)
        self._wounds = [(seat, angle, left - 1) for seat, angle, left in self._wounds if left > 1]
        dispatch(self, events, world)

    def draw(self, frame: Frame, world: World, offset: Point) -> None:
        boss = world.floor.boss
        for seat, angle, left in self._wounds[-_WOUNDS_SHOWN:]:
            player = world.players[seat]
            x, y = ahead(player.x + offset[0], player.y + offset[1], angle, _WOUND_RADIUS)
            frame.sprite("wound", x, y, angle=angle, alpha=min(1, 2 * left / _WOUND_FOR))
        if boss and self._speech_left:
            y = boss.y + offset[1] + _SPEECH_APART * (1 if self._speaks_below else -1)
            _draw_speech(frame, self._speech, boss.x + offset[0], y, below=self._speaks_below)
        self._messages.draw(frame, _MESSAGES_AT[0], _MESSAGES_AT[1] - self._lift)
        if self._banner_left:
            slide = min(self._banner_left, _BANNER_FOR - self._banner_left)
            _draw_banner(frame, self._banner, slide)
        elif (left := _BANNER_FOR - world.floor.tally.ticks) > 0:
            _draw_banner(frame, _Banner(world.plan.name, GOLD, above=f"FLOOR {world.level}"), left)

    @handler
    def _collected(self, event: Collected, world: World) -> None:
        self._tell(world, event.seat, *_describe(event, world.players[event.seat]))

    @handler
    def _clicked(self, event: Clicked, world: World) -> None:
        self._tell(world, event.seat, f"{WEAPONS[event.weapon].name} empty", RED)

    @handler
    def _innocent_harmed(self, event: InnocentHarmed, _: World) -> None:
        self._messages.post("They only work here! Leave the staff alone.", RED)

    @handler
    def _life_lost(self, event: LifeLost, world: World) -> None:
        if event.lives:
            left = "Last life!" if event.lives == 1 else f"{event.lives} lives left."
            if world.for_two:
                self._tell(world, event.seat, f"Down! {left}", RED)
            if not world.standing:
                self._proclaim(_Banner("Returned to sender", RED, below="" if world.for_two else left))

    @handler
    def _sealed(self, event: Sealed, _: World) -> None:
        self._proclaim(_Banner("Sealed in!", TEMPER, below="Beat them all to get out"))

    @handler
    def _helped_up(self, event: HelpedUp, world: World) -> None:
        if event.alone:
            self._tell(world, event.seat, "Up again, but hurt: nobody came", RED)

    @handler
    def _elevator_tried(self, event: ElevatorTried, world: World) -> None:
        self._messages.post(f"The elevator is locked. Beat {BOSSES[world.plan.boss.kind].name} first.", RED)

    @handler
    def _elevator_opened(self, event: ElevatorOpened, _: World) -> None:
        self._messages.post("The elevator is open!", GREEN)

    @handler
    def _found_locked(self, event: FoundLocked, _: World) -> None:
        self._messages.post(f"Locked. It needs the {event.keycard.replace('-', ' ')}.", RED)

    @handler
    def _said_plainly(self, event: AlarmRaised | Unsealed | Refreshed, _: World) -> None:
        self._messages.post(*_PLAIN_MESSAGES[type(event)])

    @handler
    def _job_advanced(self, event: JobAdvanced, world: World) -> None:
        job = world.plan.jobs[event.job]
        if job.kind is Job.LETTER:
            name = next((each.name for each in staff_of(world, job)), "")[:_LONGEST_NAME]
            self._messages.post(f"This letter is for {name or 'one of the staff'}", GOLD)

    @handler
    def _job_done(self, event: JobDone, world: World) -> None:
        points = JOBS[world.plan.jobs[event.job].kind].points
        self._messages.post(f"Job done! It pays {points:,} in the elevator", GREEN)

    @handler
    def _job_failed(self, event: JobFailed, world: World) -> None:
        quiet = world.plan.jobs[event.job].kind is Job.QUIET
        self._messages.post(f"Job failed: {'so much for quiet' if quiet else 'nobody is left'}", RED)

    @handler
    def _boss_rallied(self, event: BossRallied, world: World) -> None:
        self._speak(world, BOSSES[world.plan.boss.kind].rally, _GREETING_FOR)

    @handler
    def _boss_met(self, event: BossMet, world: World) -> None:
        self._speak(world, BOSSES[world.plan.boss.kind].greeting, _GREETING_FOR)
        if world.plan.danger >= CALLS_EVERYONE_FROM and any(
            enemy.spec.speed for enemy in world.floor.enemies
        ):
            self._messages.post("Everyone you left standing is on the way", RED)

    @handler
    def _boss_warned(self, event: BossWarned, world: World) -> None:
        self._speak(world, BOSSES[world.plan.boss.kind].cry, _CRY_FOR)

    @handler
    def _damaged(self, event: Damage, world: World) -> None:
        self._wounds += [
            (it.seat, event.angle + 180, _WOUND_FOR) for it in world.players if it.id == event.who
        ]

    def _proclaim(self, banner: _Banner) -> None:
        self._banner, self._banner_left = banner, _BANNER_FOR

    def _tell(self, world: World, seat: int, words: str, colour: int) -> None:
        self._messages.post(words, colour, seat if world.for_two else None)

    def _speak(self, world: World, words: str, ticks: int) -> None:
        """On the side of the boss where it will not hide the player."""
        boss = world.floor.boss
        self._speech, self._speech_left = words, ticks
        self._speaks_below = boss is not None and guided(world).y < boss.y - _SPEECH_HEIGHT / 2


def _describe(event: Collected, player: Player) -> tuple[str, int]:
    match PICKUPS[event.kind]:
        case GivesHealth():
            return f"First aid: +{event.amount} health", GREEN
        case GivesArmour():
            return f"Bubble wrap: +{event.amount} armour", BLUE
        case GivesLife():
            return "An extra life!", GOLD
        case GivesKeycard(colour):
            return f"You have the {colour} keycard", GOLD
        case GivesParcel():
            return "A lost parcel!", GOLD
        case GivesGun(gun) if event.new_weapon:
            return f"You found the {GUNS[gun].name.lower()}!", GOLD
        case GivesAmmo(gun):
            later = "" if gun in player.weapons else ", kept for later"
            return f"{GUNS[gun].name}: +{event.amount} {GUNS[gun].ammo_name}{later}", WHITE


def _draw_banner(frame: Frame, banner: _Banner, slid_for: int) -> None:
    """It slides from the top of the screen, and back."""
    with frame.shifted(WIDTH / 2, _BANNER_Y - _BANNER_SLIDE * (1 - eased(slid_for / _BANNER_SLIDES_FOR))):
        frame.text(banner.above, 0, -22, 22)
        frame.text(shortened(frame, banner.words, 48, SCENE.width - 160), 0, 18, 48, banner.colour)
        frame.text(banner.below, 0, 60, 22)


def _draw_speech(frame: Frame, words: str, x: float, y: float, *, below: bool) -> None:
    half = frame.atlas.width(words, _SPEECH_SIZE) / 2 + _SPEECH_PADDING
    bubble = Rect.around(
        clamp(x, half + 4, WIDTH - half - 4),
        clamp(y, _HIGHEST_SPEECH, SCENE.bottom - _SPEECH_HEIGHT),
        2 * half,
        _SPEECH_HEIGHT,
    )
    frame.box(*bubble.grown(2), INK, radius=14)
    frame.sprite("speech-tail", x, bubble.y if below else bubble.bottom, angle=180 * below)
    frame.box(*bubble, WHITE, radius=12)
    frame.text(words, *bubble.centre, _SPEECH_SIZE, INK, outlined=False)
