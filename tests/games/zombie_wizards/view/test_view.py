"""What the screen and speakers show."""

from itertools import islice

import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    level,
    play,
    player_of,
    side_room,
    strike,
    win_fight,
    wizard,
)
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.draw.commands import Box, Sprite
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GREEN, RED
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.actions import NOTHING, RETRY, Actions
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.reactions import REACTIONS, Reaction
from triplebill.games.zombie_wizards.content.relics import RELICS, Relic
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.spells.casting import cast
from triplebill.games.zombie_wizards.view.offers import look_of_ware
from triplebill.shell.session import GameSession


def staged(atlas, number):
    world = level(number)
    world.room.lull = FOREVER
    session = session_of(atlas, GAME, world)
    session.tick(NOTHING)
    return session, world


def words(session):
    return words_in(session.draw())


def count(session, sprite):
    return [name for name, _ in sprites_in(session.draw())].count(sprite)


def test_a_game_can_be_shown_from_any_state_and_showing_it_changes_nothing(atlas):
    session, plain = GameSession(atlas, Devices(), Run(GAME, Setup(1, 9))), Run(GAME, Setup(1, 9))
    scenes, tunes, largest = set(), set(), 0
    for actions in islice(session.run.bot("expert"), 30 * 60 * 60):
        session.tick(actions)
        plain.step(actions)
        if plain.ticks % 30 == 0:
            tunes.add(session.draw().music)
            scenes.add(plain.world.room.scene)
            largest = max(largest, len(plain.snapshot()))
        if plain.ticks % 230 == 0:
            assert sprites_in(GameSession(atlas, Devices(), plain).draw())
        if session.view.finished(session.run.world):
            break
    assert scenes == set(Scene)
    assert len(tunes - {None}) == 3
    assert session.run.digest() == plain.digest()
    assert largest < 40_000


@pytest.mark.parametrize("spell", Spell)
def test_every_spell_has_an_icon_and_a_sound_on_either_side(atlas, spell):
    forbidden = SPELLS[spell].school is None
    session, world = staged(atlas, 10 if forbidden else 9)
    strike(world, wizard(world))
    for caster in [world.room.boss] if forbidden else [world.room.wizards[-1], player_of(world)]:
        cast(world, caster, spell)
        heard = set()
        for _ in range(40):
            session.tick(NOTHING)
            heard |= {sound.file for sound in session.draw().sounds}
        assert atlas.pack(GAME.name).sounds[spell] in heard
    assert f"icon-{spell}" in atlas.pack(GAME.name).sprites


def test_everyone_has_a_health_bar_and_flasks_show(atlas):
    session, world = staged(atlas, 1)
    bars = [it.colour for it in session.draw().commands if isinstance(it, Box) and it.height == 5]
    on_the_hud = 1
    assert (bars.count(RED), bars.count(GREEN)) == (15, 1)
    assert count(session, "potion") == len([it for it in world.room.wizards if it.has_flask]) + on_the_hud


def test_blindness_hides_the_hud_and_the_back_rows(atlas):
    session, world = staged(atlas, 1)
    assert "30 / 30" in words(session)
    cast(world, world.room.wizards[0], Spell.BLINDNESS)
    assert not any(
        character.isdigit() for text in words(session) if "Level" not in text for character in text
    )
    assert count(session, "wizard-basic-walk") == 5


@pytest.mark.parametrize("blindness", [Effect.BLIND, Effect.DARKNESS])
def test_blindness_leaves_every_touch_target_where_it_was_and_shows_where(atlas, blindness):
    session, world = staged(atlas, 9)
    targets = session.draw().hotspots
    afflict(world, player_of(world), {blindness: 60})
    frame = session.draw()
    assert frame.hotspots == targets
    assert {Action.POTION, Action.SHIELD, Action.NEXT_WEAPON, Action.WHEEL} <= {it.action for it in targets}
    for sprite, action in (("potion", Action.POTION), ("charge", Action.SHIELD)):
        [area] = [it.area for it in targets if it.action == action]
        assert any(name == sprite and area.contains((it.x, it.y)) for name, it in sprites_in(frame))


