"""The large words in the middle of the room, and the card that shows a new school's spells."""

from typing import NamedTuple

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, eased, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import handler
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS
from triplebill.games.zombie_wizards.content.arena import GROUND, MIDDLE
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.rules.events import Lost, OrbBroken
from triplebill.games.zombie_wizards.rules.outcome import clearing_bonus
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS
from triplebill.games.zombie_wizards.view.seat import viewer

DEFEATS = {
    Defeat.SLAIN: "You fell",
    Defeat.OVERRUN: "They reached your ground",
    Defeat.DONNY_FAINTED: "Donny fainted",
}
_BANNER_LASTS, _CARD_LASTS = seconds(2.2), seconds(7)
_APPEARS_OVER, _SLIDES_OVER = 8, 15
_HEADING_Y, _LINE_Y, _HEADING_DROPS_BY = GROUND - 92, GROUND - 140, 30
_CARD_SCHOOL = Rect(0, 6, 300, 72)
_CARD_SPELL_WIDTH = 270
_CARD_FIRST_LINE, _CARD_SECOND_LINE = 30, 58
_CARD_HIDDEN_BY, _CARD_BELOW_THE_DOORS = -90, 190


class _Banner(NamedTuple):
    heading: str
    line: str = ""
    colour: int = GOLD


class Banners:
    def __init__(self, controls: Controls, world: World) -> None:
        self._controls = controls
        self._banner = _Banner(DEFEATS[world.room.defeat], colour=RED) if world.room.defeat else None
        self._banner_age = _SLIDES_OVER
        self._card: School | None = None
        self._card_age = 0

    @property
    def shows_card(self) -> bool:
        return self._card is not None

    def update(self) -> None:
        self._banner_age += 1
        self._card_age += 1
        if self._banner_age >= _BANNER_LASTS:
            self._banner = None
        if self._card_age >= _CARD_LASTS:
            self._card = None

    def draw(self, frame: Frame, world: World) -> None:
        # The card names the spell buttons, which cast something else once another school is chosen.
        if self._card and self._card is viewer(world).inventory.school:
            out = 1 - eased(min(self._card_age, _CARD_LASTS - self._card_age) / _SLIDES_OVER)
            down = _CARD_HIDDEN_BY * out if world.room.scene is Scene.FIGHT else _CARD_BELOW_THE_DOORS
            self._draw_card(frame, self._card, down)
        if banner := self._banner:
            age = self._banner_age
            alpha = min(1, age / _APPEARS_OVER, (_BANNER_LASTS - age) / _SLIDES_OVER)
            y = _HEADING_Y - _HEADING_DROPS_BY * (1 - eased(age / _SLIDES_OVER))
            frame.text(banner.heading, MIDDLE, y, 48, banner.colour, alpha=alpha)
            frame.text(banner.line, MIDDLE, _LINE_Y, 24, alpha=alpha)

    @handler
    def _level_started(self, event: LevelStarted, world: World) -> None:
        self._show(_Banner(world.chamber.name, f"Level {event.level}"))

    @handler
    def _level_cleared(self, event: LevelCleared, world: World) -> None:
        if not world.room.boss:
            self._show(_Banner("Chamber cleared!", f"+{clearing_bonus(world)} for the health you have left"))

    @handler
    def _lost(self, event: Lost, world: World) -> None:
        self._show(_Banner(DEFEATS[event.reason], colour=RED))

    @handler
    def _orb_broken(self, event: OrbBroken, world: World) -> None:
        if event.schools:
            self._card, self._card_age = event.schools[0], 0
        if event.mana:
            others = " and ".join(SCHOOLS[school].title for school in event.schools[1:])
            self._show(_Banner(f"+{event.mana} mana", others))

    def _show(self, banner: _Banner) -> None:
        self._banner, self._banner_age = banner, 0

    def _draw_card(self, frame: Frame, school: School, down: float) -> None:
        spells, first, second = spells_of(school), _CARD_FIRST_LINE, _CARD_SECOND_LINE
        card = _CARD_SCHOOL._replace(width=_CARD_SCHOOL.width + _CARD_SPELL_WIDTH * len(spells))
        with frame.shifted(MIDDLE - card.width / 2, down):
            panel(frame, *card)
            x, middle = _CARD_SCHOOL.centre
            frame.text(f"{SCHOOLS[school].title.upper()} MAGIC", x, first, 24, SCHOOL_COLOURS[school])
            frame.text(SCHOOLS[school].twist, x, second, 15, MUTED)
            for place, (spell, button) in enumerate(zip(spells, SPELL_BUTTONS, strict=False)):
                with frame.shifted(_CARD_SCHOOL.right + _CARD_SPELL_WIDTH * place, 0):
                    key = self._controls.label(button)
                    frame.sprite(f"icon-{spell}", 24, middle, scale=1.2)
                    frame.text(key, 54, first, 22, GOLD, align="left")
                    frame.text(SPELLS[spell].title, 64 + frame.atlas.width(key, 22), first, 20, align="left")
                    frame.text(SPELLS[spell].does, 54, second, 15, MUTED, align="left")
