"""Leaves ammunition, first aid and armour about a floor, in proportion to its army."""

from collections.abc import Mapping
from itertools import cycle

from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.bodies import BODIES, BodyKind
from triplebill.games.post_office.content.pickups import GivesAmmo, GivesGun, Pickup, pickup_that
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.levels.generator.army import danger_budget
from triplebill.games.post_office.levels.generator.draft import Draft
from triplebill.games.post_office.levels.generator.furniture import free_cells
from triplebill.games.post_office.levels.generator.rooms import Layout, Role
from triplebill.games.post_office.levels.things import ThingClass

_PERCENT_OF_THE_ARMY: Mapping[Weapon, int] = {
    Weapon.HANDGUN: 12,
    Weapon.SHOTGUN: 55,
    Weapon.MACHINE_GUN: 60,
    Weapon.ROCKET_LAUNCHER: 18,
}
"""How much of its health each gun's ammunition could take, if no shot missed. Soldiers drop bullets too."""
_FEWEST_PACKS, _MOST_PACKS = 3, 10
"""Of each gun's."""
_DANGER_TO_A_KIT = 10
_ARMOUR = 2
_LIFE_EVERY = 3
"""Floors."""


def add_supplies(draft: Draft, layout: Layout, number: int, rng: Rng) -> None:
    [start], [arena], [secret] = (layout.with_role(role) for role in (Role.START, Role.ARENA, Role.SECRET))
    guns = [gun for gun, spec in GUNS.items() if spec.found_on <= number]
    best_ammo = pickup_that(GivesAmmo(guns[-1]))
    draft.put(ThingClass.SECRET, secret.area.middle)
    wanted = [(start, pickup_that(GivesGun(gun))) for gun in guns if GUNS[gun].found_on == number]
    wanted += [(secret, Pickup.LIFE if number % _LIFE_EVERY == 0 else Pickup.FIRST_AID)]
    wanted += [(secret, Pickup.ARMOUR), (secret, best_ammo)]
    wanted += [(room, kind) for room in (arena, layout.card_room) for kind in (Pickup.FIRST_AID, best_ammo)]
    rooms = rng.shuffled(layout.with_role(Role.HALL, Role.SEALED, Role.SIDE_ROOM, Role.START))
    wanted += zip(cycle(rooms), _stock(number, guns), strict=False)
    for room, kind in wanted:
        draft.put(kind, rng.pick(free_cells(draft, room)))


def _stock(number: int, guns: list[Weapon]) -> list[Pickup]:
    danger = danger_budget(number)
    health = danger * BODIES[BodyKind.SOLDIER].health_on(number)
    stock = [Pickup.FIRST_AID] * (danger // _DANGER_TO_A_KIT) + [Pickup.ARMOUR] * _ARMOUR
    for gun in guns:
        spec = GUNS[gun]
        packs = health * _PERCENT_OF_THE_ARMY[gun] // (100 * spec.pack * spec.pellets * spec.damage)
        stock += [pickup_that(GivesAmmo(gun))] * min(max(packs, _FEWEST_PACKS), _MOST_PACKS)
    return stock
