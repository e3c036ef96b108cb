"""The strip below the floor: health, mana, kit, spells and score."""

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, RED, WELL, approach, bar, panel
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS
from triplebill.games.zombie_wizards.rules.chambers import LAST_LEVEL
from triplebill.games.zombie_wizards.rules.hero import DASH_EVERY, schools_held, spells_in_hand
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.sight import hud_shows
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view.palette import MANA, NIGHT, SCHOOL

TOP = 658
_SLOT = 50


class Hud:
    def __init__(self, controls: Controls, world: World) -> None:
        self._controls = controls
        self._health: float = world.player.health
        self._score: float = world.score

    def update(self, world: World) -> None:
        self._health = approach(self._health, world.player.health, 0.3)
        self._score = approach(self._score, world.score, 5)

    def draw(self, frame: Frame, world: World) -> None:
        frame.box(0, TOP + 20, WIDTH, HEIGHT - TOP, NIGHT)
        panel(frame, 2, TOP, WIDTH - 4, HEIGHT - TOP + 14)
        if not hud_shows(world):
            frame.sprite("icon-blindness", WIDTH / 2 - 64, TOP + 32)
            frame.text("Blinded!", WIDTH / 2 - 36, TOP + 32, 26, MUTED, align="left")
            return
        with frame.shifted(0, TOP + 7):
            self._draw_meters(frame, world)
            self._draw_kit(frame, world)
            self._draw_magic(frame, world)
            frame.text(f"{round(self._score):,}", WIDTH - 20, 14, 24, GOLD, align="right")
            frame.text(f"Level {world.level} of {LAST_LEVEL}", WIDTH - 20, 40, 16, MUTED, align="right")

    def _draw_meters(self, frame: Frame, world: World) -> None:
        player = world.player
        frame.sprite("donny-face", 38, 27, scale=1.25)
        bar(frame, 76, 3, 220, 20, player.health / player.most, RED, self._health / player.most)
        frame.text(f"{-(-player.health // THIRDS)} / {player.most // THIRDS}", 186, 13, 16)
        if player.shield:
            frame.text(f"+{-(-player.shield // THIRDS)}", 290, 13, 16, BLUE, align="right")
        bar(frame, 76, 32, 220, 15, player.mana / world.kit.most_mana, MANA)
        frame.text(f"{int(player.mana)} mana", 186, 40, 14)

    def _draw_kit(self, frame: Frame, world: World) -> None:
        kit = world.kit
        self._slot(frame, 314, "icon-dash", "dash", waiting=world.player.winded / DASH_EVERY)
        self._slot(frame, 370, "charge", "shield", str(kit.charges), waiting=not kit.charges)
        self._slot(frame, 426, "potion", "potion", str(kit.potions), waiting=not kit.potions)
        self._slot(frame, 482, f"weapon-{kit.weapon}", "next-weapon" if len(kit.weapons) > 1 else "")

    def _draw_magic(self, frame: Frame, world: World) -> None:
        kit, player, spells = world.kit, world.player, spells_in_hand(world.kit)
        for place in range(3):
            x = 566 + 56 * place
            if place >= len(spells):
                frame.box(x, 0, _SLOT, _SLOT, INK, alpha=0.4, radius=9)
                continue
            spell = SPELLS[spells[place]]
            resting = player.recovering.get(spells[place], 0) / seconds(spell.recovery)
            waiting = max(resting, 1 - player.mana / spell.mana)
            self._slot(frame, x, f"icon-{spells[place]}", f"spell-{place + 1}", str(spell.mana), waiting)
        held = schools_held(kit)
        frame.text(kit.school.upper(), 796, 15, 22, SCHOOL[kit.school])
        if len(held) > 1:
            frame.text(
                self._controls.label("previous-school", "next-school").replace(" ", " / "), 796, 40, 14, MUTED
            )
        for place, school in enumerate(SCHOOLS):
            x = 876 + 38 * place
            if school == kit.school:
                frame.box(x - 18, 0, 36, _SLOT, SCHOOL[school], radius=9, edge=3)
            frame.sprite(f"emblem-{school}", x, 19, fill=None if school in held else WELL)
            if school in held:
                frame.hotspot(x - 19, -20, 38, _SLOT + 30, f"school-{school}")
                frame.text(self._controls.label(f"school-{school}"), x, 39, 14, MUTED)

    def _slot(
        self, frame: Frame, x: float, icon: str, action: str, count: str = "", waiting: float = 0
    ) -> None:
        """A shadow rises over it for the share of its wait that is left."""
        frame.hotspot(x - 3, -20, _SLOT + 6, _SLOT + 30, action)
        frame.box(x, 0, _SLOT, _SLOT, WELL, radius=9)
        frame.sprite(icon, x + _SLOT / 2, _SLOT / 2, scale=1 if icon.startswith(("icon", "weapon")) else 1.25)
        if waiting > 0:
            frame.box(x, _SLOT * (1 - waiting), _SLOT, _SLOT * waiting, INK, alpha=0.65)
        frame.text(self._controls.label(action) if action else "", x + 3, 8, 14, GOLD, align="left")
        frame.text(count, x + _SLOT - 2, 42, 14, WHITE, align="right")
