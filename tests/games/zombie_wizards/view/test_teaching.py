"""What the game has to say stays long enough to be read, and says where it is safe."""

import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    cleared,
    go_through,
    level,
    player_of,
    quiet,
    side_room,
    strike,
    wizard,
)
from tests.looking import session_of, sprites_in, text_saying, words_in
from tests.shell.phones import UPRIGHT, Hand
from triplebill.engine.draw.commands import Box, Chunk, Line, Polygon
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds as ticks_in
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import GROUND
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.reactions import Reaction
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.content.wares import WeaponWare
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.orb import crack_orb
from triplebill.games.zombie_wizards.rules.reactions import boil
from triplebill.games.zombie_wizards.rules.spawn import enter_chamber
from triplebill.games.zombie_wizards.rules.spells.casting import cast
from triplebill.games.zombie_wizards.rules.state import Orb
from triplebill.shell.app import App
from triplebill.shell.phone.reading import entries_of


def read_after(session, seconds, *held):
    for _ in range(max(1, ticks_in(seconds))):
        session.tick(Actions(frozenset(held)))
    return " ".join(words_in(session.draw()))


def break_an_orb(world):
    crack_orb(world, Orb(640, 400, cracks=99))


def stand_at(world, offer):
    player_of(world).x, player_of(world).y = offer.x, offer.y


def test_a_new_schools_card_outlasts_a_change_of_school_with_its_keys_dimmed(atlas):
    world = level(2)
    world.room.lull, session = FOREVER, session_of(atlas, GAME, world)
    break_an_orb(world)
    assert "New school: Ice" in read_after(session, 0.5)
    assert text_saying(session.draw(), "K").colour == GOLD
    assert "choose it to cast these" in read_after(session, 0.5, Action.SCHOOL_BASIC)
    assert text_saying(session.draw(), "K").colour == MUTED


@pytest.mark.parametrize(("read_for", "comes_again"), [(1, True), (6, False)])
def test_a_card_that_is_left_unread_comes_again_in_the_next_fight(atlas, read_for, comes_again):
    world = cleared(1)
    session = session_of(atlas, GAME, world)
    break_an_orb(world)
    assert "New school" in read_after(session, read_for)
    go_through(world)
    assert "New school" not in read_after(session, 8)
    enter_chamber(world, 2)
    assert ("New school" in read_after(session, 0.5)) == comes_again


def test_a_new_weapons_hint_waits_while_a_pedestals_card_hides_it(atlas):
    world = side_room(SideRoom.SHOP, coins=99)
    session, (potion, *others) = session_of(atlas, GAME, world), world.room.offers
    stand_at(world, next(it for it in others if isinstance(it.ware, WeaponWare)))
    read_after(session, 0.5)
    assert "changes weapon" in read_after(session, 0, Action.FIRE)
    stand_at(world, potion)
    assert "changes weapon" not in read_after(session, 8)
    player_of(world).y += 200
    assert "changes weapon" in read_after(session, 1)


def test_a_new_weapons_hint_is_finished_after_the_stairs(atlas):
    world = side_room(SideRoom.CHEST, 1)
    session = session_of(atlas, GAME, world)
    read_after(session, 0.5, Action.UP)
    stand_at(world, world.room.offers[0])
    read_after(session, 0.5)
    assert "changes weapon" in read_after(session, 0, Action.FIRE)
    assert go_through(world).room.scene is Scene.MAP
    assert "changes weapon" in read_after(session, 7)
    assert world.level == 2


def test_a_shields_points_are_beside_the_health_bar_and_not_on_it(atlas):
    world = quiet()
    cast(world, player_of(world), Spell.SHIELDING)
    frame = session_of(atlas, GAME, world).draw()
    health = [it for it in frame.commands if isinstance(it, Box) and it.colour == RED][-1]
    assert health.x + health.width < text_saying(frame, "+10").x


def test_only_the_players_giant_star_is_tinted(atlas):
    world = quiet()

    def tints():
        return [it.fill for name, it in sprites_in(session_of(atlas, GAME, world).draw()) if "star" in name]

    cast(world, world.room.wizards[0], Spell.GIANT_STAR)
    assert tints() == [None]
    cast(world, player_of(world), Spell.GIANT_STAR)
    player_of(world).x += 100
    assert len(tints()) == 3 and any(tints())


