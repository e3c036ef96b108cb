"""The panel along the bottom of the screen, and the boss's bar."""

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, PANEL, RED, WELL, approach, bar, eased
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.weapons import WEAPONS, Weapon
from triplebill.games.post_office.rules.world import FULL_ARMOUR, FULL_HEALTH, Player, World
from triplebill.games.post_office.view.camera import HUD_HEIGHT, VIEW_HEIGHT
from triplebill.games.post_office.view.looks import SHIELD

MAP_AREA = (1074, VIEW_HEIGHT + 10, 196, 78)
_GREYED = 0x6E668C
_BOX = 84, 72


class Hud:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._health: float = world.player.health
        self._armour: float = world.player.armour
        self._score: float = world.score
        self._boss_health = 1.0
        self._boss_shown = 0.0

    def update(self, world: World) -> None:
        player, boss = world.player, world.floor.boss
        self._health = approach(self._health, player.health, 0.4)
        self._armour = approach(self._armour, player.armour, 0.4)
        self._score = approach(self._score, world.score, 5)
        if boss:
            self._boss_health = approach(self._boss_health, boss.health / boss.full_health, 0.003)
        self._boss_shown = approach(self._boss_shown, in_boss_fight(world), 0.04)

    def draw(self, frame: Frame, world: World) -> None:
        player = world.player
        self._draw_boss_bar(frame, world)
        frame.box(0, VIEW_HEIGHT, WIDTH, HUD_HEIGHT, PANEL)
        frame.box(0, VIEW_HEIGHT, WIDTH, 3, INK)
        with frame.shifted(0, VIEW_HEIGHT):
            frame.box(12, 13, 76, 72, INK, radius=12)
            frame.text("FLOOR", 50, 29, 14, MUTED, outlined=False)
            frame.text(str(world.level), 50, 60, 38, GOLD, outlined=False)
            bar(frame, 104, 18, 250, 24, player.health / FULL_HEALTH, RED, self._health / FULL_HEALTH)
            frame.text(f"HEALTH {player.health}", 229, 30, 17)
            bar(frame, 104, 56, 250, 24, player.armour / FULL_ARMOUR, BLUE, self._armour / FULL_ARMOUR)
            frame.text(f"ARMOUR {player.armour}", 229, 68, 17)
            for weapon in WEAPONS.values():
                with frame.shifted(376 + weapon.category * (_BOX[0] + 8), 13):
                    self._draw_weapon(frame, player, weapon)
            frame.text("LIVES", 880, 26, 14, MUTED, outlined=False)
            frame.sprite("pickup-life", 866, 60)
            frame.text(str(player.lives), 900, 60, 28)
            frame.text("SCORE", 1058, 26, 14, MUTED, align="right", outlined=False)
            frame.text(f"{round(self._score):,}", 1058, 60, 28, GOLD, align="right")
        left, top, width, height = MAP_AREA
        frame.hotspot(*MAP_AREA, "map")
        frame.box(left - 3, top - 3, width + 6, min(height + 6, HEIGHT - top), INK, radius=5)

    def _draw_weapon(self, frame: Frame, player: Player, weapon: Weapon) -> None:
        width, height = _BOX
        in_hand, rounds = weapon.name == player.weapon, player.ammo.get(weapon.name, 0)
        frame.box(0, 0, width, height, 0x52467C if in_hand else WELL, radius=10)
        frame.box(0, 0, width, height, GOLD if in_hand else INK, radius=10, edge=4 if in_hand else 2)
        frame.hotspot(-4, -16, width + 8, height + 28, f"weapon-{weapon.category + 1}")
        key = self._context.controls.label(f"weapon-{weapon.category + 1}")
        frame.text(key, 9, 14, 14, GOLD if in_hand else MUTED, align="left", outlined=False)
        if weapon.name in player.weapons:
            empty = weapon.most and not rounds
            frame.sprite(f"icon-{weapon.name}", width / 2, 35, fill=_GREYED if empty else None)
            if rounds:
                frame.text(str(rounds), width - 8, height - 14, 18, WHITE, align="right")

    def _draw_boss_bar(self, frame: Frame, world: World) -> None:
        boss = world.floor.boss
        if not boss or not self._boss_shown:
            return
        character = BOSSES[boss.character]
        with frame.shifted(WIDTH / 2, -60 * (1 - eased(self._boss_shown))):
            colour = RED if boss.open else SHIELD
            bar(frame, -230, 12, 460, 16, boss.health / boss.full_health, colour, self._boss_health)
            frame.text(character.name, -244, 20, 22, align="right")
            state = ("Shield down: fire!", GOLD) if boss.open else (character.job, WHITE)
            frame.text(state[0], 244, 20, 18, state[1], align="left")


def in_boss_fight(world: World) -> bool:
    boss = world.floor.boss
    return boss is not None and boss.met and boss.distance_to(world.player) < WIDTH * 0.6
