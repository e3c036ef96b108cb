import pytest

from tests.games.medal_scenes import by_medal, every_way, medals_won
from tests.games.post_office import scenes
from tests.games.post_office.scenes import (
    HALL,
    a,
    arm,
    dummies,
    finish,
    floor,
    play,
    pull_trigger,
    put,
    ride_up,
    room,
    sturdy,
    tower,
    until,
)
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.kits import KITS
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.game import GAME
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.events import JobDone, ShieldBroken
from triplebill.games.post_office.rules.shots import launch

EMPTY = room("@     ")


def gallery(soldiers):
    """They wait in a row, well out of the line of fire."""
    return sturdy(dummies(floor(room("@", *[""] * 7, "s" * soldiers + " " * 8)), health=1))


def beat_each(world, weapons, wait=0.35):
    for weapon in weapons:
        arm(world, weapon)
        put(world.players[0], 1, 3)
        put(world.floor.enemies[0], 2 if weapon == "hammer" else 4, 3)
        pull_trigger(world, wait)


def scene_first_post(begin, near):
    world = begin(floor(HALL))
    scenes.beat_boss(world) if near else finish(world)


def scene_by_hand(begin, near):
    world = begin(floor(EMPTY, holding="handgun" if near else "hammer"))
    pull_trigger(world)
    finish(world)


def scene_addressee_only(begin, near):
    world = begin(gallery(26))
    beat_each(world, ["handgun"] * (25 + near))
    finish(world)


def scene_handle_with_care(begin, near):
    world = begin(dummies(floor(room("@    s"))))
    launch(world, world.floor.enemies[0], Projectile.BULLET, 180 if near else 200, 25, 400)
    play(world, seconds=1)
    finish(world)


def scene_same_day(begin, near):
    world = begin(floor(EMPTY))
    play(world, seconds=89 + near)
    finish(world)


def scene_health_and_safety(begin, near):
    world = begin(dummies(floor(room("@", "P" * 12, "s" * 12), key={"P": a(Device.PRESS)}), health=None))
    for soldier in world.floor.enemies[near:]:
        put(soldier, soldier.cell[0], 4)
    play(world, seconds=3)


def scene_bulk_mail(begin, near):
    picture = room("      ss", "@     s" + "s" * (not near))
    pull_trigger(begin(dummies(floor(picture, holding="rocket-launcher"), health=1)), wait=1.5)


def scene_mixed_bag(begin, near):
    beat_each(begin(gallery(5)), [*list(Weapon)[:4], "handgun" if near else "rocket-launcher"], wait=1.5)


def scene_not_known_here(begin, near):
    world = begin(dummies(floor(room("@  s "), holding="hammer")))
    for _ in range(10 - near):
        launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 25, 400)
        play(world, ticks=6)
        pull_trigger(world)


def scene_correct_address(begin, near):
    world = begin(dummies(floor(room("@  s"), holding="handgun")))
    for aim in [270] * (2 + near) + [0] * (18 - near):
        play(world, "fire", aim=aim)
        play(world, seconds=0.4)
    finish(world)


def scene_chain_mail(begin, near):
    """The ninth defeat brings the multiplier to the top."""
    weapons = ["handgun", "hammer", "shotgun"] * 13
    beat_each(begin(gallery(40)), weapons[: 37 - near], wait=0.9)


def scene_forced_entry(begin, near):
    picture = room("     B", "", "@    /", "", "E", "", margin=1)
    world = begin(sturdy(floor(picture, 5, boss="golfer", key={"/": a(Device.MIRROR)})))
    boss = world.floor.boss
    for _ in range(3 - near):
        boss.met, boss.braced, boss.health = True, False, boss.max_health
        boss.become(BossMode.HIDING, 100_000)
        put(boss, 6, 2)
        until(world, ShieldBroken, "fire")


def scene_extra_mile(begin, near):
    key = {
        "W": a(Job.WRECK, channel="tills"),
        "t": a(Device.TILL, channel="tills"),
        "*": a(ThingClass.SECRET),
    }
    world = begin(floor(room("W@t%  * ", margin=0), key=key, holding="handgun"))
    until(world, JobDone, "fire")
    play(world, "fire" if near else "fire east", seconds=6, aim=0)
    finish(world)


def scene_employee_of_the_month(begin, near):
    world = begin(tower(room("@  s"), [1, 2, 3, 4]))
    for aim in (0, 0, 270 if near else 0):
        play(dummies(world), seconds=0.5)
        play(world, "fire", aim=aim)
        play(world, seconds=0.5)
        ride_up(world)


def scene_unsocial_hours(begin, near):
    finish(begin(GAME.start(Setup(1, 5 - near, mode="endless")), mode="endless"))


def climb(world, floors):
    for _ in range(floors):
        ride_up(world)


def scene_signed_for(begin, near):
    climb(begin(tower(EMPTY, [1, 2])), 2 - near)


def scene_good_colleague(begin, near):
    world = begin(dummies(tower(room("@  i"), [1, 2])))
    play(world, "fire", aim=0 if near else 270)
    play(world, seconds=0.5)
    climb(world, 2)


def scene_special_delivery(begin, near):
    climb(begin(tower(EMPTY, [1, 2]), difficulty="normal" if near else "hard"), 2)


SCENES = by_medal(globals())


@every_way
@pytest.mark.parametrize("medal", [medal.id for medal in GAME.records.medals])
def test_a_medal_is_won_only_by_doing_all_that_it_says_in_earnest(atlas, monkeypatch, medal, way):
    assert (medal in medals_won(atlas, monkeypatch, GAME, scenes, SCENES[medal], way)) == (
        way == "in earnest"
    )


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_gives_both_players_what_it_says_and_takes_something(kit):
    usual, spec = GAME.start(Setup()).players[0], KITS[kit]
    for player in GAME.start(Setup(players=2, kit=kit)).players:
        assert (player.weapon, player.perks) == (
            spec.in_hand,
            list(spec.perks),
        ) and player.weapon in player.weapons
        assert player.lives < usual.lives or player.ammo["handgun"] < usual.ammo["handgun"]