def test_a_shrug_says_how_to_change_school(atlas):
    world = quiet(6)
    wizard(world, School.ICE)
    player_of(world).inventory.school = School.ICE
    assert "own school. E changes school" in read_after(session_of(atlas, GAME, world), 1, Action.FIRE)


def test_the_line_is_explained_once_the_march_comes_near_it(atlas):
    world = quiet(6)
    session = session_of(atlas, GAME, world)
    assert "over the line" not in read_after(session, 0.1)
    wizard(world, y=GROUND - 60)
    assert "over the line, you lose" in read_after(session, 0.1)


def test_a_lieutenant_keels_over_and_nobody_is_told_to_choose_a_prize_twice(atlas):
    world = side_room(SideRoom.DUEL, 3)
    session, lieutenant = session_of(atlas, GAME, world), world.room.lieutenant()

    def leans():
        return [it.angle for name, it in sprites_in(session.draw()) if name.startswith(lieutenant.kind)]

    read_after(session, 0.1)
    strike(world, lieutenant, 9999)
    assert "Choose your prize" in read_after(session, 0.7)
    assert leans() == [90]
    stand_at(world, world.room.offers[0])
    read_after(session, 0.5)
    assert "Choose your prize" not in read_after(session, 0.1, Action.FIRE)
    assert leans() == []


def test_the_throne_room_says_what_scores(atlas):
    assert "only the grandmaster counts" in read_after(session_of(atlas, GAME, level(10)), 0.5)


def test_the_ground_is_green_just_where_a_wave_will_spare_it(atlas):
    world = quiet(8)
    cast(world, world.room.wizards[0], Spell.HYDRATE)
    widest = max(world.room.zones, key=lambda it: it.half_width)
    boil(world, widest, widest.x)
    boxes = [it for it in session_of(atlas, GAME, world).draw().commands if isinstance(it, Box)]
    lanes = [it for it in boxes if it.colour == GREEN and it.alpha < 1]
    assert len(lanes) == 2
    for x in range(100, 1190, 7):
        is_green = any(it.x <= x <= it.x + it.width for it in lanes)
        assert is_green != any(zone.covers(x, zone.y) for zone in world.room.zones)


def test_the_book_tells_what_the_chosen_schools_spells_do_mastered_or_not(atlas):
    world = quiet()
    session, inventory = session_of(atlas, GAME, world), player_of(world).inventory
    inventory.school = School.FIRE
    assert "Fireball burns five at once" in read_after(session, 0, Action.BOOK)
    inventory.mastered = (School.FIRE,)
    assert "Fireball Mastered: three at once" in read_after(session, 0)


def test_a_phone_lists_the_book_one_thing_at_a_time(atlas):
    world = level(3)
    world.discovered, player_of(world).inventory.relics = (Reaction.CRACK,), (Relic.CONCH,)
    session = session_of(atlas, GAME, world)
    read_after(session, 0.5)
    read_after(session, 0, Action.BOOK)
    carried, *entries = [[it.text for it in entry.lines] for entry in entries_of(session.draw(), [])]
    assert carried[-3:] == ["Relics", "Conch", "Every third spell is free."]
    assert entries[:3] == [
        ["Reactions: 1 of 12"],
        ["Crack", "fire on a chilled wizard", "10 more damage"],
        ["Try a burning wizard"],
    ]
    assert entries[13:15] == [["Who fears what"], ["Basic", "fears water"]]


def test_a_phone_names_a_new_page(atlas):
    world, app = quiet(), App(atlas)
    wizard(world).effects[Effect.CHILLED] = FOREVER
    player_of(world).inventory.school = School.FIRE
    app.play(Run(GAME, Setup(), world))
    hand = Hand(app, UPRIGHT)
    app.screen.session.tick(Actions(frozenset({Action.FIRE})))
    hand.wait(1)
    assert "New page: Crack" in [it.text for it in hand.texts]


def test_the_map_is_handed_over_before_the_stairs_and_not_drawn_afresh_on_them(atlas):
    world = go_through(cleared(1))
    session, sent = session_of(atlas, GAME, world), {}
    for _ in range(ticks_in(4)):
        sent |= {it.key: len(it.commands) for it in session.draw().commands if isinstance(it, Chunk)}
    assert go_through(world).room.scene is Scene.MAP
    commands = session.draw().commands
    shown = {it.key: len(it.commands) for it in commands if isinstance(it, Chunk) and it.x >= 0}
    assert len(shown) == 12 and shown.items() <= sent.items()
    assert not any(isinstance(it, Line | Polygon) for it in commands)
