"""A player's turn: turning, walking, changing weapon and attacking."""

from triplebill.engine.sim.actions import AIM_STEPS_PER_DEGREE, Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, ahead, bearing, capped, direction, turn_toward
from triplebill.engine.space.grid import FEET, TILE
from triplebill.games.post_office.content.actions import COMPASS, Action
from triplebill.games.post_office.content.bodies import Melee
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.weapons import WEAPONS, GunSpec, MeleeSpec, Weapon
from triplebill.games.post_office.rules.aiming import bent_toward_enemy
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.breakage import bump
from triplebill.games.post_office.rules.doors import rattle, unlock
from triplebill.games.post_office.rules.enemies.dogs import dodge_bullet
from triplebill.games.post_office.rules.events import Clicked, Switched
from triplebill.games.post_office.rules.mechanics.searchlights import draw_searchlights
from triplebill.games.post_office.rules.melee import hammer_is_away, swing
from triplebill.games.post_office.rules.movement import knock_back, walk
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.state import Player, World

_SLOWEST_TURN, _FASTEST_TURN, _TURN_GAIN = 0.8, 4.6, 0.3
"""Degrees a tick. A tap aims finely, and a hold turns fast."""
_WALKING_TURN = 15
_AIM_ASSIST = 8
"""Degrees by which an assisted shot bends toward an enemy."""
_WIDE_AIM_ASSIST = 23
"""For one of two players who aims by walking: half a keyboard can face only eight ways."""
_SHOTS_TO_FULL_SPREAD = 10
_CLICK = seconds(0.25)
_FLASH = seconds(0.6)
_TOUCHING = 6
"""Pixels from the edge of the body."""
_FIRST_CLASS_GAIN = 0.08
"""The share of their speed that each step of the multiplier adds."""
_EXPRESS_KICK = 8


def control(world: World, player: Player, actions: Actions) -> None:
    player.safe = max(0, player.safe - 1)
    player.flash = max(0, player.flash - 1)
    player.reloading = max(0, player.reloading - 1)
    firing, strafing = Action.FIRE in actions.held, Action.STRAFE in actions.held
    sideways, compass = actions.axis(Action.LEFT, Action.RIGHT), actions.heading(*COMPASS)
    _turn(player, actions.aim, 0 if strafing else sideways, (0, 0) if firing or strafing else compass)
    _walk(world, player, actions.axis(Action.BACK, Action.FORWARD), sideways if strafing else 0, compass)
    if pressed := actions.held - player.held:
        _change_weapon(world, player, pressed)
    if not firing:
        player.heat = 0
    elif not player.reloading and player.stuck is not Stuck.FALLEN:
        assist = _WIDE_AIM_ASSIST if world.for_two and actions.aim is None else _AIM_ASSIST
        _attack(world, player, assist if actions.assisted else 0)


def take_in_hand(world: World, player: Player, weapon: Weapon) -> None:
    if weapon == player.weapon:
        return
    if (
        Perk.QUICK_DRAW in player.perks
    ):  # Each weapon keeps its own wait, so none fires faster than it should.
        now = world.floor.tally.ticks
        player.ready_at[player.weapon] = now + player.reloading
        player.reloading = max(0, player.ready_at.pop(weapon, 0) - now)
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
    if Perk.FIRST_CLASS in player.perks:
        speed *= 1 + _FIRST_CLASS_GAIN * (player.multiplier - 1)
    player.stride = dx * speed, dy * speed
    walk(world, player, *player.stride)
    if dx or dy:
        _feel_ahead(world, player, bearing(dx, dy))


def _feel_ahead(world: World, player: Player, way: float) -> None:
    """Unlocks a door that they are coming to, and works whatever they have just walked into."""
    grid, reach = world.floor.grid, player.spec.radius + TILE
    hit = grid.cast(player.x, player.y, *ahead(0, 0, way, reach), FEET)
    if hit:
        unlock(world, hit[1])
    touched = (
        hit[1] if hit and hit[0] * reach <= player.spec.radius + _TOUCHING and grid.stops(*hit[1]) else None
    )
    if touched and touched != player.bumping:
        rattle(world, player, touched)
        bump(world, touched, Blow(player.unarmed, Melee.SHOVE, 0, way, 0, Force.OTHER))
    player.bumping = touched


def _change_weapon(world: World, player: Player, pressed: frozenset[str]) -> None:
    held = [weapon for weapon in WEAPONS if weapon in player.weapons]
    for weapon in held:
        if WEAPONS[weapon].action in pressed:
            take_in_hand(world, player, weapon)
    if step := (Action.NEXT_WEAPON in pressed) - (Action.PREVIOUS_WEAPON in pressed):
        take_in_hand(world, player, held[(held.index(player.weapon) + step) % len(held)])


def _attack(world: World, player: Player, assist: float) -> None:
    spec = WEAPONS[player.weapon]
    if isinstance(spec, MeleeSpec):
        if not hammer_is_away(world, player):
            player.reloading = spec.reload
            swing(world, player, spec)
    elif player.ammo[player.weapon]:
        aim = bent_toward_enemy(world, player, player.angle, assist, spec.reach) if assist else player.angle
        _shoot(world, player, spec, aim)
    else:
        world.emit(Clicked(player.seat, player.weapon))
        take_in_hand(world, player, _best_loaded(player))
        player.reloading = _CLICK


def _shoot(world: World, player: Player, gun: GunSpec, angle: float) -> None:
    if gun.pellets == 1:
        angle += world.rng.within(gun.spread * min(1, player.heat / _SHOTS_TO_FULL_SPREAD))
    player.ammo[player.weapon] -= 1
    player.heat, player.reloading, player.flash = player.heat + 1, gun.reload, _FLASH
    world.floor.tally.pulls += 1
    fire(world, player, player.weapon, angle % 360, pull=world.floor.tally.pulls)
    draw_searchlights(world, player)
    if gun.pellets == 1:
        dodge_bullet(world, player, angle)
    elif Perk.EXPRESS in player.perks:
        knock_back(player, angle + 180, _EXPRESS_KICK)


def _best_loaded(player: Player) -> Weapon:
    loaded = [weapon for weapon in player.weapons if player.ammo.get(weapon) and WEAPONS[weapon].auto_switch]
    return max(loaded, key=lambda weapon: WEAPONS[weapon].category, default=Weapon.HAMMER)
