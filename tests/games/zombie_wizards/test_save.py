"""What Continue brings back."""

import json
from itertools import islice
from pathlib import Path

import msgspec
import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    break_orb,
    cleared,
    health,
    level,
    lost_by,
    only,
    play,
    play_unharmed,
    player_of,
    press,
    shoot,
    side_room,
    strike,
    take,
    win_fight,
)
from triplebill.engine.save import DamagedSaveError
from triplebill.engine.sim.actions import RETRY
from triplebill.engine.sim.events import LevelCleared
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import GROUND
from triplebill.games.zombie_wizards.content.effects import BURN
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.levels.files import start
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Collected, Fell, Lost, OrbDropped, RanOutOfTime, Took
from triplebill.games.zombie_wizards.rules.spawn import usual_inventory
from triplebill.games.zombie_wizards.rules.step import step
from triplebill.games.zombie_wizards.save import SAVE
from triplebill.shell.saves import save_file

SAMPLES = Path(__file__).parents[2] / "shell" / "samples"
CODEC = save_file.codec_for(GAME)


def samples(number):
    return sorted(SAMPLES.glob(f"format-{number}/**/run-zombie-wizards.json"))


def loaded(file):
    return save_file.resume(
        GAME, CODEC.decode(file["format"], msgspec.Raw(json.dumps(file["data"]).encode()))
    )


def stored(world):
    save = save_file.save_of(
        Run(
            GAME,
            Setup(
                world.seed,
                difficulty=world.difficulty,
                mode="standard" if world.content.chambers else "endless",
                players=len(world.players),
            ),
            world,
        )
    )
    return {"format": CODEC.format, "data": msgspec.to_builtins(save)}


def continued(world):
    return loaded(stored(world)).world


def belongings(world):
    player = player_of(world)
    return world.level, world.score, world.route, player.health, player.inventory


@pytest.mark.parametrize("path", samples(1), ids=lambda path: path.parent.name)
def test_a_save_of_format_1_goes_on_with_all_that_it_held(path):
    file = json.loads(path.read_text())
    run, old = loaded(file), file["data"]
    world, player = run.world, player_of(run.world)
    assert (run.setup.seed, world.difficulty, run.ticks) == (old["seed"], old["difficulty"], old["ticks"])
    assert old["state"] == {
        "level": world.level,
        "score": world.score,
        "health": player.health,
        "potions": player.inventory.potions,
        "charges": player.inventory.charges,
        "most_mana": player.inventory.max_mana,
        "weapons": list(player.inventory.weapons),
        "weapon": player.inventory.weapon,
        "learnt": list(player.inventory.learnt),
        "school": player.inventory.school,
        "route": list(world.route),
    }
    assert (player.carried_in, player.mana) == (player.inventory, player.inventory.max_mana)
    assert len(world.room.wizards) == len(world.waves[0])


@pytest.mark.parametrize("path", samples(2), ids=lambda path: path.parent.name)
def test_a_save_of_format_2_is_saved_again_just_as_it_was(path):
    file = json.loads(path.read_text())
    again = json.loads(json.dumps(stored(loaded(file).world)))
    assert again["data"]["state"] == file["data"]["state"]


def test_the_samples_hold_every_kind_of_room():
    rooms = {json.loads(path.read_text())["data"]["state"]["room"]["type"] for path in samples(2)}
    assert (len(samples(1)), rooms) == (2, {"door", "fight", "cleared", "side-room", "beaten"})


@pytest.mark.parametrize(
    "damage",
    [
        {"level": 11},
        {"level": 0},
        {"weapon": "shotgun"},
        {"weapon": "crossbow"},
        {"weapons": []},
        {"school": "fire"},
        {"learnt": ["forbidden"]},
        {"route": ["chest"] * 3},
        {"route": ["shop"]},
        {"health": 0},
        {"potions": -1},
        {"most_mana": 0},
        {"most_mana": 150},
    ],
    ids=str,
)
def test_a_value_that_no_game_could_have_written_is_damage(damage):
    file = json.loads((SAMPLES / "format-1" / "run-zombie-wizards.json").read_text())
    file["data"]["state"] |= damage
    file["data"]["level"] = file["data"]["state"]["level"]
    with pytest.raises(DamagedSaveError):
        loaded(file)


@pytest.mark.parametrize(
    ("sample", "number"),
    [
        ("dungeon-fight", 10),
        ("dungeon-cleared", 10),
        ("dungeon-side-room", 10),
        ("dungeon-grandmaster", 9),
        ("dungeon-beaten", 9),
    ],
)
def test_a_room_that_its_level_cannot_have_is_damage(sample, number):
    file = json.loads((SAMPLES / "format-2" / sample / "run-zombie-wizards.json").read_text())
    file["data"]["level"] = file["data"]["state"]["level"] = number
    with pytest.raises(DamagedSaveError):
        loaded(file)


