import pytest

from tests.games.post_office.scenes import (
    HALL,
    a,
    arm,
    dummies,
    finish,
    floor,
    only,
    play,
    put,
    ride_up,
    room,
    shots_by,
    sturdy,
    tower,
    until,
    wound,
)
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.directions import destination, map_dots
from triplebill.games.post_office.rules.events import (
    Arrived,
    Crumbled,
    Flipped,
    FoundLocked,
    Respawned,
    Sealed,
    SecretFound,
    Unlocked,
    Unsealed,
)
from triplebill.games.post_office.rules.shots import launch

KEY = {
    "!": a(Device.SWITCH, channel="gate"),
    "|": a(Device.SHUTTER, channel="gate"),
    ":": a(Device.SHUTTER, channel="trap", open=True),
    "W": a(ThingClass.WAVE, channel="trap"),
    "1": a(BodyKind.SOLDIER, wave="trap"),
    "2": a(BodyKind.SOLDIER, wave="trap", round=2, carries="red-keycard"),
    "k": a(BodyKind.SOLDIER, 270, carries="blue-keycard"),
    "*": a(ThingClass.SECRET),
}


def corridor(row, **options):
    return sturdy(floor(room(row, margin=0), key=KEY, **options))


def beat(world, enemy):
    """With a machine gun, from where the player stands."""
    arm(world, "machine-gun", 200)
    events = []
    while enemy.health:
        events += play(world, "fire", aim=world.players[0].bearing_to(enemy))
    return events


def test_a_locked_door_says_which_card_it_needs_and_opens_only_to_that():
    world = corridor("r u @ R  ")
    assert [each.keycard for each in only(FoundLocked, play(world, "east", seconds=1))] == ["red-keycard"]
    play(world, "west", seconds=0.6)
    play(world, "east", seconds=2)
    assert world.floor.keycards == ["blue-keycard"] and world.players[0].cell == (6, 1)
    play(world, "west", seconds=2)
    assert len(only(Unlocked, play(world, "east", seconds=3))) == 1 and world.players[0].cell == (9, 1)


def test_a_carrier_drops_the_card_and_it_lasts_through_a_lost_life_but_not_to_the_next_floor():
    world = dummies(tower(HALL.replace("# @    ", "# @  k "), [1, 2], key=KEY), health=None)
    beat(world, world.floor.enemies[0])
    play(world, "forward", seconds=0.8)
    wound(world, 200)
    until(world, Respawned)
    assert world.floor.keycards == ["blue-keycard"]
    ride_up(world)
    assert world.floor.keycards == []


def test_a_switch_opens_its_shutters_for_good_and_only_a_player_can_flip_it():
    world = dummies(floor(room("! s", "  @ |  ", margin=0), key=KEY))
    launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 25, 400)
    assert not only(Flipped, play(world, seconds=1))
    for _ in range(2):
        play(world, "fire", aim=world.players[0].bearing_to(world.floor.devices[0]))
        assert only(Flipped, play(world, seconds=1)) and not world.floor.grid.stops(5, 2)


VAULT = "@ :   W  1 2:  "


def test_a_room_seals_once_a_player_is_well_inside_and_opens_when_its_rounds_are_beaten():
    world = corridor(VAULT)
    until(world, Sealed, "east")
    assert world.players[0].cell[0] == 6 and world.floor.grid.stops(3, 1) and world.floor.grid.stops(13, 1)
    for _ in range(2):
        assert not only(Unsealed, until(world, Arrived)) and destination(world, world.players[0]) == "wave"
        [enemy] = world.floor.enemies
        beat(world, enemy)
    until(world, Unsealed, most=0.5)
    assert not world.floor.grid.stops(13, 1) and not only(Sealed, play(world, seconds=2))


def test_a_lost_life_opens_a_seal_for_good_and_its_later_rounds_still_come():
    world = corridor(VAULT)
    until(world, Arrived, "east")
    world.players[0].health = 1
    wound(world, 10)
    assert only(Unsealed, until(world, Respawned))
    sturdy(world)
    assert not only(Sealed, play(world, "east", seconds=1.2) + beat(world, world.floor.enemies[0]))
    until(world, Arrived)
    assert world.floor.enemies[0].carries == "red-keycard"


def test_a_shutter_waits_for_whoever_is_under_it():
    world = dummies(floor(room(VAULT + "i", margin=0), key=KEY))
    put(world.floor.innocents[0], 3, 1)
    put(world.players[0], 7, 1)
    until(world, Sealed)
    assert not world.floor.grid.stops(3, 1) and world.floor.grid.stops(13, 1)
    put(world.floor.innocents[0], 2, 1)
    play(world, seconds=0.3)
    assert world.floor.grid.stops(3, 1)


def test_a_seal_opens_if_one_of_its_wave_has_got_out():
    world = corridor(VAULT)
    until(world, Arrived, "east")
    put(world.floor.enemies[0], 15, 1)
    until(world, Unsealed, most=0.2)


@pytest.mark.parametrize(("weapon", "blows"), [("hammer", 1), ("handgun", 4), ("rocket-launcher", 1)])
def test_a_thin_wall_breaks_and_the_secret_behind_it_scores_once(weapon, blows):
    world = corridor("@%  * ", holding=weapon)
    events = until(world, Crumbled, "fire")
    assert len(shots_by("player", events)) == blows and not only(SecretFound, events)
    assert len(only(SecretFound, play(world, "east", seconds=3))) == 1 and world.score == 500
    assert (finish(world).secrets_found, world.floor.card.secrets) == (1, 1)


def test_a_secret_is_not_found_through_glass():
    assert not only(SecretFound, play(corridor("@=*"), "east", seconds=1))


def test_the_dots_lead_to_each_thing_that_the_way_needs_in_turn_and_past_a_lock_that_it_does_not():
    scene = """
        #####################
        #?R r @ k U   |  B  #
        ############!##   E #
        ###############     #
        #####################
    """
    world, seen = dummies(floor(scene, key=KEY), health=None), []
    [player] = world.players
    while len(seen) < 3:
        seen.append((destination(world, player), [*map_dots(world, player)][-1]))
        if len(seen) == 1:
            beat(world, world.floor.enemies[0])
            assert [*map_dots(world, player)][-1] == world.floor.items[-1].cell
            until(world, Unlocked, "east")
        elif len(seen) == 2:
            put(player, 12, 1)
            until(world, Flipped, "south")
    assert seen == [("keycard", (8, 1)), ("switch", (12, 2)), ("elevator", (18, 2))]
