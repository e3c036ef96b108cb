"""Which spell a bot would cast, and which school it would shoot with."""

from collections.abc import Callable

from triplebill.games.zombie_wizards.bots.observation import Figure, Hud, Observation
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS

Reason = Callable[[Observation, Hud, list[Figure]], bool]
"""Whether a spell is worth casting, given the wizards who are straight ahead."""


def _any(seen: Observation, school: str) -> bool:
    return any(foe.school == school for foe in seen.foes)


def _casting(seen: Observation, *spells: str) -> bool:
    return any(foe.casting in spells for foe in seen.foes)


def _only_dark(seen: Observation) -> bool:
    return bool(seen.foes) and all(foe.school == "dark" for foe in seen.foes)


_DEFENCES: dict[str, Reason] = {
    "voodoo": lambda seen, hud, ahead: _only_dark(seen) and bool(ahead),
    "shielding": lambda seen, hud, ahead: not hud.shield and hud.health <= 18,
    "ice-shield": lambda seen, hud, ahead: not hud.shield and hud.health <= 24,
    "hydrate": lambda seen, hud, ahead: any(foe.y > 350 for foe in seen.foes) or len(seen.dangers) > 7,
    "resurrect": lambda seen, hud, ahead: seen.corpses and _any(seen, "dark") and len(seen.foes) > 3,
    "freeze": lambda seen, hud, ahead: any(foe.casting in ("hell", "hydrate", "summon") for foe in ahead),
    "decoy": lambda seen, hud, ahead: _casting(seen, "full-blindness"),
    "quake": lambda seen, hud, ahead: _casting(seen, "regeneration", "hydrate") and not _any(seen, "dark"),
}
_ATTACKS: dict[str, Reason] = {
    "hell": lambda seen, hud, ahead: len(seen.foes) > 6,
    "giant-star": lambda seen, hud, ahead: len(ahead) > 1 and hud.mana > 80,
    "pyro-shot": lambda seen, hud, ahead: len(ahead) > 1 and hud.mana > 70,
    "attack": lambda seen, hud, ahead: ahead[0].health >= 20 and hud.mana > 60,
    "fireball": lambda seen, hud, ahead: len(seen.foes) > 4 and hud.mana > 70,
    "laser": lambda seen, hud, ahead: hud.mana > 90,
}


def spell_for(seen: Observation, hud: Hud, *, may_attack: bool) -> str | None:
    ahead = [foe for foe in seen.foes if abs(foe.x - seen.x) < 26]
    near_dark = any(foe.school == "dark" and abs(foe.x - seen.x) < 150 for foe in seen.foes)
    donny_exposed = any(foe.school == "forbidden" and not foe.warded for foe in seen.foes)
    attacking = may_attack and ahead and not near_dark and not donny_exposed
    for name, reason in (_DEFENCES | _ATTACKS if attacking else _DEFENCES).items():
        spell = SPELLS[name]
        ready = spell.school in hud.learnt and hud.mana >= spell.mana and name not in hud.recovering
        if ready and reason(seen, hud, ahead):
            return name
    return None


def school_for(target: Figure, hud: Hud) -> str:
    liking = ("magic", "water", "ice") if target.school == "magic" else ("water", "ice", "dark")
    return next((school for school in liking if school in hud.schools), "basic")
