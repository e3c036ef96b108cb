"""The large words in the middle of the room, and the card that shows a new school's spells."""

from collections.abc import Sequence
from typing import NamedTuple

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, eased, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import handler
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS
from triplebill.games.zombie_wizards.content.arena import GROUND, MIDDLE
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.reactions import Reaction
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.rules.events import (
    Lost,
    Offered,
    OrbBroken,
    RanOutOfTime,
    Reacted,
    SideFightBegan,
    SideFightWon,
    WaveArrived,
)
from triplebill.games.zombie_wizards.rules.outcome import clearing_bonus
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.book import draw_page
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS

DEFEATS = {
    Defeat.SLAIN: "You fell",
    Defeat.OVERRUN: "They reached your ground",
    Defeat.DONNY_FAINTED: "Donny fainted",
}
_BANNER_LASTS, _CARD_LASTS = seconds(2.2), seconds(7)
_APPEARS_OVER, _SLIDES_OVER = 8, 15
_HEADING_Y, _LINE_Y, _HEADING_DROPS_BY = GROUND - 44, GROUND - 88, 16
_CARD_SCHOOL = Rect(0, 6, 300, 72)
_CARD_SPELL_WIDTH = 270
_CARD_FIRST_LINE, _CARD_SECOND_LINE = 30, 58
_CARD_HIDDEN_BY, _CARD_BELOW_THE_DOORS = -90, 200
_BELOW_THE_PEDESTALS = 130


_NEW_PAGE, _NEW_PAGE_LASTS = Rect(WIDTH - 322, 656, 318, 60), seconds(4)
_NEW_PAGE_FOR_TWO = _NEW_PAGE._replace(x=8, y=8)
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
    colour: int = GOLD


class Banners:
    def __init__(self, people: Sequence[Controls], world: World) -> None:
        self._people = people
        self._banner = _Banner(DEFEATS[world.room.defeat], colour=RED) if world.room.defeat else None
        self._banner_age = _SLIDES_OVER
        self._card: School | None = None
        self._card_age = 0
        self._page: Reaction | None = None
        self._page_age = 0

    def free_wall(self, world: World) -> float | None:
        """The middle of what they leave free of the back wall, if they leave any."""
        if self._card:
            return None
        has_page = world.for_two and self._page and self._page_age < _NEW_PAGE_LASTS
        return (_NEW_PAGE_FOR_TWO.right + WIDTH) / 2 if has_page else MIDDLE

    def update(self) -> None:
        self._banner_age += 1
        self._card_age += 1
        self._page_age += 1
        if self._banner_age >= _BANNER_LASTS:
            self._banner = None
        if self._card_age >= _CARD_LASTS:
            self._card = None

    def draw(self, frame: Frame, world: World) -> None:
        # The card names the spell buttons, which cast something else once another school is chosen.
        if self._card and any(world.players[it.seat].inventory.school is self._card for it in self._people):
            out = 1 - eased(min(self._card_age, _CARD_LASTS - self._card_age) / _SLIDES_OVER)
            down = _CARD_HIDDEN_BY * out if world.room.scene is Scene.FIGHT else _CARD_BELOW_THE_DOORS
            self._draw_card(frame, self._card, down)
        if self._page and self._page_age < _NEW_PAGE_LASTS:
            self._draw_new_page(frame, self._page, for_two=world.for_two)
        if banner := self._banner:
            age = self._banner_age
            alpha = min(1, age / _APPEARS_OVER, (_BANNER_LASTS - age) / _SLIDES_OVER)
            down = _BELOW_THE_PEDESTALS if world.room.offers else 0
            y = down + _HEADING_Y - _HEADING_DROPS_BY * (1 - eased(age / _SLIDES_OVER))
            frame.text(banner.heading, MIDDLE, y, 48, banner.colour, alpha=alpha)
            frame.text(banner.line, MIDDLE, down + _LINE_Y, 24, alpha=alpha)

    @handler
    def _level_started(self, event: LevelStarted, world: World) -> None:
        self._show(_Banner(world.chamber.name, f"Level {event.level}"))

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
        self._show(_Banner("Choose your prize"))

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
    def _reacted(self, event: Reacted, world: World) -> None:
        if event.is_new:
            self._page, self._page_age = event.reaction, 0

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

    def _draw_new_page(self, frame: Frame, reaction: Reaction, *, for_two: bool) -> None:
        """So that it hides no play, it slides up over the score, or down the wall where two fill the HUD."""
        out = 1 - eased(min(self._page_age, _NEW_PAGE_LASTS - self._page_age) / _SLIDES_OVER)
        away = _CARD_HIDDEN_BY * out
        area = _NEW_PAGE_FOR_TWO.moved(0, away) if for_two else _NEW_PAGE.moved(0, -away)
        panel(frame, *area.grown(4))
        draw_page(frame, reaction, area, found=True)
        frame.text("New page!", area.right - 6, area.y + 12, 16, GOLD, align="right")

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
                    key = " / ".join(dict.fromkeys(filter(None, (it.label(button) for it in self._people))))
                    frame.sprite(f"icon-{spell}", 24, middle, scale=1.2)
                    frame.text(key, 54, first, 22, GOLD, align="left")
                    frame.text(SPELLS[spell].title, 64 + frame.atlas.width(key, 22), first, 20, align="left")
                    frame.text(SPELLS[spell].does, 54, second, 15, MUTED, align="left")