def test_after_a_defeat_continue_is_what_trying_again_would_be_and_the_score_stays_lost():
    world = level(3)
    world.score = 900
    strike(world, player_of(world), 20)
    press(world, Action.POTION, Action.SHIELD)
    strike(world, player_of(world))
    play(world, 0)
    back = continued(world)
    step(world, (RETRY,))
    assert belongings(back) == belongings(world) == belongings(continued(world))
    assert (back.level, back.score, health(player_of(back)), len(back.room.wizards)) == (3, 0, 30, 16)


@pytest.mark.parametrize("slain", [0, 3])
def test_quitting_undoes_no_wound_and_gives_back_no_potion_but_a_retry_still_does(slain):
    world = level(3)
    for each in world.room.wizards[:slain]:
        strike(world, each)
    strike(world, player_of(world), 25)
    press(world, Action.POTION, Action.SHIELD)
    afflict(world, player_of(world), BURN)
    back = continued(world)
    player = player_of(back)
    assert (health(player), player.shield, player.inventory.potions, player.inventory.charges) == (
        15,
        30,
        1,
        0,
    )
    assert player.effects == player_of(world).effects
    strike(back, player)
    play(back, 0)
    step(back, (RETRY,))
    assert player_of(back).inventory == usual_inventory(3)


def test_quitting_does_not_send_the_formation_back():
    world = level(1)
    world.room.lull, world.room.formation.dy = FOREVER, GROUND - 330
    play(world, 3)
    assert only(Lost, play_unharmed(continued(world), 12)) == [Lost(Defeat.OVERRUN)]


def test_the_slain_stay_slain_and_an_orb_broken_in_the_fight_is_kept_and_does_not_come_again():
    world = level(6)
    while world.room.wave < 3 or world.room.formation.to_come:
        for each in world.room.wizards if world.room.wave < 3 else ():
            strike(world, each)
        play_unharmed(world, 0.1)
    world.room.lull, world.room.manoeuvre_in, world.room.blocks = FOREVER, FOREVER, world.room.blocks[:1]
    for each in world.room.wizards:
        each.casting = None
    for each in world.room.wizards[6:]:
        strike(world, each)
    strike(world, world.room.wizards[0], 7)
    play(world, 7)
    break_orb(world)
    back = continued(world)
    assert belongings(back) == belongings(world) and player_of(back).inventory.max_mana == 125
    assert GAME.actors(back) == GAME.actors(world) and back.room.fallen == world.room.fallen
    assert [it.pickup for it in back.room.loot] == [it.pickup for it in world.room.loot]
    assert len(back.room.blocks) == 1
    for each in back.room.wizards:
        strike(back, each)
    assert not only(OrbDropped, play(back, 8))


@pytest.mark.parametrize("standing", [0, 5])
def test_an_orb_that_was_due_still_comes(standing):
    world = level(2)
    for each in world.room.wizards[standing:]:
        strike(world, each)
    if not standing:
        play(world, 0)
        world.room.orb, world.room.orb_has_dropped = None, False
    assert len(only(OrbDropped, play_unharmed(continued(world), 6))) == 1


def test_a_cleared_chamber_keeps_its_doors_its_cracked_orb_and_its_bonus_once():
    world = cleared(2)
    player_of(world).x = world.room.orb.x
    shoot(world, 3)
    back = continued(world)
    events = play(back, 3)
    assert (back.room.scene, back.room.doors) == (Scene.CLEARED, world.room.doors)
    assert belongings(back) == belongings(world) and not only(LevelCleared, events)
    player_of(back).x = back.room.orb.x
    shoot(back, 2)
    assert School.ICE in player_of(continued(back)).inventory.learnt
    assert continued(back).room.orb is None


@pytest.mark.parametrize(
    "kind", [SideRoom.CHEST, SideRoom.SHOP, SideRoom.ALTAR, SideRoom.TRAP_RUN, SideRoom.AMBUSH, SideRoom.DUEL]
)
def test_quitting_neither_changes_what_is_on_offer_nor_offers_it_again(kind):
    world = win_fight(side_room(kind, 3 if kind is SideRoom.DUEL else 2, coins=50))
    play(world, 0.4 * (kind is SideRoom.CHEST), Action.UP)
    back = continued(world)
    assert back.room.offers == world.room.offers != [] and back.room.doors == world.room.doors
    assert only(Took, take(back, back.room.offers[-1]))
    again = continued(back)
    assert (belongings(again), again.room.offers) == (belongings(back), back.room.offers)


def test_a_lieutenant_keeps_his_wounds_and_a_trap_run_its_clock():
    duel, run = side_room(SideRoom.DUEL, 3), side_room(SideRoom.TRAP_RUN)
    strike(duel, duel.room.lieutenant(), 100)
    play(run, 10)
    assert lost_by(continued(duel).room.lieutenant()) == 100
    assert only(RanOutOfTime, play(continued(run), 4.1))


def test_a_wave_that_was_filing_in_is_neither_lost_nor_doubled_and_the_catacombs_go_on():
    world = start(Setup(3, 12, mode="endless"))
    for each in world.room.wizards:
        strike(world, each)
    play(world, 0.6)
    assert win_fight(continued(world)).room.fallen == world.headcount