@pytest.mark.parametrize("kind", SideRoom)
def test_every_side_room_is_drawn_with_the_card_of_each_ware(atlas, kind):
    world = side_room(kind, 3 if kind is SideRoom.DUEL else 2)
    assert sprites_in(session_of(atlas, GAME, world).draw())
    for offer in win_fight(world).room.offers:
        player_of(world).x, player_of(world).y = offer.x, offer.y
        assert set(look_of_ware(offer.ware).lines) <= set(words(session_of(atlas, GAME, world)))


def test_all_that_a_card_or_a_page_says_fits_it(atlas):
    assert max(atlas.width(spec.does, 14) for spec in RELICS.values()) < 460
    assert max(atlas.width(spec.does, 14) for spec in REACTIONS.values()) < 214


def test_the_book_names_only_the_reactions_found_and_the_wheel_only_the_schools_held(atlas):
    session, world = staged(atlas, 3)
    world.discovered, player_of(world).inventory.relics = (Reaction.CRACK,), tuple(Relic)
    session.tick(Actions(frozenset({Action.WHEEL})))
    assert [it.action for it in session.draw().hotspots if it.hovers] == ["school-basic", "school-ice"]
    assert "feared" in words(session)
    session.tick(Actions(frozenset({Action.BOOK})))
    assert {spec.title for spec in REACTIONS.values()} & set(words(session)) == {"Crack"}


@pytest.mark.parametrize(("number", "icons"), [(1, []), (2, ["icon-laser", "icon-shielding"])])
def test_a_spells_touch_button_shows_its_icon_and_is_not_there_before_it_is_held(atlas, number, icons):
    session, _ = staged(atlas, number)
    frame = session.draw()
    frame.commands.clear()
    session.controls.touch.draw(frame)
    assert ([name for name, _ in sprites_in(frame)], words_in(frame)) == (icons, ["Fire", "Dash"])


def test_a_quake_shakes_the_screen(atlas):
    session, world = staged(atlas, 7)
    assert session.context.impact.offset == (0, 0)
    cast(world, world.room.wizards[0], Spell.QUAKE)
    session.tick(NOTHING)
    session.tick(NOTHING)
    assert session.context.impact.offset != (0, 0)


def test_a_defeat_is_shown_briefly_and_a_retry_starts_afresh(atlas):
    session, world = staged(atlas, 2)
    strike(world, player_of(world))
    session.tick(NOTHING)
    assert not session.view.finished(world)
    for _ in range(90):
        session.tick(NOTHING)
    assert session.view.finished(world) and count(session, "hero-rifle-down")
    assert "You fell" not in words(session)
    session.tick(RETRY)
    assert not session.view.finished(world) and count(session, "hero-rifle-idle")


def test_a_view_made_after_a_defeat_shows_it_and_the_fallen_lying_still(atlas):
    world = level(2)
    strike(world, world.room.wizards[0])
    strike(world, player_of(world))
    play(world, 0)
    frame = session_of(atlas, GAME, world).draw()
    drawn = {name: sprite.picture for name, sprite in sprites_in(frame)}
    assert "You fell" in words_in(frame)
    for name in ("hero-rifle-down", "wizard-ice-fall"):
        assert drawn[name] == frame.pack.sprites[name][-1]


def test_clearing_a_chamber_says_what_the_bonus_was_for(atlas):
    session, world = staged(atlas, 1)
    strike(world, player_of(world), 12)
    world.room.wizards.clear()
    session.tick(NOTHING)
    assert (world.score, "+360 for the health you have left" in words(session)) == (360, True)


def test_trying_again_says_what_it_costs():
    assert "Costs your score" in GAME.retry.cost and len(GAME.retry.cost) <= 65


def test_the_poster_and_every_page_have_a_picture(atlas):
    info = GAME.info
    for picture in (info.poster, *(page.picture for page in (*info.opening, *info.ending))):
        frame = Frame(atlas, GAME.name)
        picture(frame, 1.5)
        assert any(isinstance(command, Sprite) for command in frame.commands)
