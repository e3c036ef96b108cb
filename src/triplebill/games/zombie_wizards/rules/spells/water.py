"""Water, and what lives in it."""

from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import BACK_ROW, FRONT, LEFT, MIDDLE, RIGHT, per_second
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.world import Body, Missile, World
from triplebill.games.zombie_wizards.rules.zones import CLINGING, open_zone

GAP = 170
_THROWN = Missile("fish", per_second(560), radius=14, effects=(CLINGING,), twist="flops")
_LOBBED = Missile("fish", per_second(300), radius=12, effects=(CLINGING,), twist="flops")
_WAVE_FROM = 250


def attack(world: World, caster: Body) -> None:
    fish = throw(world, caster, _THROWN if caster.friendly else _LOBBED, lands=True)
    if caster.friendly:  # A miss lands in the path of the wizard whom it came nearest.
        nearest = min(world.room.foes(), key=lambda foe: abs(foe.x - caster.x), default=None)
        fish.reach = caster.y - (nearest.y if nearest else BACK_ROW)


def hydrate(world: World, caster: Body) -> None:
    if caster.friendly:
        tide = open_zone(world, caster, "tide", (MIDDLE, FRONT), (RIGHT - LEFT + 60, 60), life=1)
        tide.dy = -per_second(520)
        return
    gap = clamp(world.player.x + world.chance.within(300), LEFT + GAP, RIGHT - GAP)
    for start, end in ((LEFT - 30, gap - GAP / 2), (gap + GAP / 2, RIGHT + 30)):
        place, size = ((start + end) / 2, _WAVE_FROM), (end - start, 36)
        wave = open_zone(world, caster, "wave", place, size, life=1.9, warning=0.7)
        wave.dy = per_second(215)
