"""What the screen and speakers show."""

from itertools import islice

import pytest

from tests.games.zombie_wizards.scenes import FOREVER, strike, wizard
from triplebill.engine.draw.commands import Box, Sprite, Text
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GREEN, RED
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.actions import NOTHING, RETRY, Actions
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.game import GAME as ZOMBIE_WIZARDS
from triplebill.games.zombie_wizards.rules.events import Backlash
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS, cast
from triplebill.games.zombie_wizards.view.coach import MIRROR_HINTS, NEWCOMERS
from triplebill.shell.session import GameSession


def staged(atlas, level):
    show = GameSession(atlas, Devices(), Run(ZOMBIE_WIZARDS, Setup(0, level)))
    show.run.world.room.lull = FOREVER
    show.tick(NOTHING)
    return show, show.run.world


def words(show):
    return [mark.text for mark in show.draw().commands if isinstance(mark, Text)]


def count(show, sprite):
    pictures = show.context.new_frame().pack.sprites[sprite]
    return len(
        [mark for mark in show.draw().commands if isinstance(mark, Sprite) and mark.picture in pictures]
    )


def test_a_whole_game_can_be_shown_and_showing_it_changes_nothing(atlas):
    show, plain = GameSession(atlas, Devices(), Run(ZOMBIE_WIZARDS, Setup(1))), Run(ZOMBIE_WIZARDS, Setup(1))
    scenes, tunes = set(), set()
    for actions in islice(show.run.bot("expert"), 30 * 60 * 60):
        show.tick(actions)
        plain.step(actions)
        if plain.ticks % 20 == 0:
            tunes.add(show.draw().music)
            scenes.add(plain.world.room.scene)
        if show.view.finished(show.run.world):
            break
    assert scenes >= {"fight", "cleared", "chest", "map", "bite", "reunion"}
    assert len(tunes - {None}) == 3
    assert show.run.digest() == plain.digest()


@pytest.mark.parametrize("spell", SPELLS)
def test_every_spell_has_an_icon_and_a_sound_on_either_side(atlas, spell):
    forbidden = SPELLS[spell].school == "forbidden"
    show, world = staged(atlas, 10 if forbidden else 9)
    strike(world, wizard(world))
    for caster in [world.room.boss] if forbidden else [world.room.wizards[-1], world.player]:
        cast(world, caster, spell)
        heard = set()
        for _ in range(40):
            show.tick(NOTHING)
            heard |= {sound.file for sound in show.draw().sounds}
        assert show.context.new_frame().pack.sounds[spell] in heard
    assert f"icon-{spell}" in show.context.new_frame().pack.sprites


def test_everyone_has_a_health_bar_and_flasks_show(atlas):
    show, world = staged(atlas, 1)
    bars = [mark.colour for mark in show.draw().commands if isinstance(mark, Box) and mark.height == 4]
    assert (bars.count(RED), bars.count(GREEN)) == (15, 1)
    assert (
        count(show, "potion") == len([it for it in world.room.wizards if it.flask]) + 1
    )  # One is on the HUD.


def test_blindness_hides_the_hud_and_the_back_rows(atlas):
    show, world = staged(atlas, 1)
    assert "30 / 30" in words(show)
    cast(world, world.room.wizards[0], "blindness")
    assert "30 / 30" not in words(show)
    assert count(show, "wizard-basic-walk") == 5


def test_a_quake_shakes_the_screen(atlas):
    show, world = staged(atlas, 7)
    assert show.context.impact.offset == (0, 0)
    cast(world, world.room.wizards[0], "quake")
    show.tick(NOTHING)
    show.tick(NOTHING)
    assert show.context.impact.offset != (0, 0)


def test_the_first_level_teaches_each_control_until_it_is_used(atlas):
    show, _ = staged(atlas, 1)
    assert {"W", "A", "S", "D"} <= set(words(show))
    for _ in range(5):
        show.tick(Actions(frozenset({"left"})))
    assert "Space" in words(show)
    show.tick(Actions(frozenset({"fire"})))
    assert "Space" not in words(show)


def test_hints_grow_plainer_with_backlash(atlas):
    show, world = staged(atlas, 5)
    hints = []
    for _ in range(12):
        show.view.update(world, [Backlash(640, 200)])
        hints += [hint for _, hint in MIRROR_HINTS if hint in words(show) and hint not in hints]
    assert hints == [hint for _, hint in MIRROR_HINTS]


def test_a_defeat_is_shown_briefly_and_a_retry_starts_afresh(atlas):
    show, world = staged(atlas, 2)
    strike(world, world.player)
    show.tick(NOTHING)
    assert not show.view.finished(world)
    for _ in range(90):
        show.tick(NOTHING)
    assert show.view.finished(world) and count(show, "hero-rifle-down")
    assert "You fell" not in words(show)
    ZOMBIE_WIZARDS.step(world, (RETRY,))
    show.tick(NOTHING)
    assert not show.view.finished(world) and count(show, "hero-rifle-idle")


def test_the_poster_and_every_page_have_a_picture(atlas):
    billing = ZOMBIE_WIZARDS.info
    for picture in (billing.poster, *(page.picture for page in (*billing.opening, *billing.ending))):
        frame = Frame(atlas, ZOMBIE_WIZARDS.name)
        picture(frame, 1.5)
        assert any(isinstance(mark, Sprite) for mark in frame.commands)


@pytest.mark.parametrize("level", range(2, 11))
def test_each_level_says_what_it_brings(atlas, level):
    assert NEWCOMERS[level] in words(staged(atlas, level)[0])
