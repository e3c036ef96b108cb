import pytest

from tests.games.medal_scenes import by_medal, every_way, medals_won
from tests.games.zombie_wizards import scenes
from tests.games.zombie_wizards.scenes import (
    FOREVER,
    conjure,
    level,
    play,
    player_of,
    press,
    shoot,
    side_room,
    strike,
    take,
    win_fight,
    wizard,
)
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.kits import KITS
from triplebill.games.zombie_wizards.content.reactions import REACTIONS
from triplebill.games.zombie_wizards.content.relics import RELICS, Family
from triplebill.games.zombie_wizards.content.rooms import PAW_PRINTS, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.state import Bat


def quiet(begin, number=1):
    """From its first tick."""
    world = scenes.quiet(number)
    world.room.ticks = 0
    play(begin(world), 0)
    return world


def cast_freely(world, spell, wait=0):
    player = player_of(world)
    player.mana, player.cooldowns = 100, {}
    conjure(world, spell)
    play(world, wait)


def save_donny(begin, first=lambda world: None, blow=5000):
    world = begin(level(10))
    boss = world.room.boss
    boss.ward, boss.wants_minions, boss.rest, boss.heading = 0, False, FOREVER, 0
    play(world, 0)
    first(world)
    strike(world, boss, blow)
    return world


def scene_on_the_scent(begin, near):
    world = quiet(begin)
    world.room.wizards[0].health = 1
    player_of(world).x = world.room.wizards[0].x + 200 * near
    shoot(world, 2)


def scene_not_a_scratch(begin, near):
    world = quiet(begin, 2)
    if near:
        strike(world, player_of(world), 1)
    win_fight(world)


def scene_polymath(begin, near):
    world = quiet(begin)
    for spell in (Spell.LASER, Spell.FREEZE, Spell.QUAKE, Spell.SHIELDING if near else Spell.GIANT_STAR):
        cast_freely(world, spell, wait=1)


def scene_sceptic(begin, near):
    world = quiet(begin, 6)
    conjure(world, Spell.SHIELDING) if near else press(world, Action.SHIELD)
    win_fight(world)


def scene_skewered(begin, near):
    world = quiet(begin)
    for weapon in (Weapon.CROSSBOW, Weapon.RIFLE if near else Weapon.CROSSBOW):
        player_of(world).inventory.weapon = weapon
        shoot(world, 2)
    win_fight(world)


def scene_stand_your_ground(begin, near):
    world = quiet(begin, 7)
    press(world, Action.LEFT, *[Action.DASH] * near)
    win_fight(world)


def scene_walkies(begin, near):
    world = quiet(begin)
    play(world, 24.5 + near)
    win_fight(world)


def scene_skittles(begin, near):
    world = quiet(begin)
    for y in (200, 300, 400)[near:]:
        wizard(world, y=y, health=1)
    cast_freely(world, Spell.LASER, wait=1)


def scene_fishmonger(begin, near):
    world = quiet(begin)
    for _ in range(3 - near):
        wizard(world, health=4)
        cast_freely(world, Spell.ATTACK, wait=3)


def scene_mind_the_gap(begin, near):
    world = quiet(begin)
    for _ in range(5 - near):
        wizard(world)
        cast_freely(world, Spell.HELL, wait=2)


def scene_alchemist(begin, near):
    world = quiet(begin)
    for spec in list(REACTIONS.values())[: 8 - near]:
        target = wizard(world)
        target.effects[spec.mark], player_of(world).inventory.school = 200, spec.second
        shoot(world, 2)
        strike(world, target)


def scene_belfry(begin, near):
    world = quiet(begin, 4)
    for _ in range(5 - near):
        world.room.bat = Bat(570, 1)
        shoot(world)


def scene_on_reflection(begin, near):
    world = scenes.quiet(5)
    world.room.ticks = 0
    wizard(world, School.DARK)
    play(begin(world), 0.1)
    if near:
        shoot(world)
    win_fight(world)


def scene_last_gasp(begin, near):
    world = quiet(begin)
    strike(world, player_of(world), 25 - near)
    win_fight(world)


def scene_lost_property(begin, near):
    keepsakes = tuple(relic for relic, spec in RELICS.items() if spec.family is Family.KEEPSAKE)
    world = side_room(SideRoom.TRACE, relics=keepsakes[: 2 - near])
    begin(world)
    for _ in range(PAW_PRINTS):
        player_of(world).x, player_of(world).y = world.room.loot[0].x, world.room.loot[0].y
        play(world, 0.1)
    take(world, world.room.offers[0])


def scene_bottomless(begin, near):
    win_fight(begin(GAME.start(Setup(1, 6 - near, mode="endless")), mode="endless"))


def scene_good_boy(begin, near):
    play(save_donny(begin, blow=90 if near else 5000), 10)


def scene_not_a_hair(begin, near):
    play(save_donny(begin, lambda world: near and strike(world, world.room.boss.donny, 1)), 10)


def scene_teetotal(begin, near):
    def wounded(world):
        strike(world, player_of(world), 10)
        press(world, *[Action.POTION] * near)

    play(save_donny(begin, wounded), 10)


SCENES = by_medal(globals())


@every_way
@pytest.mark.parametrize("medal", [medal.id for medal in GAME.records.medals])
def test_a_medal_is_won_only_by_doing_all_that_it_says_in_earnest(atlas, monkeypatch, medal, way):
    assert (medal in medals_won(atlas, monkeypatch, GAME, scenes, SCENES[medal], way)) == (
        way == "in earnest"
    )


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_gives_both_players_what_it_says_in_place_of_their_supplies(kit):
    spec = KITS[kit]
    for player in GAME.start(Setup(players=2, kit=kit)).players:
        had = player.inventory
        assert (had.weapon, had.relics, had.learnt, had.potions, had.charges) == (
            spec.in_hand,
            spec.relics,
            spec.learnt,
            0,
            0,
        )
        assert player.carried_in == had
