"""The large words in the middle of the room."""

from typing import NamedTuple

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, eased
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import handler
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.games.zombie_wizards.content.arena import GROUND, MIDDLE
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.rules.events import (
    Lost,
    Offered,
    OrbBroken,
    RanOutOfTime,
    SideFightBegan,
    SideFightWon,
    Took,
    WaveArrived,
)
from triplebill.games.zombie_wizards.rules.outcome import clearing_bonus
from triplebill.games.zombie_wizards.rules.state import World

DEFEATS = {
    Defeat.SLAIN: "You fell",
    Defeat.OVERRUN: "They reached your ground",
    Defeat.DONNY_FAINTED: "Donny fainted",
}
_LASTS, _LASTS_WITH_A_LINE = seconds(2.2), seconds(3.2)
_APPEARS_OVER, _SLIDES_OVER = 8, 15
_HEADING_Y, _HEADING_DROPS_BY, _LINE_PITCH = GROUND - 44, 16, 44
_TRACES = (
    "A chewed wand. He was here, and he was winning.",
    "Somebody has buried a wizard's slipper.",
    "A tuft of fur, and a very wet patch. Still warm.",
    "Claw marks, going down. He is not making it easy for them.",
)
"""What the end of each trail shows, in turn."""


class _Banner(NamedTuple):
    heading: str
    line: str = ""
    """Below the heading."""
    colour: int = GOLD
    label: str = ""
    """Above it."""

    @property
    def lasts(self) -> int:
        return _LASTS_WITH_A_LINE if self.line else _LASTS


_CHOOSE = _Banner("Choose your prize")


class Banners:
    def __init__(self, world: World) -> None:
        self._banner = _Banner(DEFEATS[world.room.defeat], colour=RED) if world.room.defeat else None
        self._age = _SLIDES_OVER

    def update(self) -> None:
        self._age += 1
        if self._banner and self._age >= self._banner.lasts:
            self._banner = None

    def draw(self, frame: Frame) -> None:
        if banner := self._banner:
            age, y = self._age, _HEADING_Y
            alpha = min(1, age / _APPEARS_OVER, (banner.lasts - age) / _SLIDES_OVER)
            dropping = _HEADING_DROPS_BY * (1 - eased(age / _SLIDES_OVER))
            frame.text(banner.label, MIDDLE, y - _LINE_PITCH, 24, alpha=alpha)
            frame.text(banner.heading, MIDDLE, y - dropping, 48, banner.colour, alpha=alpha)
            frame.text(banner.line, MIDDLE, y + _LINE_PITCH, 24, alpha=alpha)

    @handler
    def _level_started(self, event: LevelStarted, world: World) -> None:
        line = "There is Donny! Now only the grandmaster counts." if world.room.boss else ""
        self._show(_Banner(world.chamber.name, line, label=f"Level {event.level}"))

    @handler
    def _level_cleared(self, event: LevelCleared, world: World) -> None:
        if not world.room.boss:
            self._show(_Banner("Chamber cleared!", f"+{clearing_bonus(world)} for the health you have left"))

    @handler
    def _side_fight_began(self, event: SideFightBegan, world: World) -> None:
        spec = LIEUTENANTS[wizard.kind] if (wizard := world.room.lieutenant()) else None
        self._show(_Banner(spec.title, f'"{spec.taunt}"') if spec else _Banner(world.chamber.name))

    @handler
    def _side_fight_won(self, event: SideFightWon, world: World) -> None:
        self._show(_CHOOSE)

    @handler
    def _took(self, event: Took, world: World) -> None:
        if self._banner is _CHOOSE:
            self._banner = None

    @handler
    def _offered(self, event: Offered, world: World) -> None:
        if world.room.side_room is SideRoom.TRACE:
            found = _TRACES[(world.route.count(SideRoom.TRACE) - 1) % len(_TRACES)]
            self._show(_Banner("Donny was here!", found))

    @handler
    def _ran_out_of_time(self, event: RanOutOfTime, world: World) -> None:
        is_trail = world.room.side_room is SideRoom.TRACE
        self._show(_Banner("The trail has gone cold" if is_trail else "Too slow!", colour=MUTED))

    @handler
    def _wave_arrived(self, event: WaveArrived, world: World) -> None:
        self._show(_Banner(f"Wave {event.wave} of {len(world.waves)}"))

    @handler
    def _lost(self, event: Lost, world: World) -> None:
        self._show(_Banner(DEFEATS[event.reason], colour=RED))

    @handler
    def _orb_broken(self, event: OrbBroken, world: World) -> None:
        if event.mana:
            others = " and ".join(SCHOOLS[school].title for school in event.schools[1:])
            self._show(_Banner(f"+{event.mana} mana", others))

    def _show(self, banner: _Banner) -> None:
        self._banner, self._age = banner, 0
