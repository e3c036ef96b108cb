"""The cheap way through: run past everyone, do only what the locks force, and hammer the boss."""

from triplebill.engine.space.geometry import Point, clamp, direction
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.bots import targeting
from triplebill.games.post_office.bots.bot import Bot, Intent
from triplebill.games.post_office.bots.seen import Me, Observation, SeenNpc
from triplebill.games.post_office.bots.targeting import Attack
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.directions import Destination

_GRABS_WITHIN = 6
"""Steps."""
_CIRCLES_AT, _STRIKES_AT = tiles(2.9), tiles(1.5)
"""It has learnt to keep just out of shoving range until the shield is down."""


class Sprinter(Bot):
    _side = 1

    def _decide(self, now: Observation, seen: Observation) -> Intent:
        me, navigator = now.me, self._navigator
        grid = navigator.memory.grid
        enemies = targeting.enemies_in_sight(grid, me, seen, self._skill)
        forced = [npc for npc in enemies if _holds_the_way(npc, now.dots_lead_to)]
        if attack := self._best_of(list(targeting.attacks_on(grid, me, forced, seen, self._skill))):
            return self._close_in(me, attack)
        boss = next((npc for npc in enemies if npc.is_boss), None)
        errand = (
            None
            if boss and not boss.shielded
            else navigator.on_an_errand(now, _GRABS_WITHIN, supplies_only=True)
        )
        if boss:
            heading = errand.heading if errand else self._circle(me, boss)
            return Intent(heading, Attack(boss, Weapon.HAMMER, 0, 0, wildly=True))
        intent = self._follow(me, errand or navigator.onward(now, seen))
        nearest = min(enemies, key=me.distance_to, default=None)
        if nearest and not intent.attack:  # The hammer bats shots away, and clears a blocked doorway.
            return intent._replace(attack=Attack(nearest, Weapon.HAMMER, 0, 0, wildly=True))
        return intent

    def _circle(self, me: Me, boss: SeenNpc) -> Point | None:
        grid, gap = self._navigator.memory.grid, me.distance_to(boss)
        too_far = gap - (_CIRCLES_AT if boss.shielded else _STRIKES_AT)
        if too_far > tiles(0.5) and not grid.walkable(me.x, me.y, boss.x, boss.y, 13):
            return self._navigator.toward(me, boss.cell)
        heading = direction(me.bearing_to(boss) + self._side * (90 - clamp(2 * too_far, -60, 90)))
        if not grid.fits(me.x + heading[0] * 20, me.y + heading[1] * 20, 13):
            self._side = -self._side
        return heading


def _holds_the_way(npc: SeenNpc, destination: Destination | None) -> bool:
    if npc.is_boss:
        return False
    return destination is Destination.WAVE or (destination is Destination.KEYCARD and npc.carries)
