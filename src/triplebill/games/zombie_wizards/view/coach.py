"""Words over the back wall, clear of play: banners, lessons, hints, and the spells of a broken orb."""

from collections.abc import Sequence

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, eased, panel, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event, LevelCleared, LevelStarted
from triplebill.games.zombie_wizards.rules import events
from triplebill.games.zombie_wizards.rules.arena import GROUND, MIDDLE
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS, WEAPONS
from triplebill.games.zombie_wizards.rules.chambers import chamber
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS, spells_of
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view.palette import SCHOOL

MIRROR_HINTS = (
    (1, "Voodoo! Whatever you do to them comes back to you."),
    (3, "Their own bolts would hurt them far more than yours do."),
    (6, "Hold your fire. Stand just behind a mirror, and let them shoot."),
    (10, "Don't shoot! Put a mirror between you and the wizard who is aiming."),
)
"""By how many times the player has suffered backlash."""
NEWCOMERS = {
    2: "Ice wizards: a hit freezes you to the spot.",
    3: "Fire wizards: a hit goes on burning. Step out of a beam's line.",
    4: "Magic wizards jump about, and not all of them are real.",
    5: "Dark wizards. Think before you shoot.",
    6: "Fire and ice together. Do not get frozen in a beam.",
    7: "Earth wizards: keep off the red marks on the floor.",
    8: "Water wizards: dash to shed a fish, and find the gap in a wave.",
    9: "Every kind at once. The horned ones still use voodoo.",
    10: "His minions keep up his ward. When it falls, shoot past Donny.",
}
"""What each level brings."""
_DEFEATS = {"slain": "You fell", "overrun": "They reached your ground", "donny-fainted": "Donny fainted"}
_PHASES = {2: "He regenerates. Fire stops that.", 3: "He puts the lights out. Watch for red."}
_WEAPONS = {"scattergun": "Scattergun: five pellets", "crossbow": "Crossbow: goes through three"}
_BANNER, _CARD, _HINT = seconds(2.2), seconds(7), seconds(5)


class Coach:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._ticks = self._backlashes = 0
        self._done: set[str] = set()
        """What the player has been seen to do, and so needs no lesson in."""
        self._banner = "", "", GOLD, -_BANNER
        self._hint = "", -_HINT
        self._card = "", -_CARD

    def update(self, world: World, happened: Sequence[Event]) -> None:
        self._ticks += 1
        self._done.update(world.player.held)
        if abs(world.player.dx) > 2:
            self._done.add("move")
        for event in happened:
            self._note(world, event)

    def draw(self, frame: Frame, world: World) -> None:
        (school, gained_at), (hint, hinted_at) = self._card, self._hint
        fighting = world.room.scene == "fight"
        if self._ticks - gained_at < _CARD:
            age = self._ticks - gained_at
            with frame.shifted(0, -90 * (1 - eased(min(age, _CARD - age) / 15)) if fighting else 190):
                self._draw_card(frame, school)
        elif words := hint if self._ticks - hinted_at < _HINT else self._lesson(world):
            prompt(frame, words, MIDDLE, 30 if fighting and not world.room.boss else 630)
        heading, line, colour, shown_at = self._banner
        if (age := self._ticks - shown_at) < _BANNER:
            alpha = min(1, age / 8, (_BANNER - age) / 15)
            frame.text(heading, MIDDLE, GROUND - 92 - 30 * (1 - eased(age / 15)), 48, colour, alpha=alpha)
            frame.text(line, MIDDLE, GROUND - 140, 24, alpha=alpha)

    def _note(self, world: World, event: Event) -> None:
        match event:
            case LevelStarted(level=level):
                self._announce(chamber(level).name, f"Level {level}")
                if level in NEWCOMERS:
                    self._suggest(NEWCOMERS[level])
            case LevelCleared() if not world.room.boss:
                self._announce("Chamber cleared!")
            case events.Entered(room=room) if room != "cleared":
                self._banner, self._card = ("", "", GOLD, -_BANNER), ("", -_CARD)
            case events.PhaseBegan(phase=phase):
                self._suggest(_PHASES[phase])
            case events.Lost(reason=reason):
                self._announce(_DEFEATS[reason], colour=RED)
            case events.Backlash():
                self._backlashes += 1
                self._suggest([words for after, words in MIRROR_HINTS if self._backlashes >= after][-1])
            case events.OrbBroken(schools=schools, mana=mana):
                if schools:
                    self._card = schools[0], self._ticks
                if mana:
                    self._announce(f"+{mana} mana", " and ".join(schools[1:]).capitalize())
            case events.Collected(loot=weapon) if weapon in WEAPONS:
                self._suggest(f"{_WEAPONS[weapon]}. {self._keys('next-weapon')} changes weapon")

    def _announce(self, heading: str, line: str = "", colour: int = GOLD) -> None:
        self._banner = heading, line, colour, self._ticks

    def _suggest(self, words: str) -> None:
        self._hint = words, self._ticks

    def _keys(self, *actions: str) -> str:
        return f"[{self._controls.label(*actions) or 'Tap-its-icon'}]"

    def _lesson(self, world: World) -> str:
        """The first control that would help just now, and that the player has not yet used."""
        room, kit, player = world.room, world.kit, world.player
        fighting, first = room.scene == "fight", world.level == 1
        keys, hurt = self._keys, 2 * player.health <= player.most
        first_fight = first and fighting
        by_a_prize = room.scene in ("chest", "shrine") and room.loot and len(kit.route) < 3
        second_school = fighting and len(kit.learnt) == 2 and room.ticks < _HINT + seconds(8)
        lessons = (
            ("move", first_fight, f"{keys('up', 'left', 'down', 'right')} or the arrows to move"),
            ("fire", first_fight, f"Hold {keys('fire')} to fire"),
            ("potion", kit.potions and hurt, f"{keys('potion')} drinks a potion"),
            ("", room.orb and (first or not fighting), "Shoot the orb from below to take its magic"),
            ("dash", first_fight and room.fallen > 1, f"{keys('dash')} dashes through danger"),
            ("shield", first_fight and kit.charges and room.fallen > 4, f"{keys('shield')} raises a shield"),
            ("", first and room.scene == "cleared", "Walk up through either door"),
            ("", by_a_prize, f"Walk up to the {room.scene}"),
            ("next-school", second_school, f"{keys('previous-school', 'next-school')} change school"),
        )
        return next((words for action, due, words in lessons if due and action not in self._done), "")

    def _draw_card(self, frame: Frame, school: str) -> None:
        spells = spells_of(school)
        width = 300 + 270 * len(spells)
        left = MIDDLE - width / 2
        panel(frame, left, 6, width, 72)
        frame.text(f"{school.upper()} MAGIC", left + 150, 30, 24, SCHOOL[school])
        frame.text(SCHOOLS[school].twist, left + 150, 58, 15, MUTED)
        for place, name in enumerate(spells):
            x = left + 324 + 270 * place
            frame.sprite(f"icon-{name}", x, 42, scale=1.2)
            key = self._controls.label(f"spell-{place + 1}")
            frame.text(key, x + 30, 30, 22, GOLD, align="left")
            frame.text(SPELLS[name].title, x + 40 + frame.atlas.width(key, 22), 30, 20, align="left")
            frame.text(SPELLS[name].does, x + 30, 58, 15, MUTED, align="left")
