from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.games.post_office.scenes import EMPTY_HALL, HALL, a, arm, finish, floor, tile_map, tower, wound
from tests.games.post_office.view.watching import after, frames, names_in
from tests.looking import text_saying, words_in
from triplebill.engine.draw.commands import HEIGHT, WIDTH, Oval, Text
from triplebill.engine.draw.widgets import GOLD, SMALLEST_TEXT
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.perks import PERKS, Perk
from triplebill.games.post_office.content.pickups import KEYCARDS
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.levels.files import load_content
from triplebill.games.post_office.levels.reading import plan_of
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.games.post_office.rules.state import Offer

WITH_JOBS = """
    ################
    #@  l   M  w T #
    #   q       $  #
    ################
"""


def jobs_key(text=""):
    return {
        "l": a(Job.LETTER, channel="post", text=text),
        "M": a(ThingClass.INNOCENT, channel="post", name="Maureen"),
        "w": a(Job.WRECK, channel="tills", text=text),
        "T": a(Device.TILL, channel="tills"),
        "q": a(Job.QUIET, text=text),
        "$": a(ThingClass.SECRET),
    }


def assert_legible(frame):
    """All its words are large enough, on the screen, and clear of each other."""
    texts = [each for each in frame.commands if isinstance(each, Text)]
    boxes = [
        Rect(
            each.x, each.baseline - each.size * 0.72, frame.atlas.width(each.text, each.size), each.size * 0.9
        )
        for each in texts
    ]
    for text, box in zip(texts, boxes, strict=True):
        assert text.size >= SMALLEST_TEXT and box.x >= 0 and box.right <= WIDTH and box.bottom <= HEIGHT, text
    for (first, one), (second, other) in combinations(zip(texts, boxes, strict=True), 2):
        apart = one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y
        assert apart, (first.text, second.text)


@pytest.mark.parametrize("text", ["", "Take the payslip to Maureen in Accounts", "W" * 300, "a word " * 50])
@pytest.mark.parametrize("held", ["", "map"])
def test_the_fullest_hud_is_legible(watch, text, held):
    plan = replace(plan_of(tile_map(WITH_JOBS, key=jobs_key(text))), number=1234)
    world = new_game(Content.of(plan), 1234, Setup())
    player = world.players[0]
    player.perks, player.charge, player.lives, world.score = [*Perk], 450, 9, 98_765_432
    world.floor.keys += KEYCARDS
    world.floor.tally.ticks = seconds(5)
    for gun, spec in GUNS.items():
        arm(world, gun, spec.max_ammo)
    frame = after(watch(world), held)
    assert_legible(frame)
    assert {"1234", "x5", "98,765,432"} <= set(words_in(frame))
    assert {*(f"perk-{perk}" for perk in Perk), *(f"pickup-{card}" for card in KEYCARDS)} <= names_in(frame)


@pytest.mark.parametrize("boss", BOSSES)
def test_a_furious_bosss_bar_is_legible(watch, boss):
    world = floor(HALL, 5, boss=boss)
    world.floor.boss.met = world.floor.boss.enraged = True
    world.floor.tally.ticks = seconds(5)
    frame = watch(world).draw()
    assert_legible(frame)
    assert "temper" in names_in(frame)


@pytest.mark.parametrize("number", range(1, 11))
def test_a_bosss_bar_does_not_follow_a_new_life_back_to_the_start(watch, number):
    world = new_game(load_content(), number, Setup())
    boss, [player] = world.floor.boss, world.players
    boss.met, name = True, BOSSES[boss.character].name
    assert name not in words_in(watch(world).draw())
    player.x, player.y = boss.x, boss.y + 80
    assert name in words_in(watch(world).draw())


@pytest.mark.parametrize("perk", Perk)
def test_a_perk_on_offer_is_legible(watch, perk):
    world = floor(HALL)
    world.players[0].perks = [other for other in Perk if other is not perk]
    world.floor.offers = [Offer(0, [perk] * 3, age=seconds(40))]
    frame = after(watch(world))
    assert_legible(frame)
    assert PERKS[perk].text in " ".join(words_in(frame))


