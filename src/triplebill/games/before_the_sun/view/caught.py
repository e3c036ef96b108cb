"""Shows why Dan was seen or hurt: who it was, how they knew, and what had got them up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED, panel
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.foes import FOES, Blow, FoeKind
from triplebill.games.before_the_sun.content.minds import Giveaway, Waking
from triplebill.games.before_the_sun.rules import events
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view import feels
from triplebill.games.before_the_sun.view.actors import HEIGHTS
from triplebill.games.before_the_sun.view.wording import capitalised

GIVEAWAYS: Mapping[Giveaway, str] = {
    Giveaway.LIGHT: "saw you in the light",
    Giveaway.CLOSE: "saw you up close, even in the dark",
    Giveaway.BUMP: "bumped into you",
    Giveaway.SCENT: "followed your scent",
    Giveaway.NOISE: "heard you",
    Giveaway.BLOW: "did not like being hit",
}
"""They follow the name of whoever found him."""
ADVICE: Mapping[str, str] = {
    Giveaway.LIGHT: "Put the lamps out, and keep behind tall furniture.",
    Giveaway.CLOSE: "Keep out of the bright part of a cone, or hide before it comes.",
    Giveaway.BUMP: "Listen at doors, and run when a red ring shows.",
    Giveaway.SCENT: "Keep moving, or buy a sausage from the fence.",
    Giveaway.BLOW: "A blow buys only a moment: use it to run.",
    Blow.CHILL: "Ghosts are blind: creep round them, or throw loot to draw them off.",
    Blow.CROCKERY: "Step out of the red ring before the plate lands.",
    Blow.WAIL: "Creep past a wailer, and keep out of its red ring.",
}
"""For next time: by what dealt the last blow, or else by what gave Dan away."""

_SHOWN_FOR, _READ_IN, _POINTED_AT_FOR = seconds(3), seconds(1.5), seconds(1)
_WAKING_MATTERS_FOR, _HEARING_MATTERS_FOR = seconds(45), seconds(6)
_EYE_LEVEL, _DANS_MIDDLE, _RING = 0.65, 40, 52
_HEADLINE, _DETAIL, _LINE, _PADDING = 20, 16, 24, 14
_HIGH_CARD, _LOW_CARD = (CENTRE_X + 260, 96), (CENTRE_X + 260, 554)
"""Both are clear of the news."""
_HALFWAY, _PAST_HALFWAY = 340, 120
"""The card begins in the half of the room that Dan is not in, and moves if he comes well into its own."""


def defeat_reason(happened: Sequence[Event]) -> str:
    """For the game-over screen, from the events of the last tick."""
    if not (blow := next((event for event in happened if isinstance(event, events.DanHurt)), None)):
        return ""
    advice = ADVICE.get(blow.cause) or ADVICE.get(blow.giveaway or "", "")
    return f"{'. '.join(_account_of(blow))}. {advice}".rstrip()


def _account_of(blow: events.DanHurt) -> list[str]:
    kind = next((kind for kind in FOES if kind == blow.source), None)
    how = [f"{capitalised(_pronoun(kind))} {GIVEAWAYS[blow.giveaway]}"] if kind and blow.giveaway else []
    return [feels.HURTS[blow.cause], *how]


def _pronoun(kind: FoeKind) -> str:
    return "it" if FOES[kind].is_ghost else "she" if kind in (FoeKind.RESIDENT, FoeKind.GOOSE) else "he"


def why_awake(event: events.Woke) -> str:
    """It follows the sleeper's name."""
    cause = event.cause
    return feels.WAKINGS[cause] if isinstance(cause, Waking) else f"heard {feels.NOISE_FEELS[cause].heard}"


@dataclass
class _Catch:
    lines: list[str]
    who: int | None
    place: Point
    """Where it came from, for a hazard or a plate."""
    room: int
    is_high: bool
    is_blow: bool
    age: int = 0


class Caught:
    def __init__(self) -> None:
        self._catch: _Catch | None = None
        self._beginnings: dict[int, tuple[int, str]] = {}
        """By id, the noise that last roused each foe, with the time until which it matters."""

    def update(self, world: World, happened: Sequence[Event]) -> None:
        """The last blow of all stays on the screen."""
        if (catch := self._catch) and world.outcome != "lost":
            catch.age += 1
            if abs(world.dan.y - _HALFWAY) > _PAST_HALFWAY:
                catch.is_high = world.dan.y > _HALFWAY
            if catch.age > _SHOWN_FOR or not world.indoors:
                self._catch = None
        dispatch(self, happened, world)

    def draw_culprit(self, frame: Frame, world: World) -> None:
        """A line from whoever it was to Dan, with a ring round them."""
        catch, dan = self._catch, world.dan
        if not catch or catch.age > _POINTED_AT_FOR or catch.room != dan.room:
            return
        culprit = next((foe for foe in world.foes_here if foe.id == catch.who), None)
        x, y = (culprit.x, culprit.y - HEIGHTS[culprit.kind] * _EYE_LEVEL) if culprit else catch.place
        if not catch.is_blow:
            for colour, thickness in ((RED, 6), (WHITE, 2)):
                frame.line([(x, y), (dan.x, dan.y - _DANS_MIDDLE)], colour, thickness)
        frame.circle(x, y, _RING, GOLD, edge=4)

    def draw_card(self, frame: Frame) -> None:
        if not (catch := self._catch):
            return
        sized = [(line, _DETAIL if number else _HEADLINE) for number, line in enumerate(catch.lines)]
        width = max(frame.atlas.width(*line) for line in sized) + 3 * _PADDING
        place = _HIGH_CARD if catch.is_high else _LOW_CARD
        card = Rect.around(*place, width, len(sized) * _LINE + _PADDING)
        panel(frame, *card, alpha=0.9)
        for number, (line, size) in enumerate(sized):
            y = card.y + _PADDING / 2 + (number + 0.5) * _LINE
            frame.text(line, card.centre[0], y, size, WHITE if number else RED)

    @handler
    def _woke(self, event: events.Woke, world: World) -> None:
        if not isinstance(event.cause, Waking):
            words = f"It began when {_pronoun(event.sleeper)} {why_awake(event)}"
            self._beginnings[event.who] = world.clock + _WAKING_MATTERS_FOR, words

    @handler
    def _heard(self, event: events.Heard, world: World) -> None:
        if FOES[event.listener].is_ghost:
            words = f"It began when it heard {feels.NOISE_FEELS[event.cause].heard}"
            self._beginnings[event.who] = world.clock + _HEARING_MATTERS_FOR, words

    @handler
    def _spotted(self, event: events.Spotted, world: World) -> None:
        if not self._catch or not (self._catch.is_blow or self._catch.age < _READ_IN):
            headline = f"{FOES[event.source].name} {GIVEAWAYS[event.giveaway]}!"
            self._begin(world, [headline], event.who, (world.dan.x, world.dan.y), is_blow=False)

    @handler
    def _hurt(self, event: events.DanHurt, world: World) -> None:
        what, *how = _account_of(event)
        self._begin(world, [f"Ow! {what}.", *how], event.by, (event.x, event.y), is_blow=True)

    def _begin(self, world: World, lines: list[str], who: int | None, place: Point, *, is_blow: bool) -> None:
        began = self._beginnings.get(who) if who is not None else None
        if began and world.clock < began[0]:
            lines = [*(line for line in lines if not line.endswith(GIVEAWAYS[Giveaway.NOISE])), began[1]]
        self._catch = _Catch(lines, who, place, world.dan.room, world.dan.y > _HALFWAY, is_blow)
