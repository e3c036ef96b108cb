"""The formation, the ten levels, and what each kind of wizard fires."""

from itertools import pairwise

import pytest

from tests.games.zombie_wizards.scenes import (
    CAMPAIGN,
    FOREVER,
    damage_to,
    health,
    level,
    only,
    play,
    play_unharmed,
    player_of,
    quiet,
    shoot,
    strike,
    wizard,
)
from triplebill.engine.errors import BadInputError
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import GROUND
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.levels.files import start
from triplebill.games.zombie_wizards.rules.events import Cast, Fired, Lost, Marched
from triplebill.games.zombie_wizards.rules.formation import STEP_DOWN
from triplebill.games.zombie_wizards.rules.spells.casting import wind_up
from triplebill.games.zombie_wizards.rules.state import Block


def peaceful(number):
    world = level(number)
    world.room.lull = FOREVER
    return world


def test_the_first_level_has_fifteen_basic_wizards():
    world = level(1)
    assert [it.kind for it in world.room.wizards] == ["basic-wizard"] * 15
    assert only(LevelStarted, play(world, 1)) == [LevelStarted(1)]


@pytest.mark.parametrize(
    ("number", "schools"),
    list(
        enumerate(
            [
                "basic",
                "ice",
                "fire",
                "magic",
                "dark",
                "fire ice",
                "earth",
                "water",
                "basic ice fire magic dark earth water",
            ],
            1,
        )
    ),
)
def test_each_level_has_its_own_wizards_with_five_more_health(number, schools):
    wizards = level(number).room.wizards
    assert {it.school for it in wizards} == set(schools.split())
    assert {health(it) for it in wizards} == {10 + 5 * number}


def test_no_two_chambers_share_a_formation_or_cover():
    chambers = CAMPAIGN.chambers.values()
    assert {len({getattr(it, part) for it in chambers}) for part in ("waves", "blocks", "look")} == {10}


@pytest.mark.parametrize("number", [0, 11])
def test_a_level_that_does_not_exist_is_refused(number):
    with pytest.raises(BadInputError, match=f"no level {number}; choose 1 to 10"):
        start(Setup(level=number))


def test_the_formation_marches_to_a_wall_steps_down_and_comes_back():
    world = peaceful(1)
    one = world.room.wizards[0]
    x, y = one.x, one.y
    while not only(Marched, play(world, 0)):
        assert one.y == y
    turned_at = one.x
    play(world, 1)
    assert turned_at > max(x, one.x)
    assert one.y == y + STEP_DOWN


def test_the_formation_speeds_up_as_it_thins():
    def distance(slain):
        world = peaceful(1)
        for each in world.room.wizards[:slain]:
            strike(world, each)
        play(world, 1)
        return world.room.formation.dx

    assert distance(0) < distance(7) < distance(14)


def test_slaying_every_wizard_clears_the_level():
    world = level(1)
    for each in world.room.wizards[1:]:
        strike(world, each)
    assert not only(LevelCleared, play(world, 1))
    strike(world, world.room.wizards[0])
    assert only(LevelCleared, play(world, 1)) == [LevelCleared(1)]


def test_the_level_is_lost_when_they_reach_the_players_ground():
    world = peaceful(1)
    world.room.formation.dy = GROUND - 280
    assert only(Lost, play(world, 30)) == [Lost(Defeat.OVERRUN)]
    assert health(player_of(world)) == 30


def test_cover_stops_shots_until_it_crumbles():
    world = quiet()
    target = wizard(world)
    world.room.blocks.append(Block(BlockKind.COVER, 640, 420))
    shoot(world, 2)
    assert (health(target), world.room.blocks) == (50, [])
    shoot(world)
    assert health(target) == 45


@pytest.mark.parametrize(
    ("school", "damage"),
    [
        (School.BASIC, 5),
        (School.ICE, 5),
        (School.FIRE, 5),
        (School.MAGIC, 5),
        (School.DARK, 6),
        (School.EARTH, 7),
        (School.WATER, 7),
    ],
)
@pytest.mark.parametrize("home", [True, False], ids=["early", "in the great hall"])
def test_a_wizards_shot_deals_his_kinds_damage(school, damage, home):
    world = quiet(1 if home else 9)
    wind_up(world, wizard(world, school), BOLT)
    assert damage_to("player", play(world, 2.5))[0] == damage


def hit_by(school):
    world = quiet()
    wind_up(world, wizard(world, school), BOLT)
    while health(player_of(world)) == 30:
        play(world, 0)
    return world


def test_an_ice_bolt_freezes_the_player_for_a_second():
    world = hit_by(School.ICE)
    assert not only(Fired, play(world, 0.95, Action.LEFT, Action.FIRE))
    assert player_of(world).x == 640
    play(world, 0.1, Action.LEFT)
    assert player_of(world).x < 640


def test_a_fire_bolt_burns_for_two_a_second_for_three_seconds():
    assert damage_to("player", play(hit_by(School.FIRE), 5)) == [2, 2, 2]


def shots_fired(world, seconds):
    """When each wizard fired, and the most that were ever winding up at once."""
    times, most = {}, 0
    for tick in range(seconds * 60):
        for event in play_unharmed(world, 1 / 60):
            if isinstance(event, Fired) or (isinstance(event, Cast) and event.spell is Spell.LASER):
                times.setdefault(event.who, []).append(tick)
        most = max(most, len([it for it in world.room.wizards if it.casting]))
    return times, most


def test_a_wizard_fires_at_most_once_a_second_and_few_fire_together():
    world = level(8, difficulty="hard")
    del world.room.wizards[5:]
    times, most = shots_fired(world, 30)
    assert min(later - first for each in times.values() for first, later in pairwise(each)) >= 60
    assert most <= 3


def volleys(number, difficulty="normal"):
    return sum(map(len, shots_fired(level(number, difficulty=difficulty), 40)[0].values()))


def test_later_levels_fire_more():
    assert volleys(1) < volleys(6) < volleys(9)


def test_harder_games_fire_more_and_hit_harder():
    def damage(difficulty):
        world = quiet(difficulty=difficulty)
        wind_up(world, wizard(world, School.DARK), BOLT)
        return damage_to("player", play(world, 2.5))

    assert volleys(2, "easy") < volleys(2) < volleys(2, "hard")
    assert [damage(each) for each in ("easy", "normal", "hard")] == [[4], [6], [10]]


def test_on_hard_only_one_wizard_in_a_chamber_has_a_potion():
    def flasks(difficulty):
        world, carriers = level(7, difficulty=difficulty), set()
        while world.room.scene is Scene.FIGHT:
            for each in world.room.wizards:
                carriers |= {each.id} if each.drops_potion else set()
                strike(world, each)
            play(world, 0)
        return len(carriers)

    assert flasks("hard") == 1 < 3 <= flasks("normal")
