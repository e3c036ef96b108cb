"""What wizards do besides march: take turns to attack, drink, and jump about."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import sweep
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS
from triplebill.games.zombie_wizards.rules.chambers import TEMPERS, chamber
from triplebill.games.zombie_wizards.rules.events import Fired, Slain, WoundUp
from triplebill.games.zombie_wizards.rules.formation import JUMP_EVERY, somewhere_near
from triplebill.games.zombie_wizards.rules.harm import heal
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS, cast, spells_of
from triplebill.games.zombie_wizards.rules.spells.dark import unclaimed
from triplebill.games.zombie_wizards.rules.world import Caster, Casting, Wizard, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

BOLT = "bolt"
"""What a wizard is casting when he winds up his ordinary shot."""
SWIG = 5
_REST = seconds(1)
_AIM = {"dark": 1.0}
_QUICK_AIM = 0.5
_SPELL_SHARE = 0.4
_LOITERING = seconds(3)


def act(world: World) -> None:
    room = world.room
    for wizard in room.wizards:
        if wizard.false and "fading" not in wizard.effects:
            room.wizards = [other for other in room.wizards if other is not wizard]
            world.emit(Slain(wizard.x, wizard.y, "time", "decoy", "fading", 0))
        elif "frozen" not in wizard.effects:
            _take_turn(world, wizard)
    room.lull -= 1
    if room.lull <= 0:
        _choose_attacker(world)
    _hex_a_loiterer(world)


def wind_up(world: World, caster: Caster, spell: str) -> None:
    ticks = seconds(_AIM.get(caster.school, _QUICK_AIM) if spell == BOLT else SPELLS[spell].wind_up)
    caster.casting = Casting(spell, ticks, ticks)
    world.emit(WoundUp(caster.x, caster.y, caster.kind, spell))


def released(world: World, caster: Caster) -> str | None:
    """Winds on by a tick, at half speed if he is chilled, and gives the spell when its time has come."""
    if not (casting := caster.casting) or ("chilled" in caster.effects and world.room.ticks % 2):
        return None
    casting.left -= 1
    if casting.left > 0:
        return None
    caster.casting = None
    return casting.spell


def ally_in_the_way(world: World, wizard: Wizard) -> bool:
    lure = world.lure()
    dx, dy = lure.x - wizard.x, lure.y - wizard.y
    return any(
        sweep(wizard.x - ally.x, wizard.y - ally.y, dx, dy, ally.radius + 10) is not None
        for ally in world.room.wizards
        if ally is not wizard
    )


def _take_turn(world: World, wizard: Wizard) -> None:
    wizard.rest = max(0, wizard.rest - 1)
    if wizard.flask and wizard.most - wizard.health >= SWIG * THIRDS and world.chance.happens(0.05):
        wizard.flask = False
        heal(world, wizard, SWIG, "potion")
    if wizard.school == "magic":
        wizard.jump -= 1
        if wizard.jump <= 0:
            cast(world, wizard, "teleport")
            wizard.jump, wizard.bound_for = JUMP_EVERY, somewhere_near(world, wizard)
    if spell := released(world, wizard):
        wizard.rest = _REST
        if spell != BOLT:
            cast(world, wizard, spell)
        elif wizard.school == "basic":
            cast(world, wizard, "laser")
        elif not _holds_fire(world, wizard):
            throw(world, wizard, SCHOOLS[wizard.school].bolt)
            world.emit(Fired(wizard.x, wizard.y, wizard.id, wizard.kind, "staff", wizard.school))


def _holds_fire(world: World, wizard: Wizard) -> bool:
    """Only a dark bolt would harm an ally."""
    return wizard.school == "dark" and ally_in_the_way(world, wizard)


def _choose_attacker(world: World) -> None:
    room, chance, here = world.room, world.chance, chamber(world.level)
    room.lull = seconds(0.2)
    ready = [it for it in room.wizards if not (it.casting or it.rest or it.false or _disabled(it))]
    if not ready or len([it for it in room.wizards if it.casting]) >= here.at_once:
        return
    lure = world.lure()
    wizard = min((chance.pick(ready) for _ in range(3)), key=lambda it: abs(it.x - lure.x))
    spells = [spell for spell in spells_of(wizard.school) if _worth_casting(world, wizard, spell)]
    if spells and chance.happens(_SPELL_SHARE):
        spell = chance.pick(spells)
        room.rare_until[spell] = room.ticks + seconds(SPELLS[spell].rarity)
        if spell == "resurrect" and (corpse := unclaimed(world)):
            corpse.claimed_by = wizard.id
    elif _holds_fire(world, wizard):
        return
    else:
        spell = BOLT
    wind_up(world, wizard, spell)
    room.lull = seconds(here.lull * TEMPERS[world.difficulty].lull * chance.uniform(0.7, 1.3))


def _disabled(wizard: Wizard) -> bool:
    return "frozen" in wizard.effects or "blind" in wizard.effects


def _worth_casting(world: World, wizard: Wizard, spell: str) -> bool:
    room = world.room
    if not SPELLS[spell].rarity or room.ticks < room.rare_until.get(spell, 0):
        return False
    if spell == "resurrect":
        return unclaimed(world) is not None
    if spell == "hell":  # A second pit could cut off the way round the first.
        return not any(zone.kind == "hell" and not zone.friendly for zone in room.zones)
    return not (wizard.shield and spell in ("shielding", "ice-shield"))


def _hex_a_loiterer(world: World) -> None:
    """Dark wizards curse the floor under a player who keeps still, so a mirror is no place to wait it out."""
    player = world.player
    if player.still >= _LOITERING:
        player.still = 0
        if dark := next((it for it in world.room.wizards if it.school == "dark" and not _disabled(it)), None):
            open_zone(world, dark, "hex", (player.x, player.y), (64, 48), life=0.3, warning=1.1)
