"""A duel. A lieutenant goes through the attacks of one school, and then changes to his other."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, clamp
from triplebill.games.zombie_wizards.content.arena import DOWN, LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.lieutenants import FURY, LIEUTENANTS, Volley
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.content.units import per_second
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.events import ChangedStance, Fired
from triplebill.games.zombie_wizards.rules.formation import is_stuck
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.casting import cast, finished_winding, wind_up
from triplebill.games.zombie_wizards.rules.state import Duel, Wizard, World
from triplebill.games.zombie_wizards.rules.targeting import gaps_for_players, target_of

_GLIDE_SPEED, _STALK_SPEED = per_second(120), per_second(75)
_POSTS_WITHIN = 400
"""Of the middle of the room."""
_CHANGES_STANCE_IN = seconds(1.4)
_FAN, _FURIOUS_FAN = (-18, 0, 18), (-34, -17, 0, 17, 34)
_SWEEP, _SWEEP_SLOWS_BY = range(-36, 37, 12), 0.065
_CURTAIN_PITCH, _CURTAIN_GAP, _GAP_WITHIN, _CURTAIN_SPEED = 56, 95, 230, 0.6


def update_lieutenant(world: World, wizard: Wizard, duel: Duel) -> None:
    """His doubles only glide about."""
    if not is_stuck(wizard):
        _move(world, wizard, duel)
    if wizard.is_decoy:
        return
    attacks = LIEUTENANTS[wizard.kind].stances[duel.stance].attacks
    if finished_winding(world, wizard):
        attack = attacks[duel.turn - 1]
        if isinstance(attack, Spell):
            cast(world, wizard, attack)
        else:
            _fire(world, wizard, attack)
    elif not wizard.casting and not _is_beaming(world, wizard) and Effect.BLIND not in wizard.effects:
        wizard.rest -= 1
        if wizard.rest <= 0 and duel.turn == len(attacks):
            _change_stance(world, wizard, duel)
        elif wizard.rest <= 0:
            _begin(world, wizard, duel, attacks[duel.turn])


def is_furious(wizard: Wizard) -> bool:
    return 2 * wizard.health <= wizard.max_health


def _begin(world: World, wizard: Wizard, duel: Duel, attack: Spell | Volley) -> None:
    duel.turn += 1
    rest = LIEUTENANTS[wizard.kind].rest * DIFFICULTY[world.difficulty].lull * world.pressure.boss_rests
    wizard.rest = seconds(rest * FURY if is_furious(wizard) else rest)
    if attack is Spell.TELEPORT:
        wizard.bound_for = MIDDLE + world.rng.within(_POSTS_WITHIN), wizard.y
    wind_up(world, wizard, attack if isinstance(attack, Spell) else BOLT)


def _change_stance(world: World, wizard: Wizard, duel: Duel) -> None:
    duel.stance, duel.turn = 1 - duel.stance, 0
    wizard.school, wizard.rest = LIEUTENANTS[wizard.kind].stances[duel.stance].school, _CHANGES_STANCE_IN
    world.emit(ChangedStance(wizard.x, wizard.y, wizard.school))
    if WIZARDS[wizard.school].uses_voodoo:
        cast(world, wizard, Spell.VOODOO)


def _is_beaming(world: World, wizard: Wizard) -> bool:
    return any(zone.owner == wizard.id for zone in world.room.zones)


def _move(world: World, wizard: Wizard, duel: Duel) -> None:
    """From post to post, except that he walks a beam toward his target."""
    if _is_beaming(world, wizard):
        wizard.x += clamp(target_of(world, wizard).x - wizard.x, -_STALK_SPEED, _STALK_SPEED)
    elif abs(duel.post - wizard.x) <= _GLIDE_SPEED:
        duel.post = MIDDLE + world.rng.within(_POSTS_WITHIN)
    elif not wizard.casting:
        wizard.x += clamp(duel.post - wizard.x, -_GLIDE_SPEED, _GLIDE_SPEED)


def _fire(world: World, wizard: Wizard, volley: Volley) -> None:
    bolt, target = WIZARDS[wizard.school].bolt, target_of(world, wizard)
    aim = bearing(target.x - wizard.x, target.y - wizard.y)
    match volley:
        case Volley.FAN:
            for turn in _FURIOUS_FAN if is_furious(wizard) else _FAN:
                launch(world, wizard, bolt, aim + turn)
        case Volley.SWEEP:
            way = world.rng.pick((-1, 1))
            for place, turn in enumerate(_SWEEP):
                launch(world, wizard, bolt, aim + way * turn).speed *= 1 - _SWEEP_SLOWS_BY * place
        case Volley.CURTAIN:
            gaps = gaps_for_players(world, _GAP_WITHIN, _CURTAIN_GAP)
            for x in range(LEFT, RIGHT + 1, _CURTAIN_PITCH):
                if all(abs(x - gap) > _CURTAIN_GAP for gap in gaps):
                    shot = launch(world, wizard, bolt, DOWN)
                    shot.x, shot.angle, shot.speed = x, DOWN, shot.speed * _CURTAIN_SPEED
    world.emit(Fired(wizard.x, wizard.y, wizard.id, bolt))
