"""What the player's buttons do, and the allies whom the player has called up."""

from collections.abc import Sequence

from msgspec.structs import replace

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import capped, clamp, mix
from triplebill.games.zombie_wizards.rules.arena import BACK, FOOTHOLD, FRONT, UP, per_second
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS, WEAPONS
from triplebill.games.zombie_wizards.rules.effects import afflict, wear_off
from triplebill.games.zombie_wizards.rules.events import Dashed, Fired, Refused, Switched, Teleported
from triplebill.games.zombie_wizards.rules.harm import heal
from triplebill.games.zombie_wizards.rules.kit import Kit
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS, cast, spells_of
from triplebill.games.zombie_wizards.rules.spells.dark import unclaimed
from triplebill.games.zombie_wizards.rules.world import Missile, Player, World

SPEED = per_second(310)
DASH = seconds(0.18)
DASH_EVERY = seconds(0.9)
POTION = 10
_DASH_SPEED = per_second(860)
_GRIP, _GRIP_ON_ICE = 0.55, 0.045
_MANA_A_TICK = 5 / seconds(1)
_THRALL_FIRES_EVERY = seconds(0.7)
_THRALL_BOLT = Missile("thrall-bolt", per_second(700), damage=6, homing=2)


def control(world: World, actions: Actions) -> None:
    player = world.player
    pressed = [action for action in sorted(actions.held) if action not in player.held]
    _recover(world, player)
    _choose(world, pressed)
    if "potion" in pressed:
        _drink(world)
    if "frozen" in player.effects:
        player.dx = player.dy = 0
        return
    _move(world, actions, dash="dash" in pressed)
    if "fire" in actions.held and not player.reload:
        _fire(world)
    if "shield" in pressed:
        _spend_charge(world)
    for button, spell in enumerate(spells_in_hand(world.kit), 1):
        if f"spell-{button}" in pressed:
            _try_spell(world, spell)


def schools_held(kit: Kit) -> list[str]:
    return [school for school in SCHOOLS if school == "basic" or school in kit.learnt]


def spells_in_hand(kit: Kit) -> list[str]:
    return spells_of(kit.school) if kit.school in kit.learnt else []


def lead_allies(world: World) -> None:
    """A decoy only stands there. A thrall sidles under the nearest wizard and fires."""
    room = world.room
    for ally in room.allies:
        wear_off(world, ally)
        if ally.health <= 0 or "fading" not in ally.effects:
            room.allies = [other for other in room.allies if other is not ally]
            world.emit(Teleported(ally.x, ally.y, ally.x, ally.y))
        elif ally.kind == "thrall" and room.wizards:
            gap = min((wizard.x - ally.x for wizard in room.wizards), key=abs)
            ally.x += clamp(gap, -SPEED / 2, SPEED / 2)
            if ally.effects["fading"] % _THRALL_FIRES_EVERY == 0 and not room.exposed_donny():
                launch(world, ally, _THRALL_BOLT, UP)
                world.emit(Fired(ally.x, ally.y, ally.id, "thrall", "staff", "dark"))


def _recover(world: World, player: Player) -> None:
    player.reload = max(0, player.reload - 1)
    player.winded = max(0, player.winded - 1)
    player.mana = min(world.kit.most_mana, player.mana + _MANA_A_TICK)
    if player.recovering:
        player.recovering = {spell: left - 1 for spell, left in player.recovering.items() if left > 1}


def _choose(world: World, pressed: list[str]) -> None:
    kit = world.kit
    for action in pressed:
        school = _picked(action, "school", schools_held(kit), kit.school)
        weapon = _picked(action, "weapon", kit.weapons, kit.weapon)
        if (school, weapon) != (kit.school, kit.weapon):
            world.emit(Switched(school if school != kit.school else weapon))
            kit.school, kit.weapon = school, weapon


def _picked(action: str, what: str, held: Sequence[str], now: str) -> str:
    if step := {f"next-{what}": 1, f"previous-{what}": -1}.get(action):
        return held[(held.index(now) + step) % len(held)]
    return next((name for name in held if action == f"{what}-{name}"), now)


def _move(world: World, actions: Actions, *, dash: bool) -> None:
    player = world.player
    across, down = actions.heading("left", "right", "up", "down")
    if dash and not player.winded:
        onward = 1 if player.dx >= 0 else -1
        way = (across, down) if across or down else (onward, 0)
        player.dx, player.dy = capped(way[0] * 1000, way[1] * 1000, _DASH_SPEED)
        player.effects["dashing"], player.winded = DASH, DASH_EVERY
        player.effects.pop("fish", None)
        world.emit(Dashed(player.x, player.y))
    if "dashing" not in player.effects:
        grip = _GRIP_ON_ICE if "slipping" in player.effects else _GRIP
        dx, dy = mix(player.dx, across * SPEED, grip), mix(player.dy, down * SPEED, grip)
        player.dx, player.dy = capped(dx, dy, SPEED) if abs(dx) + abs(dy) > 0.01 else (0, 0)
    x = clamp(player.x + player.dx, *world.room.walls())
    y = clamp(player.y + player.dy, FOOTHOLD if world.room.scene == "fight" else BACK, FRONT)
    player.still = player.still + 1 if abs(x - player.x) + abs(y - player.y) < 1 else 0
    player.x, player.y = x, y


def _fire(world: World) -> None:
    kit, player = world.kit, world.player
    weapon, bullet = WEAPONS[kit.weapon], SCHOOLS[kit.school].bullet
    pellet = replace(bullet, damage=round(bullet.damage * weapon.power), pierces=weapon.pierces)
    for turn in weapon.fan:
        launch(world, player, pellet, UP + turn)
    player.reload = weapon.reload
    world.emit(Fired(player.x, player.y, player.id, "player", kit.weapon, kit.school))


def _drink(world: World) -> None:
    player = world.player
    if not world.kit.potions:
        world.emit(Refused("potions"))
    elif player.health == player.most:
        world.emit(Refused("wounds"))
    else:
        world.kit.potions -= 1
        heal(world, player, POTION, "potion")
        afflict(world, player, (("mending", seconds(5)),))


def _spend_charge(world: World) -> None:
    if world.kit.charges:
        world.kit.charges -= 1
        cast(world, world.player, "shielding")
    else:
        world.emit(Refused("charges"))


def _try_spell(world: World, name: str) -> None:
    player, spell = world.player, SPELLS[name]
    if name in player.recovering:
        world.emit(Refused("time"))
    elif player.mana < spell.mana:
        world.emit(Refused("mana"))
    elif name == "resurrect" and not unclaimed(world):
        world.emit(Refused("corpses"))
    else:
        player.mana -= spell.mana
        player.recovering[name] = seconds(spell.recovery)
        cast(world, player, name)
