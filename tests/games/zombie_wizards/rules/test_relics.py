"""Each relic and each mastery, played with and without."""

import pytest

from tests.games.zombie_wizards.scenes import (
    conjure,
    damage_to,
    health,
    holding,
    lost_by,
    only,
    play,
    player_of,
    press,
    shoot,
    shoot_with,
    strike,
    win_fight,
    wizard,
)
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import DOWN
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.effects import BURN, Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Cast, Fired, Raised
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spawn import enter_chamber
from triplebill.games.zombie_wizards.rules.spells.casting import wind_up
from triplebill.games.zombie_wizards.rules.state import Block, Dive, Loot
from triplebill.games.zombie_wizards.rules.targeting import target_of

SCENES = {}


def scene(relic, without, with_it):
    def listed(play_it):
        SCENES[relic] = play_it, without, with_it
        return play_it

    return listed


def shots(events):
    return len(only(Fired, events))


def row(world, *places, **kind):
    return [wizard(world, x=x, **kind) for x in places]


def column(world, count=3):
    return [wizard(world, y=340 - 70 * place, health=99) for place in range(count)]


def losses(wizards):
    return [lost_by(each) for each in wizards]


def mana_spent(world, *spells):
    for spell in spells:
        player_of(world).cooldowns = {}
        conjure(world, spell)
    return 100 - round(player_of(world).mana)


@scene(Relic.TRIDENT, [15, 0], [15, 5])
def _(world):
    wizards = [wizard(world, y=140), wizard(world, x=695, y=140)]
    shoot(world, 3)
    return losses(wizards)


@scene(Relic.CHOKE, [3], [9])
def _(world):
    target = wizard(world, y=140)
    shoot_with(world, School.BASIC, Weapon.SCATTERGUN)
    return losses([target])


@scene(Relic.BUCKSHOT, 5, 7)
def _(world):
    press(world, Action.WEAPON_SCATTERGUN, Action.FIRE)
    return len(world.room.shots)


@scene(Relic.BARBS, [10, 10, 10], [10, 15, 20])
def _(world):
    wizards = column(world)
    shoot_with(world, School.BASIC, Weapon.CROSSBOW)
    return losses(wizards)


@scene(Relic.WINDLASS, 5, 10)
def _(world):
    return shots(play(world, 4, Action.WEAPON_CROSSBOW, Action.FIRE))


@scene(Relic.SILVER_TIP, [8, 0, 0], [8, 4, 0])
def _(world):
    wizards = column(world)
    shoot_with(world, School.EARTH)
    return losses(wizards)


@scene(Relic.RUBBER_BONE, [0], [5])
def _(world):
    wizards = row(world, 760)
    shoot(world)
    return losses(wizards)


@scene(Relic.LODESTONE, [0], [5])
def _(world):
    target = wizard(world, x=700, y=140)
    shoot(world)
    return losses([target])


@scene(Relic.KEYHOLE, [0], [5])
def _(world):
    wizards, world.room.blocks = row(world, 640), [Block(BlockKind.COVER, 640, 420)]
    shoot(world)
    return losses(wizards)


@scene(Relic.WISHBONE, [0, 5, 0], [8, 5, 8])
def _(world):
    wizards = [wizard(world, x=x, health=5 if x == 640 else 50) for x in (550, 640, 730)]
    shoot(world)
    return losses(wizards)


@scene(Relic.SPURS, 0, 3)
def _(world):
    press(world, Action.DASH)
    return len(world.room.shots)


@scene(Relic.NET, (1, 0), (0, 15))
def _(world):
    bolt, player_of(world).mana = launch(world, wizard(world), Missile.LASER, DOWN), 0
    bolt.y = 545
    press(world, Action.DASH)
    return len(world.room.shots), int(player_of(world).mana)


@scene(Relic.THORNS, [0], [18])
def _(world):
    wizards = row(world, 640)
    press(world, Action.SHIELD)
    launch(world, wizards[0], Missile.LASER, DOWN)
    play(world, 2)
    return losses(wizards)


@scene(Relic.KALEIDOSCOPE, 75, 67)
def _(world):
    return mana_spent(world, Spell.LASER, Spell.LASER, Spell.FREEZE)


@scene(Relic.HOURGLASS, 1, 2)
def _(world):
    return len(only(Cast, conjure(world, Spell.LASER) + play(world, 0.5) + conjure(world, Spell.LASER)))


@scene(Relic.BLOOD_PACT, (0, 30), (1, 27))
def _(world):
    player_of(world).mana = 0
    return len(only(Cast, conjure(world, Spell.GIANT_STAR))), health(player_of(world))


@scene(Relic.SOUL_JAR, 0, 8)
def _(world):
    target, player_of(world).mana = wizard(world), 0
    hurt(world, target, Blow(player_of(world).source, Cause.BULLET, 99))
    play(world, 0)
    return int(player_of(world).mana)


@scene(Relic.POWDER_HORN, 6, 9)
def _(world):
    conjure(world, Spell.LASER)
    return shots(play(world, 1.9, Action.FIRE))


@scene(Relic.CONCH, 75, 50)
def _(world):
    return mana_spent(world, *[Spell.LASER] * 3)


