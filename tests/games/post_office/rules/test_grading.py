import pytest

from tests.games.post_office.scenes import HALL, damage_to, dummies, finish, floor, only, play, pull_trigger
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.rules.events import Blocked

NEAR_THE_BOSS = HALL.replace("# @    ", "#    @ ")


@pytest.mark.parametrize("gun", ["handgun", "shotgun", "rocket-launcher"])
def test_a_shot_into_the_shield_is_a_miss_and_one_at_a_winded_boss_is_a_hit(gun):
    shielded, winded = (floor(NEAR_THE_BOSS, 5, holding=gun) for _ in range(2))
    boss = winded.floor.boss
    boss.mode, boss.timer, boss.allowance = BossMode.WINDED, 100, 1000
    assert only(Blocked, pull_trigger(shielded)) and not only(Blocked, pull_trigger(winded))
    assert (finish(shielded).accuracy, finish(winded).accuracy) == (0, 100)


def test_never_firing_earns_no_accuracy_and_no_top_grade():
    world = floor(HALL, holding="hammer")
    play(world, "fire", seconds=1)
    card = finish(world)
    assert (card.accuracy, card.accuracy_bonus, card.grade) == (None, 0, "A")


def test_five_pellets_are_one_hit():
    world = dummies(floor("######\n#@ s #\n######", holding="shotgun"))
    assert len(damage_to("soldier", pull_trigger(world))) == 5
    assert (world.floor.tally.hits, world.floor.tally.pulls) == (1, 1)