@pytest.mark.parametrize("kind", [SideRoom.CHEST, SideRoom.SHRINE, SideRoom.HOARD])
def test_the_door_taken_is_kept_and_its_prize_is_won_once(kind):
    world = side_room(kind, charges=0)
    strike(world, player_of(world), 10)
    back = continued(world)
    assert back.room.side_room is kind
    assert only(Collected, play(back, 1.2, Action.UP))
    again = continued(back)
    assert belongings(again) == belongings(back) != belongings(world)
    assert len(again.room.loot) == len(back.room.loot) < len(world.room.loot)


def test_from_the_map_continue_leads_to_the_next_chamber():
    world = side_room(SideRoom.CHEST, 1)
    strike(world, player_of(world), 10)
    play(world, 2, Action.UP)
    back = continued(world)
    play(world, 6)
    assert belongings(back) == belongings(world) and back.level == 2


def test_the_grandmaster_and_donny_keep_their_wounds():
    world = level(10)
    play_unharmed(world, 4)
    for minion in world.room.wizards:
        strike(world, minion)
    play_unharmed(world, 1.5)
    world.room.boss.retreats_at = 60 * THIRDS
    strike(world, world.room.boss, 50)
    strike(world, world.room.boss.donny, 4)
    play(world, 0)
    boss = continued(world).room.boss
    assert (health(boss), health(boss.donny), boss.phase, boss.wants_minions) == (60, 9, 1, True)


@pytest.mark.parametrize("after", [0.5, 3, 6])
def test_quitting_during_the_ending_keeps_the_win_and_its_points_once(after):
    world = level(10)
    world.room.boss.health = THIRDS
    play(world, after)
    back = continued(world)
    play(back, 10)
    assert (back.outcome, back.score, SAVE.capture(back)) == ("won", 5000, None)


def test_a_game_for_two_keeps_each_players_own_and_the_fallen_still_need_helping_up():
    world = level(3, players=2)
    strike(world, world.room.wizards[0])
    press(world, Action.SHIELD, Action.SCHOOL_ICE)
    strike(world, world.players[1])
    assert only(SAVE.saved_after, play(world, 0))
    back = continued(world)
    assert [(it.inventory, it.health) for it in back.players] == [
        (it.inventory, it.health) for it in world.players
    ]
    assert back.standing() == back.players[:1] and back.players[0].inventory != back.players[1].inventory


@pytest.mark.parametrize("kind", [SideRoom.SHOP, SideRoom.ALTAR, SideRoom.DUEL])
def test_quitting_keeps_a_prize_for_the_one_who_has_yet_to_choose(kind):
    world = win_fight(side_room(kind, 3 if kind is SideRoom.DUEL else 2, players=2, coins=50))
    assert only(Took, take(world, world.room.offers[-1], seat=1))
    back = continued(world)
    assert back.room.offers == world.room.offers and back.room.offers[-1].seats == (0,)


@pytest.mark.parametrize(("players", "healths"), [(2, [0, 0]), (2, [90]), (1, [90, 90]), (1, [0])])
def test_a_save_with_nobody_standing_or_the_wrong_number_of_players_is_damage(players, healths):
    file = stored(level(3))
    [player] = file["data"]["state"]["players"]
    file["data"]["players"] = players
    file["data"]["state"]["players"] = [player | {"health": each} for each in healths]
    with pytest.raises(DamagedSaveError):
        loaded(file)


def test_a_game_for_two_can_be_continued_after_each_fall_prize_and_door(seeds, whole):
    for seed in seeds(4, sample=1):
        run, saved_after = Run(GAME, Setup(seed, 1 if whole else 3, "hard", players=2)), set()
        for inputs in run.until_over(islice(run.bots("casual"), 60 * 60 * (30 if whole else 6)), retries=3):
            if events := only(SAVE.saved_after, run.step(*inputs)):
                saved_after |= set(map(type, events))
                file = stored(run.world)
                assert (
                    stored(loaded(file).world)["data"]["state"]["players"] == file["data"]["state"]["players"]
                )
        assert {Fell, Took} <= saved_after


def test_every_moment_of_a_game_can_be_continued_and_each_prize_is_saved_at_once():
    run, largest = Run(GAME, Setup(2, 8)), 0
    for inputs in run.until_over(islice(run.bots("expert"), 30 * 60 * 60)):
        inventory = player_of(run.world).inventory
        prizes = run.world.route, inventory.weapons, inventory.learnt, inventory.potions, inventory.charges
        events = run.step(*inputs)
        inventory = player_of(run.world).inventory
        if prizes != (
            run.world.route,
            inventory.weapons,
            inventory.learnt,
            inventory.potions,
            inventory.charges,
        ):
            assert only(SAVE.saved_after, events)
        if run.ticks % 97 == 0 and not run.over:
            file = stored(run.world)
            assert stored(loaded(file).world)["data"]["state"]["players"] == file["data"]["state"]["players"]
            largest = max(largest, len(json.dumps(file)))
    assert run.world.outcome == "won" and largest < 10_000
