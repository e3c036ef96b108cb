"""The cards that slide in to show a new school's spells, or a new page of the spell book."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, SMALLEST_TEXT, eased, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import handler
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.content.reactions import REACTIONS, Reaction
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.rules.events import OrbBroken, Reacted
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.book import PAGE_WORDS_FROM, draw_recipe
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS

_SCHOOL_LASTS, _SCHOOL_IS_READ_IN, _PAGE_LASTS = seconds(7), seconds(5), seconds(4)
_SLIDES_OVER, _HIDDEN_BY = 15, -90
_SCHOOL, _SPELL_WIDTH = Rect(0, 6, 300, 72), 270
_FIRST_LINE, _SECOND_LINE = 30, 58
_BELOW_THE_DOORS = 200
_PAGE_OVER_THE_SCORE = Rect(WIDTH - 322, 656, 318, 60)
_PAGE_ON_THE_WALL = _PAGE_OVER_THE_SCORE._replace(x=8, y=8)


class Cards:
    def __init__(self, people: Sequence[Controls]) -> None:
        self._people = people
        self._school: School | None = None
        self._page: Reaction | None = None
        self._school_age = self._page_age = 0

    def leave_room(self) -> None:
        """A school's card that there was no time to read begins again in the next fight."""
        if self._school_age >= _SCHOOL_IS_READ_IN:
            self._school = None
        self._school_age, self._page = 0, None

    def update(self, world: World) -> None:
        self._school_age += _has_room_for_a_school(world)
        self._page_age += 1
        if self._school_age >= _SCHOOL_LASTS:
            self._school = None
        if self._page_age >= _PAGE_LASTS:
            self._page = None

    def free_wall(self, world: World) -> float | None:
        """The middle of what they leave free of the back wall, if they leave any."""
        if self._school:
            return None
        return (_PAGE_ON_THE_WALL.right + WIDTH) / 2 if self._page and self._hangs_pages(world) else MIDDLE

    def draw(self, frame: Frame, world: World) -> None:
        if self._school and _has_room_for_a_school(world):
            is_fight = world.room.scene is Scene.FIGHT
            down = _slid(self._school_age, _SCHOOL_LASTS) if is_fight else _BELOW_THE_DOORS
            self._draw_school(frame, world, self._school, down)
        if self._page:
            away, hangs = _slid(self._page_age, _PAGE_LASTS), self._hangs_pages(world)
            area = _PAGE_ON_THE_WALL.moved(0, away) if hangs else _PAGE_OVER_THE_SCORE.moved(0, -away)
            _draw_page(frame, self._page, area)

    @handler
    def _reacted(self, event: Reacted, world: World) -> None:
        if event.is_new:
            self._page, self._page_age = event.reaction, 0

    @handler
    def _orb_broken(self, event: OrbBroken, world: World) -> None:
        if event.schools:
            self._school, self._school_age = event.schools[0], 0

    def _hangs_pages(self, world: World) -> bool:
        """A page hides no play over the score, but two players fill the HUD and a phone takes it apart."""
        return world.for_two or any(it.kind == "touch" for it in self._people)

    def _draw_school(self, frame: Frame, world: World, school: School, down: float) -> None:
        """Its buttons cast something else once another school is chosen, so it dims them and says so."""
        is_chosen = any(world.players[it.seat].inventory.school is school for it in self._people)
        spec, spells = SCHOOLS[school], spells_of(school)
        card = _SCHOOL._replace(width=_SCHOOL.width + _SPELL_WIDTH * len(spells))
        with frame.shifted(MIDDLE - card.width / 2, down):
            panel(frame, *card)
            x, middle = _SCHOOL.centre
            frame.text(f"New school: {spec.title}", x, _FIRST_LINE, 24, SCHOOL_COLOURS[school])
            frame.text(spec.twist if is_chosen else "choose it to cast these", x, _SECOND_LINE, 15, MUTED)
            for place, (spell, button) in enumerate(zip(spells, SPELL_BUTTONS, strict=False)):
                with frame.shifted(_SCHOOL.right + _SPELL_WIDTH * place, 0):
                    key = " / ".join(dict.fromkeys(filter(None, (it.label(button) for it in self._people))))
                    frame.sprite(f"icon-{spell}", 24, middle, scale=1.2)
                    frame.text(key, 54, _FIRST_LINE, 20, GOLD if is_chosen else MUTED, align="left")
                    after_key = 64 + frame.atlas.width(key, 20)
                    frame.text(SPELLS[spell].title, after_key, _FIRST_LINE, 20, align="left")
                    frame.text(SPELLS[spell].does, 54, _SECOND_LINE, 15, MUTED, align="left")


def _has_room_for_a_school(world: World) -> bool:
    """Its card would hide a side room's pedestals."""
    room = world.room
    return room.scene is Scene.FIGHT or (room.scene is Scene.CLEARED and not room.side_room)


def _slid(age: int, lasts: int) -> float:
    return _HIDDEN_BY * (1 - eased(min(age, lasts - age) / _SLIDES_OVER))


def _draw_page(frame: Frame, reaction: Reaction, area: Rect) -> None:
    spec, x, y = REACTIONS[reaction], area.x + PAGE_WORDS_FROM, area.centre[1]
    panel(frame, *area.grown(4))
    draw_recipe(frame, spec, area, found=True)
    frame.text(f"New page: {spec.title}", x, y - 12, 18, GOLD, align="left")
    frame.text(spec.does, x, y + 14, SMALLEST_TEXT, align="left")
