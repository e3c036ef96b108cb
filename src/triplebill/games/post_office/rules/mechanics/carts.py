"""Mail carts: a blow sends one rolling, and it bowls over whoever is in its way."""

from collections.abc import Sequence

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, direction
from triplebill.engine.space.grid import FEET, TILE, cell_at, centre, tiles
from triplebill.games.post_office.content.bodies import WIDEST_HIT
from triplebill.games.post_office.content.devices import CART_RADIUS, DEVICES, Device
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.rules.aiming import bent_toward_enemy
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.arena import in_the_arena
from triplebill.games.post_office.rules.breakage import strike
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.doors import open_door
from triplebill.games.post_office.rules.events import CartCrashed, DeviceStruck, Restocked
from triplebill.games.post_office.rules.footing import get_stuck
from triplebill.games.post_office.rules.screen import near_the_screen
from triplebill.games.post_office.rules.state import Body, Boss, Cart, Place, World, middle_of

HARMLESS_BELOW = 3
"""Pixels a tick."""
_SHOVED_SPEED = 9
_SPEED_KEPT, _KEPT_AFTER_A_BODY, _KEPT_AFTER_A_CRASH = 0.985, 0.85, 0.25
_STOPS_BELOW = 0.4
_KNOCKBACK = 11
_STEERS, _STEERS_WITHIN = 14, tiles(11)
"""Degrees by which a player's shove bends toward an enemy, and how far off one counts."""
_NUDGE = 2.5
_MOST_AT_ONCE = 40
_GOES_HOME_AFTER = seconds(5)


def shove_cart(world: World, cart: Cart, blow: Blow) -> None:
    """One that is already at full tilt keeps its course, so that five pellets are one shove."""
    if cart.speed > _SHOVED_SPEED * _KEPT_AFTER_A_BODY:
        return
    cart.angle = blow.angle % 360
    if blow.by_player:
        cart.angle = bent_toward_enemy(world, cart, cart.angle, _STEERS, _STEERS_WITHIN)
    cart.speed, cart.pushed_by, cart.struck = _SHOVED_SPEED, blow.attacker, ()
    world.emit(DeviceStruck(cart.x, cart.y, Device.MAIL_CART, cart.angle))


def roll_carts(world: World, awake: Sequence[Body]) -> None:
    carts = world.floor.carts
    if not carts:
        return
    for cart in [each for each in carts if each.speed][:_MOST_AT_ONCE]:
        _roll(world, cart)
    for body in awake:
        for cart in world.carts_near(body, CART_RADIUS + body.spec.radius):
            _nudge(world, cart, body)
    for cart in filter(near_the_screen(world.middle, 0), carts):
        if not cart.speed and (cart.x, cart.y) != centre(cart.home):
            _go_home(world, cart)


def _roll(world: World, cart: Cart) -> None:
    grid, (across, down) = world.floor.grid, direction(cart.angle)
    blow = Blow(
        cart.pushed_by,
        Device.MAIL_CART,
        DEVICES[Device.MAIL_CART].damage,
        cart.angle,
        _KNOCKBACK,
        Force.OTHER,
    )
    reach = cart.speed + CART_RADIUS
    if (in_front := cell_at(*ahead(cart.x, cart.y, cart.angle, TILE))) in world.plan.doors:
        open_door(world, in_front)
    hit = grid.cast(cart.x, cart.y, across * reach, down * reach, FEET)
    if hit and cart.speed >= HARMLESS_BELOW:
        strike(world, hit[1], blow)
    if hit and grid.stops(*hit[1]):
        _crash(world, cart)
        return
    cart.x, cart.y = grid.slide(cart.x, cart.y, CART_RADIUS, across * cart.speed, down * cart.speed)
    cart.idle, cart.speed = 0, cart.speed * _SPEED_KEPT if cart.speed > _STOPS_BELOW else 0
    if cart.speed >= HARMLESS_BELOW:
        _bowl(world, cart, blow)


def _bowl(world: World, cart: Cart, blow: Blow) -> None:
    for body in world.bodies_near(cart, CART_RADIUS + WIDEST_HIT):
        touching = cart.distance_to(body) < CART_RADIUS + body.spec.hit_radius and _is_ahead(cart, body)
        if touching and body.id not in cart.struck and not body.spec.flies:
            cart.struck += (body.id,)
            if hurt(world, body, blow):
                get_stuck(world, body, Stuck.FALLEN)
            if isinstance(body, Boss) or not body.spec.speed:
                _crash(world, cart)
                return
            cart.speed *= _KEPT_AFTER_A_BODY
    for other in world.carts_near(cart, 2 * CART_RADIUS):
        if not other.speed and _is_ahead(cart, other):
            shove_cart(world, other, blow)
            _crash(world, cart)


def _is_ahead(cart: Cart, thing: Place) -> bool:
    across, down = direction(cart.angle)
    return (thing.x - cart.x) * across + (thing.y - cart.y) * down > 0


def _crash(world: World, cart: Cart) -> None:
    if cart.speed >= HARMLESS_BELOW:
        world.emit(CartCrashed(cart.x, cart.y, cart.speed))
        cart.angle, cart.speed = (cart.angle + 180) % 360, cart.speed * _KEPT_AFTER_A_CRASH
    else:
        cart.speed = 0


def _nudge(world: World, cart: Cart, body: Body) -> None:
    """Whoever walks into a cart wheels it along. It never stops anyone."""
    touching = cart.distance_to(body) < CART_RADIUS + body.spec.radius
    if touching and cart.speed < HARMLESS_BELOW and not body.spec.flies:
        step = ahead(0, 0, body.bearing_to(cart), _NUDGE)
        cart.x, cart.y = world.floor.grid.slide(cart.x, cart.y, CART_RADIUS, *step)
        cart.idle = 0


def _go_home(world: World, cart: Cart) -> None:
    home = middle_of(cart.home)
    if in_the_arena(world, home):
        cart.idle += 1
        if cart.idle >= _GOES_HOME_AFTER:
            cart.x, cart.y, cart.idle = home.x, home.y, 0
            world.emit(Restocked(cart.x, cart.y))
