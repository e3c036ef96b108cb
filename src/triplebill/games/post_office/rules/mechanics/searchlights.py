"""The helicopter's searchlight sweeps its route, drifts toward gunfire, and strafes whoever it holds."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import capped
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.devices import (
    DEVICES,
    SEARCHLIGHT_LOCKS_IN,
    SEARCHLIGHT_RADIUS,
    Device,
)
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import Spotted, Strafed
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.state import (
    SCENERY,
    Body,
    Innocent,
    Place,
    Player,
    Searchlight,
    World,
    place_of,
)

STRAFES_FOR = seconds(0.6)
_BURST_EVERY = seconds(0.2)
_RESTS_FOR = seconds(2)
"""It goes back to its route, and sees nobody."""
_SWEEPING, _DRIFTING, _FOLLOWING = 1.7, 2.3, 1.5
"""Pixels a tick. Walking gets out of it, and standing to fire does not."""
_HEARS_WITHIN, _DRIFTS_FOR = tiles(9), seconds(3)
_LEASH = tiles(12)
"""From the nearest corner of its route."""
_KNOCKBACK = 3


def draw_searchlights(world: World, player: Player) -> None:
    for light in world.floor.searchlights:
        corners = (Place(*corner) for corner in world.plan.routes[light.route])
        if light.distance_to(player) < _HEARS_WITHIN and min(map(player.distance_to, corners)) < _LEASH:
            light.lure, light.lure_for = place_of(player), _DRIFTS_FOR


def sweep_searchlights(world: World) -> None:
    for light in world.floor.searchlights:
        light.lure_for = max(0, light.lure_for - 1)
        light.resting = max(0, light.resting - 1)
        if light.strafing:
            _strafe(world, light)
        elif not light.resting and on_screen(world.middle, light) and (lit := _lit(world, light)):
            _hold(world, light, min(lit, key=light.distance_to))
        else:
            light.held = 0
            _wander(world, light)


def _lit(world: World, light: Searchlight) -> list[Body]:
    """The pilot knows the staff when he sees them."""
    near = world.bodies_near(light, SEARCHLIGHT_RADIUS)
    return [
        body
        for body in near
        if light.distance_to(body) < SEARCHLIGHT_RADIUS and not isinstance(body, Innocent)
    ]


def _hold(world: World, light: Searchlight, body: Body) -> None:
    if not light.held:
        world.emit(Spotted(light.x, light.y))
    light.held += 1
    _move(light, body, _FOLLOWING)
    if light.held >= SEARCHLIGHT_LOCKS_IN:
        light.held, light.strafing = 0, STRAFES_FOR


def _strafe(world: World, light: Searchlight) -> None:
    if light.strafing % _BURST_EVERY == 0:
        world.emit(Strafed(light.x, light.y))
        damage = DEVICES[Device.SEARCHLIGHT].damage
        for body in _lit(world, light):
            hurt(
                world,
                body,
                Blow(SCENERY, Device.SEARCHLIGHT, damage, light.bearing_to(body), _KNOCKBACK, Force.OTHER),
            )
    light.strafing -= 1
    if not light.strafing:
        light.resting, light.lure_for = _RESTS_FOR, 0


def _wander(world: World, light: Searchlight) -> None:
    if light.lure and light.lure_for and not light.resting:
        _move(light, light.lure, _DRIFTING)
        return
    route = world.plan.routes[light.route]
    _move(light, corner := Place(*route[light.corner]), _SWEEPING)
    if light.distance_to(corner) < 1:
        light.corner = (light.corner + 1) % len(route)


def _move(light: Searchlight, to: Place, speed: float) -> None:
    dx, dy = capped(to.x - light.x, to.y - light.y, speed)
    light.x, light.y = light.x + dx, light.y + dy
