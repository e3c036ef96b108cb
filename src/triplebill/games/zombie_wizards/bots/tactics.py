"""Which spell a bot would cast, what it would shoot with, and which door it would take."""

from collections.abc import Callable, Mapping

from triplebill.games.zombie_wizards.bots.observation import Observation, SeenFoe, SeenHud
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.weapons import Weapon

Reason = Callable[[Observation, SeenHud, list[SeenFoe]], bool]
"""Whether a spell is worth casting, given the wizards who are straight ahead."""
_STRAIGHT_AHEAD = 26
_WIDE_OF_DARK = 150
_A_CROWD = 10
_WANTS_A_SHRINE_BELOW = 22


def _dark(seen: Observation) -> list[SeenFoe]:
    dark = School.DARK
    return [foe for foe in seen.foes if foe.school is dark]


def _casting(foes: list[SeenFoe], *spells: Spell) -> bool:
    return any(foe.casting in spells for foe in foes)


_DEFENCES: Mapping[Spell, Reason] = {
    Spell.VOODOO: lambda seen, hud, ahead: bool(ahead) and _dark(seen) == seen.foes,
    Spell.SHIELDING: lambda seen, hud, ahead: not hud.shield and hud.health <= 18,
    Spell.ICE_SHIELD: lambda seen, hud, ahead: not hud.shield and hud.health <= 24,
    Spell.HYDRATE: lambda seen, hud, ahead: (
        any(foe.y > 350 for foe in seen.foes) or len(seen.shots) + len(seen.zones) > 7
    ),
    Spell.RESURRECT: lambda seen, hud, ahead: seen.has_corpse and len(seen.foes) > 3 and bool(_dark(seen)),
    Spell.FREEZE: lambda seen, hud, ahead: _casting(ahead, Spell.HELL, Spell.HYDRATE, Spell.SUMMON),
    Spell.DECOY: lambda seen, hud, ahead: _casting(seen.foes, Spell.FULL_BLINDNESS),
    Spell.QUAKE: lambda seen, hud, ahead: (
        _casting(seen.foes, Spell.REGENERATION, Spell.HYDRATE) and not _dark(seen)
    ),
}
_ATTACKS: Mapping[Spell, Reason] = {
    Spell.HELL: lambda seen, hud, ahead: len(seen.foes) > 6,
    Spell.GIANT_STAR: lambda seen, hud, ahead: len(ahead) > 1 and hud.mana > 80,
    Spell.PYRO_SHOT: lambda seen, hud, ahead: len(ahead) > 1 and hud.mana > 70,
    Spell.ATTACK: lambda seen, hud, ahead: ahead[0].health > 0.5 and hud.mana > 60,
    Spell.FIREBALL: lambda seen, hud, ahead: len(seen.foes) > 4 and hud.mana > 70,
    Spell.LASER: lambda seen, hud, ahead: hud.mana > 90,
}
_EVERYTHING = {**_DEFENCES, **_ATTACKS}


def spell_for(seen: Observation, hud: SeenHud, *, may_attack: bool) -> Spell | None:
    ahead = [foe for foe in seen.foes if abs(foe.x - seen.x) < _STRAIGHT_AHEAD]
    near_dark = any(abs(foe.x - seen.x) < _WIDE_OF_DARK for foe in _dark(seen))
    donny_exposed = any(foe.school is None and not foe.is_warded for foe in seen.foes)
    attacking = may_attack and ahead and not near_dark and not donny_exposed
    for spell, reason in (_EVERYTHING if attacking else _DEFENCES).items():
        spec = SPELLS[spell]
        ready = spec.school in hud.learnt and hud.mana >= spec.mana and spell not in hud.cooling
        if ready and reason(seen, hud, ahead):
            return spell
    return None


def school_for(target: SeenFoe, hud: SeenHud) -> School:
    """Seeking shots for those who teleport, and otherwise the hardest that fly fast."""
    if target.school is School.MAGIC:
        liking = School.MAGIC, School.WATER, School.ICE
    else:
        liking = School.WATER, School.ICE, School.DARK
    return next((school for school in liking if school in hud.schools), School.BASIC)


def weapon_for(seen: Observation, hud: SeenHud) -> Weapon:
    sprays = len(seen.foes) >= _A_CROWD and Weapon.SCATTERGUN in hud.weapons and not _dark(seen)
    return Weapon.SCATTERGUN if sprays else Weapon.RIFLE


def door_for(seen: Observation) -> SideRoom:
    liking = [SideRoom.CHEST, SideRoom.SHRINE, SideRoom.HOARD]
    if seen.hud and (seen.hud.health < _WANTS_A_SHRINE_BELOW or len(seen.hud.weapons) == len(Weapon)):
        liking = [SideRoom.SHRINE, SideRoom.HOARD, SideRoom.CHEST]
    return min(seen.doors, key=liking.index)
