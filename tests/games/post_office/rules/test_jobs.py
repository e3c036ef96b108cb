from tests.games.post_office.scenes import (
    a,
    arm,
    beat_boss,
    causes,
    dummies,
    finish,
    floor,
    only,
    play,
    pull_trigger,
    put,
    room,
    until,
    wound,
)
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.events import (
    AlarmRaised,
    Beaten,
    Escaped,
    JobAdvanced,
    JobDone,
    JobFailed,
    Joined,
    MultiplierChanged,
    Respawned,
)
from triplebill.games.post_office.rules.jobs import job_marks

KEY = {
    "L": a(Job.LETTER, channel="bob", reward="armour"),
    "b": a(ThingClass.INNOCENT, channel="bob", name="Bob"),
    "F": a(Job.ESCORT, channel="team", reward="armour"),
    "e": a(ThingClass.INNOCENT, channel="team"),
    "C": a(Job.COLLECT, reward="armour"),
    "p": a(Pickup.LOST_PARCEL),
    "k": a(BodyKind.SOLDIER, carries="lost-parcel"),
    "W": a(Job.WRECK, channel="tills", reward="armour"),
    "t": a(Device.TILL, channel="tills"),
    "Q": a(Job.QUIET, reward="armour"),
    "A": a(Device.ALARM),
    "V": a(BodyKind.SUPERVISOR, 270),
}


def office(*rows):
    return dummies(floor(room(*rows, margin=1), key=KEY), health=None)


def assert_paid(world, points):
    play(world, ticks=5)
    assert world.floor.jobs[0].status == "done" and world.players[0].armour == 50
    before, card = world.score, finish(world)
    assert (card.jobs_done, card.jobs, card.job_bonus) == (
        1,
        1,
        points,
    ) and world.score >= before + 1000 + points


def test_a_letter_must_be_picked_up_before_it_is_delivered():
    world = office("L  @   b")
    assert not only(JobDone, play(world, "east", seconds=1))
    until(world, JobAdvanced, "west")
    assert job_marks(world, world.players[0], 0) == world.floor.innocents
    until(world, JobDone, "east")
    assert_paid(world, 1000)


def test_a_letter_fails_if_its_reader_is_beaten():
    world = office("L  @   b")
    until(world, JobFailed, "fire")
    assert finish(world).job_bonus == 0


def test_staff_who_are_touched_follow_calmly_out_of_the_line_of_fire_and_leave_by_the_exit():
    world = office("@ e e        F", "i")
    assert len(only(Joined, play(world, "east", seconds=1.5))) == 2
    events = play(world, "fire", seconds=1, aim=180)
    assert not causes("innocent", events)
    assert [each.mode for each in world.floor.innocents] == ["cowering", "following", "following"]
    assert len(only(Escaped, until(world, JobDone, "east"))) == 2
    assert_paid(world, 1500)
    assert world.floor.card.spared == 3


def test_staff_stop_following_a_player_who_falls_and_the_job_fails_only_if_none_gets_out():
    world = office("@ e      F")
    until(world, Joined, "east")
    wound(world, 100)
    until(world, Respawned)
    [worker] = world.floor.innocents
    assert worker.leader is None and worker.mode != "following" and world.floor.jobs[0].status == "open"
    worker.health = 0
    until(world, JobFailed)


def test_lost_parcels_are_collected_from_the_floor_and_from_whoever_carries_one():
    world = office("C@ p  k  ")
    until(world, JobAdvanced, "east")
    assert (world.floor.jobs[0].done, world.floor.jobs[0].needed) == (1, 2)
    until(world, Beaten, "fire")
    until(world, JobDone, "east")
    assert_paid(world, 1000)


def test_every_target_must_be_wrecked():
    world = office("W@  t t")
    assert len(only(JobAdvanced, until(world, JobDone, "fire"))) == 1
    assert_paid(world, 1000)


def test_a_quiet_job_is_done_when_the_boss_is_beaten_with_no_alarm_raised():
    quiet, loud = office("Q@   A"), floor(room("Q@  V A"), key=KEY)
    assert not only(JobDone, play(quiet, seconds=1))
    beat_boss(quiet)
    play(quiet, ticks=5)
    assert quiet.floor.jobs[0].status == "done"
    assert only(AlarmRaised, until(loud, JobFailed))


def defeats(*weapons, wait=0.9, row="@s"):
    """Beats a soldier with each weapon in turn. Returns the game and the points."""
    world, points = dummies(floor(room(row, " " + "s" * (len(weapons) - 1), margin=3)), health=1), []
    for weapon in weapons:
        arm(world, weapon)
        put(world.floor.enemies[0], 2, 4)
        for index, other in enumerate(world.floor.enemies[1:]):
            put(other, 1 + index, 8)
        points += [each.points for each in only(Beaten, pull_trigger(world, wait))]
    return world, points


def test_quick_defeats_raise_the_multiplier_and_varied_ones_raise_it_faster():
    assert defeats(*["handgun"] * 6)[1] == [100, 100, 100, 100, 200, 200]
    assert defeats(*["handgun", "hammer", "shotgun"] * 3)[1] == [100, 100, 200, 200, 300, 300, 400, 400, 500]


def test_the_multiplier_drains_with_time():
    world, points = defeats("handgun", "hammer", "handgun", wait=8)
    assert points == [100] * 3
    world, _ = defeats("handgun", "hammer", "handgun", "hammer")
    assert POST_OFFICE.player(world, 0)["multiplier"] == 3
    assert [each.multiplier for each in only(MultiplierChanged, play(world, seconds=12))] == [2, 1]


def test_harming_the_staff_or_losing_a_life_ends_the_multiplier():
    for harm in (lambda world: pull_trigger(world), lambda world: wound(world, 100) or play(world)):
        world = dummies(floor(room("@  i")))
        world.players[0].charge, world.players[0].charge_holds = 450, 1000
        harm(world)
        assert world.players[0].multiplier == 1
