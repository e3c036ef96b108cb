"""A player's turn: turning, walking, changing weapon and attacking."""

from triplebill.engine.sim.actions import AIM_STEPS_PER_DEGREE, Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, bearing, capped, direction, turn_between, turn_toward
from triplebill.engine.space.grid import SHOTS
from triplebill.games.post_office.content.actions import COMPASS, Action
from triplebill.games.post_office.content.weapons import WEAPONS, GunSpec, MeleeSpec, Weapon
from triplebill.games.post_office.rules.events import Clicked, Switched
from triplebill.games.post_office.rules.melee import swing
from triplebill.games.post_office.rules.movement import step_by
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.state import Player, World

_SLOWEST_TURN, _FASTEST_TURN, _TURN_GAIN = 0.8, 4.6, 0.3
"""Degrees a tick. A tap aims finely, and a hold turns fast."""
_WALKING_TURN = 15
_AIM_ASSIST = 8
"""Degrees by which an assisted shot bends toward an enemy."""
_SHOTS_TO_FULL_SPREAD = 10
_CLICK = seconds(0.25)


def control(world: World, player: Player, actions: Actions) -> None:
    player.safe = max(0, player.safe - 1)
    player.reloading = max(0, player.reloading - 1)
    firing, strafing = Action.FIRE in actions.held, Action.STRAFE in actions.held
    sideways, compass = actions.axis(Action.LEFT, Action.RIGHT), actions.heading(*COMPASS)
    _turn(player, actions.aim, 0 if strafing else sideways, (0, 0) if firing or strafing else compass)
    _walk(world, player, actions.axis(Action.BACK, Action.FORWARD), sideways if strafing else 0, compass)
    if pressed := actions.held - player.held:
        _change_weapon(world, player, pressed)
    if not firing:
        player.heat = 0
    elif not player.reloading:
        _attack(world, player, assisted=actions.assisted)


def take_in_hand(world: World, player: Player, weapon: Weapon) -> None:
    if weapon != player.weapon:
        player.weapon, player.heat = weapon, 0
        world.emit(Switched(player.seat, weapon))


def _turn(player: Player, aim: int | None, way: int, walking: Point) -> None:
    """By the aim, or else the `way` of the turn keys, or else to face the way that they are `walking`."""
    player.turning = player.turning + way if player.turning * way > 0 else way
    if aim is not None:
        player.angle = aim / AIM_STEPS_PER_DEGREE % 360
    elif way:
        rate = min(_FASTEST_TURN, _SLOWEST_TURN + _TURN_GAIN * (abs(player.turning) - 1))
        player.angle = (player.angle + way * rate) % 360
    elif any(walking):
        player.angle = turn_toward(player.angle, bearing(*walking), _WALKING_TURN)


def _walk(world: World, player: Player, forward: int, sideways: int, compass: Point) -> None:
    (across, down), (east, south), speed = direction(player.angle), compass, player.spec.speed
    dx, dy = capped(east + across * forward - down * sideways, south + down * forward + across * sideways)
    step_by(world, player, dx * speed, dy * speed)


def _change_weapon(world: World, player: Player, pressed: frozenset[str]) -> None:
    held = [weapon for weapon in WEAPONS if weapon in player.weapons]
    for weapon in held:
        if WEAPONS[weapon].action in pressed:
            take_in_hand(world, player, weapon)
    if step := (Action.NEXT_WEAPON in pressed) - (Action.PREVIOUS_WEAPON in pressed):
        take_in_hand(world, player, held[(held.index(player.weapon) + step) % len(held)])


def _attack(world: World, player: Player, *, assisted: bool) -> None:
    spec = WEAPONS[player.weapon]
    player.reloading = spec.reload
    if isinstance(spec, MeleeSpec):
        swing(world, player, spec)
    elif player.ammo[player.weapon]:
        _shoot(world, player, spec, _assisted_aim(world, player, spec) if assisted else player.angle)
    else:
        world.emit(Clicked(player.seat, player.weapon))
        take_in_hand(world, player, _best_loaded(player))
        player.reloading = _CLICK


def _shoot(world: World, player: Player, gun: GunSpec, angle: float) -> None:
    if gun.pellets == 1:
        angle += world.rng.within(gun.spread * min(1, player.heat / _SHOTS_TO_FULL_SPREAD))
    player.ammo[player.weapon] -= 1
    player.heat += 1
    world.floor.tally.pulls += 1
    fire(world, player, player.weapon, angle % 360, pull=world.floor.tally.pulls)


def _best_loaded(player: Player) -> Weapon:
    loaded = [weapon for weapon in player.weapons if player.ammo.get(weapon) and WEAPONS[weapon].auto_switch]
    return max(loaded, key=lambda weapon: WEAPONS[weapon].category, default=Weapon.HAMMER)


def _assisted_aim(world: World, player: Player, gun: GunSpec) -> float:
    turns = [
        turn_between(player.angle, player.bearing_to(enemy))
        for enemy in world.floor.hostiles
        if player.distance_to(enemy) < gun.reach
        and world.floor.grid.clear(player.x, player.y, enemy.x, enemy.y, SHOTS)
    ]
    return player.angle + min((turn for turn in turns if abs(turn) <= _AIM_ASSIST), key=abs, default=0)
