"""The player: turning, walking, changing weapon and attacking."""

from triplebill.engine.sim.actions import AIM_STEPS_PER_DEGREE, Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, bearing, capped, direction, turn_between, turn_toward
from triplebill.engine.space.grid import SHOTS
from triplebill.games.post_office.rules.events import Clicked, Fired, Swatted, Switched
from triplebill.games.post_office.rules.harm import Blow, hurt
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.walking import step_by
from triplebill.games.post_office.rules.weapons import HAMMER, PROJECTILES, ROCKET_LAUNCHER, WEAPONS, Weapon
from triplebill.games.post_office.rules.world import Place, Player, World
from triplebill.games.post_office.rules.wreckage import strike

SPEED = 3.5
_SLOWEST_TURN, _FASTEST_TURN, _TURN_GAIN = 0.8, 4.6, 0.3
"""Degrees a tick. A tap aims finely, and a hold turns fast."""
_WALKING_TURN = 15
_AIM_ASSIST = 8
"""Degrees by which an assisted shot bends toward an enemy."""
_SHOTS_TO_FULL_SPREAD = 10
_CLICK = seconds(0.25)
_SWING = 65
"""Degrees to either side that the hammer covers."""


def control(world: World, actions: Actions) -> None:
    player = world.player
    player.safe = max(0, player.safe - 1)
    player.reloading = max(0, player.reloading - 1)
    _turn(player, actions)
    _walk(world, actions)
    _change_weapon(world, actions.held - player.held)
    if "fire" not in actions.held:
        player.heat = 0
    elif not player.reloading:
        _attack(world, WEAPONS[player.weapon], assisted=actions.assisted)


def take_in_hand(world: World, weapon: str) -> None:
    if weapon != world.player.weapon:
        world.player.weapon, world.player.heat = weapon, 0
        world.emit(Switched(weapon))


def _turn(player: Player, actions: Actions) -> None:
    way = 0 if "strafe" in actions.held else actions.axis("left", "right")
    player.turning = player.turning + way if player.turning * way > 0 else way
    compass = actions.heading("west", "east", "north", "south")
    if actions.aim is not None:
        player.angle = actions.aim / AIM_STEPS_PER_DEGREE % 360
    elif way:
        rate = min(_FASTEST_TURN, _SLOWEST_TURN + _TURN_GAIN * (abs(player.turning) - 1))
        player.angle = (player.angle + way * rate) % 360
    elif any(compass) and actions.held.isdisjoint(("fire", "strafe")):
        # With nothing aiming, face the way walked.
        player.angle = turn_toward(player.angle, bearing(*compass), _WALKING_TURN)


def _walk(world: World, actions: Actions) -> None:
    across, down = direction(world.player.angle)
    forward = actions.axis("back", "forward")
    sideways = actions.axis("left", "right") if "strafe" in actions.held else 0
    east, south = actions.heading("west", "east", "north", "south")
    dx, dy = capped(east + across * forward - down * sideways, south + down * forward + across * sideways)
    step_by(world, world.player, dx * SPEED, dy * SPEED)


def _change_weapon(world: World, pressed: frozenset[str]) -> None:
    if not pressed:
        return
    player = world.player
    held = [name for name in WEAPONS if name in player.weapons]
    for name in held:
        if f"weapon-{WEAPONS[name].category + 1}" in pressed:
            take_in_hand(world, name)
    if step := ("next-weapon" in pressed) - ("previous-weapon" in pressed):
        take_in_hand(world, held[(held.index(player.weapon) + step) % len(held)])


def _attack(world: World, weapon: Weapon, *, assisted: bool) -> None:
    player = world.player
    if weapon is HAMMER:
        _swing(world)
    elif player.ammo[weapon.name]:
        angle = _helped_aim(world, weapon) if assisted else player.angle
        if weapon.pellets == 1:
            angle += world.chance.within(weapon.spread * min(1, player.heat / _SHOTS_TO_FULL_SPREAD))
        player.ammo[weapon.name] -= 1
        player.heat += 1
        world.floor.tally.pulls += 1
        fire(world, player, weapon, angle % 360, pull=world.floor.tally.pulls)
    else:
        world.emit(Clicked(weapon.name))
        take_in_hand(world, _best_loaded(player).name)
        player.reloading = _CLICK
        return
    player.reloading = weapon.reload


def _best_loaded(player: Player) -> Weapon:
    """Never the rocket launcher: nobody should find one in their hands mid-fight without asking."""
    loaded = [
        WEAPONS[name] for name in player.weapons if player.ammo.get(name) and name != ROCKET_LAUNCHER.name
    ]
    return max(loaded, key=lambda weapon: weapon.category, default=HAMMER)


def _helped_aim(world: World, weapon: Weapon) -> float:
    player = world.player
    turns = [
        turn_between(player.angle, player.bearing_to(enemy))
        for enemy in world.floor.enemies
        if player.distance_to(enemy) < weapon.reach
        and world.floor.grid.clear(player.x, player.y, enemy.x, enemy.y, SHOTS)
    ]
    return player.angle + min((turn for turn in turns if abs(turn) <= _AIM_ASSIST), key=abs, default=0)


def _swing(world: World) -> None:
    """Hits every enemy in the arc, and bats shots out of the air. A bystander has to be aimed at."""
    player, floor = world.player, world.floor

    def within(thing: Place, reach: float, arc: float) -> bool:
        return (
            player.distance_to(thing) <= reach
            and abs(turn_between(player.angle, player.bearing_to(thing))) <= arc
            and floor.grid.clear(player.x, player.y, thing.x, thing.y, SHOTS)
        )

    world.emit(Fired(player.x, player.y, player.id, player.kind, HAMMER.name, player.angle))
    for body in floor.others:
        if within(body, HAMMER.reach + body.hit_radius, _SWING / 2 if body.kind == "innocent" else _SWING):
            blow = Blow(player.kind, HAMMER.name, HAMMER.damage, player.bearing_to(body), HAMMER.knock)
            hurt(world, body, blow)
    for shot in list(floor.shots):
        swattable = shot.source != player.kind and not PROJECTILES[shot.kind].blast
        if swattable and within(shot, HAMMER.reach + 20, _SWING):
            floor.shots.remove(shot)
            world.emit(Swatted(shot.x, shot.y))
    if hit := floor.grid.cast(player.x, player.y, *ahead(0, 0, player.angle, HAMMER.reach), SHOTS):
        strike(world, hit[1], player.kind, player.angle)