@scene(Relic.HIP_FLASK, (50, 1), (100, 0))
def _(world):
    player = player_of(world)
    strike(world, player, 15)
    conjure(world, Spell.SHIELDING)
    press(world, Action.POTION)
    return int(player.mana), len(player.cooldowns)


@scene(Relic.TINDERBOX, [0, 0], [6, 0])
def _(world):
    afflict(world, wizard(world, health=2), BURN, seat=0)
    wizards = row(world, 730, 900)
    play(world, 5)
    return losses(wizards)


@scene(Relic.RAIN_CLOUD, [False, False], [True, False])
def _(world):
    wizards = row(world, 700, 1000)
    play(world, 7.5)
    return [Effect.WET in each.effects for each in wizards]


@scene(Relic.ALEMBIC, [4, 10], [4, 15])
def _(world):
    wizard(world).effects[Effect.CHILLED] = 99
    return damage_to("basic-wizard", shoot_with(world, School.FIRE))


@scene(Relic.DREAD_MASK, [9], [12])
def _(world):
    wizard(world, School.FIRE)
    return damage_to("fire-wizard", shoot_with(world, School.ICE))


@scene(Relic.SKELETON_KEY, [2], [6])
def _(world):
    wizard(world, School.ICE)
    return damage_to("ice-wizard", shoot_with(world, School.ICE))


@scene(Relic.BALL, (0, 7), (1, 12))
def _(world):
    world.room.loot, player_of(world).mana = [Loot(Pickup.COIN, 100, 580)], 0
    play(world, 1.5)
    return player_of(world).inventory.coins, int(player_of(world).mana)


@scene(Relic.COLLAR, 0, 10)
def _(world):
    enter_chamber(world, 2)
    return player_of(world).shield / THIRDS


@scene(Relic.BOWL, 15, 21)
def _(world):
    strike(world, player_of(world), 15)
    return health(player_of(win_fight(world)))


@scene(Relic.SQUEAKY_TOY, "player", "decoy")
def _(world):
    press(world, Action.DASH)
    return target_of(world, world.room.wizards[0]).kind


@scene(Relic.LEAD, ([5], [5]), ([10], []))
def _(world):
    wizard(world).dive = Dive(640, 580, warning=30)
    events = shoot(world) + play(world, 1)
    return damage_to("basic-wizard", events), damage_to("player", events)


@pytest.mark.parametrize("relic", Relic)
def test_each_relic_changes_what_happens_as_it_says(relic):
    play_it, without, with_it = SCENES[relic]
    assert (play_it(holding()), play_it(holding(relic))) == (without, with_it)


def damage_by(spell, world):
    """To three ranks of five, in the eight seconds after it is cast."""
    wizards = [wizard(world, x=x, y=y, health=30) for x in range(460, 821, 90) for y in (140, 220, 300)]
    conjure(world, spell)
    play(world, 8)
    return sum(losses(wizards))


@pytest.mark.parametrize(
    ("spell", "usually", "mastered"),
    [
        (Spell.LASER, 36, 108),
        (Spell.FREEZE, 10, 60),
        (Spell.ICE_SHIELD, 0, 42),
        (Spell.FIREBALL, 30, 54),
        (Spell.FIREWALL, 0, 90),
        (Spell.TELEPORT, 0, 16),
        (Spell.GIANT_STAR, 45, 90),
        (Spell.DECOY, 0, 54),
        (Spell.QUAKE, 45, 105),
        (Spell.HELL, 30, 90),
        (Spell.ATTACK, 18, 54),
        (Spell.HYDRATE, 0, 105),
    ],
)
def test_mastery_transforms_a_spell_that_strikes(spell, usually, mastered):
    worlds = holding(), holding(mastered=[SPELLS[spell].school])
    plain, transformed = (damage_by(spell, world) for world in worlds)
    assert (plain, transformed >= 0.8 * mastered) == (usually, True)


def after(spell, world):
    """A wizard in each of three rows, who is winding up, with a bolt in the air and a corpse on the floor."""
    strike(world, wizard(world, x=300))
    for place, each in enumerate(column(world)):
        each.row = 3 - place
        wind_up(world, each, Spell.SLIP)
    launch(world, world.room.wizards[0], Missile.LASER, DOWN).y = 400
    conjure(world, spell)
    return world


@pytest.mark.parametrize(
    ("spell", "measure", "usually", "mastered"),
    [
        (Spell.SHIELDING, lambda it: [shot.friendly for shot in it.room.shots], [False], [True]),
        (Spell.SLIP, lambda it: len([each for each in it.room.wizards if each.casting]), 3, 0),
        (Spell.PYRO_SHOT, lambda it: it.room.zones[0].half_width, 20, 60),
        (Spell.VOODOO, lambda it: round(player_of(it).effects[Effect.VOODOO] / 60), 6, 12),
        (
            Spell.BLINDNESS,
            lambda it: len([each for each in it.room.wizards if Effect.BLIND in each.effects]),
            2,
            4,
        ),
        (Spell.RESURRECT, lambda it: len(only(Raised, play(it, 5.5))), 1, 3),
        (Spell.WALL, lambda it: len(it.room.blocks), 1, 3),
    ],
)
def test_mastery_transforms_a_spell_that_does_not(spell, measure, usually, mastered):
    worlds = holding(), holding(mastered=[SPELLS[spell].school])
    assert [measure(after(spell, world)) for world in worlds] == [usually, mastered]