def test_a_job_shows_its_progress_and_who_it_is_for(watch):
    session = watch(floor(WITH_JOBS, key=jobs_key()))
    assert {"Deliver the letter", "Find", "0/1", "Maureen"} <= set(words_in(after(session)))
    assert {"Give", "This letter is for Maureen"} <= set(words_in(after(session, "forward", seconds(0.6))))
    session.run.world.floor.tally.alarms = 1
    assert "cross" in names_in(after(session, ticks=8))


def test_the_hud_follows_each_shot_and_change_of_weapon_at_once(watch):
    world = floor(EMPTY_HALL)
    arm(world, "shotgun", 17)
    arm(world, "handgun", 36)
    session = watch(world)
    before = after(session, ticks=2).hotspots
    assert "35" in words_in(after(session, "fire"))
    assert after(session).hotspots == before
    changed, afresh = after(session, "weapon-3"), watch(world).draw()
    assert changed.commands[changed.hud.first :][:40] == afresh.commands[afresh.hud.first :][:40]


@pytest.mark.parametrize(("health", "warned"), [(31, False), (30, True)])
def test_low_health_shows_over_the_players_head(watch, health, warned):
    world = floor(HALL)
    world.players[0].health = health
    assert ("pickup-first-aid" in names_in(after(watch(world)))) is warned


def test_a_lost_life_is_announced_in_large_letters_with_what_is_left(watch):
    world = floor(HALL)
    world.players[0].lives, world.players[0].safe = 2, 0
    session = watch(world)
    wound(world, 100)
    frame = after(session, ticks=seconds(0.6))
    assert text_saying(frame, "Returned to sender").size > 40
    assert {"Last life!", "LIFE"} <= set(words_in(frame))


def test_the_card_lights_a_lamp_for_each_floor_so_far_and_its_prompt_is_a_button(watch):
    world = new_game(tower(HALL, [1, 2, 4, 5]).content, 2, Setup())
    finish(world)
    frame = after(watch(world), ticks=seconds(2))
    assert [each.colour == GOLD for each in frame.commands if isinstance(each, Oval)] == [
        True,
        True,
        False,
        False,
    ]
    words, button = text_saying(frame, "Going up"), frame.hotspots[0].area
    assert button.contains((words.x, words.baseline)) and button.height < HEIGHT / 4


def test_the_card_counts_jobs_and_secrets_on_a_floor_that_has_them(watch):
    def card(world):
        finish(world)
        frame = after(watch(world), ticks=seconds(2))
        return set(words_in(frame))

    assert {"Jobs done", "Secrets found", "0 of 1"} <= card(floor(WITH_JOBS, key=jobs_key()))
    assert not {"Jobs done", "Secrets found"} & card(floor(HALL))


def test_the_map_shows_a_secret_only_to_a_player_with_a_forwarding_address(watch):
    def shown(perks):
        world = floor(WITH_JOBS, key=jobs_key())
        world.players[0].perks = perks
        return "secret" in names_in(after(watch(world), "map"))

    assert shown([Perk.FORWARDING_ADDRESS]) and not shown([])


def test_the_whole_map_says_where_its_dots_lead(watch):
    lobby = new_game(load_content(), 1, Setup())
    assert "The gold dots lead to a keycard that you need" in words_in(after(watch(lobby), "map"))
    assert "The gold dots lead to the elevator" in words_in(after(watch(floor(HALL)), "map"))


def test_each_step_of_the_multiplier_has_a_note_of_its_own(watch, atlas):
    world = floor("###########################\n#@   ssssssssssssssssss   #\n###########################")
    world.players[0].safe = 10_000
    for soldier in world.floor.enemies:
        soldier.health = 1
    named = {file: name for name, file in atlas.pack("post-office").sounds.items()}
    heard = [
        named[sound.file] for frame in frames(watch(world), "fire", seconds(8)) for sound in frame.sounds
    ]
    assert [name for name in heard if name.startswith("multiplier")][:2] == ["multiplier-2", "multiplier-3"]
