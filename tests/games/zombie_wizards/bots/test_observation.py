"""Bots know no more than the screen shows."""

import pytest

from tests.games.zombie_wizards.scenes import level, player_of, quiet, strike, wizard
from tests.looking import session_of
from triplebill.engine.draw.commands import Chunk
from triplebill.engine.sim.actions import NOTHING
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.content.arena import START
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.spells import BOLT, SPELLS, Spell
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.spells.casting import cast, wind_up


def seen(world):
    return observe(world, [], 0)


def unbaked(frame):
    """Without the backdrop, of which each frame gets a little more ready."""
    return [command for command in frame.commands if not isinstance(command, Chunk)]


def under(spell):
    world = level(10) if SPELLS[spell].school is None else quiet()
    if world.room.boss:
        world.room.boss.has_shown_beam = True
    cast(world, world.room.boss or wizard(world), spell)
    return world


@pytest.mark.parametrize("spell", [Spell.PYRO_SHOT, Spell.HELL, Spell.HYDRATE, Spell.QUAKE, Spell.KANEHANEHA])
def test_a_warning_does_not_say_how_long_it_has_left_unless_it_visibly_fills(spell):
    world, looks = under(spell), []
    zone = world.room.zones[0]
    for left in range(zone.warning, 0, -1):
        zone.warning = left
        if seen(world) not in looks:
            looks.append(seen(world))
    assert len(looks) == (3 if spell in (Spell.QUAKE, Spell.KANEHANEHA) else 1)
    assert all(look.zones[0].is_warning and look.zones[0].dy == 0 for look in looks)


def test_no_timer_reaches_the_observation():
    world = under(Spell.HELL)
    player, caster, [pit] = player_of(world), world.room.wizards[-1], world.room.zones
    cast(world, caster, Spell.LASER)
    wind_up(world, caster, Spell.QUAKE)
    pit.warning, player.effects, player.cooldowns = 0, {Effect.SLIPPING: 90}, {Spell.WALL: 90}
    before = seen(world)
    pit.life = pit.age = caster.casting.left = caster.rest = caster.teleport_in = world.room.lull = 7
    world.room.shots[0].reach = world.room.orb_due_at = world.room.ticks = player.still_for = 7
    player.effects, player.cooldowns = {Effect.SLIPPING: 7, Effect.THAWED: 7}, {Spell.WALL: 7}
    assert seen(world) == before


def test_a_lobbed_shot_shows_where_it_will_land_and_a_bolt_does_not():
    [fireball], [laser] = (seen(under(spell)).shots for spell in (Spell.FIREBALL, Spell.LASER))
    assert (fireball.lands_at, laser.lands_at) == (pytest.approx(START), None)


def test_health_is_known_only_as_well_as_it_is_shown():
    world = quiet()
    target, before = wizard(world, health=55), seen(world)
    target.health -= 3
    player_of(world).health -= 2
    player_of(world).mana += 0.9
    assert seen(world) == before
    target.health //= 2
    assert seen(world).foes[-1].health == 0.5


def test_nothing_that_happens_in_the_dark_is_told():
    world = level(1)
    strike(world, world.room.wizards[0])
    assert seen(world).has_corpse
    afflict(world, player_of(world), {Effect.BLIND: 60})
    before, hidden = seen(world), world.room.wizards[1]
    hidden.x += 50
    wind_up(world, hidden, BOLT)
    strike(world, hidden, 5)
    player_of(world).inventory.potions = player_of(world).mana = 0
    assert (seen(world), before.has_corpse) == (before, False)


def test_full_blindness_tells_nothing_of_the_grandmaster_his_minions_or_donny():
    world = under(Spell.FULL_BLINDNESS)
    before, boss = seen(world), world.room.boss
    cast(world, boss, Spell.SUMMON)
    cast(world, boss, Spell.REGENERATION)
    wind_up(world, boss, Spell.KANEHANEHA)
    boss.x = boss.donny.x = 200
    world.room.wizards[0].drops_potion = world.room.wizards[0].is_risen = True
    strike(world, world.room.wizards[0])
    assert seen(world) == before


def test_the_effects_that_a_bot_is_told_of_are_those_that_change_the_picture(atlas):
    world = quiet()
    session = session_of(atlas, GAME, world)
    for _ in range(5):  # To the dim half of a blink.
        session.tick(NOTHING)

    def picture(effects):
        player_of(world).effects = effects
        return unbaked(session.draw()), seen(world).effects

    plain, _ = picture({})
    for effect in set(Effect) - {Effect.FADING}:
        commands, told = picture({effect: 60})
        assert (commands != plain) == (effect in told), effect


def test_a_corpse_that_cannot_be_raised_again_looks_different(atlas):
    world = quiet()
    strike(world, wizard(world))
    session = session_of(atlas, GAME, world)
    fresh = unbaked(session.draw())
    world.room.corpses[0].spent = True
    assert (unbaked(session.draw()) != fresh, seen(world).has_corpse) == (True, False)


def test_each_seat_is_told_of_its_own_player_and_of_the_room_that_the_one_screen_shows():
    world = quiet(players=2)
    afflict(world, world.players[1], {Effect.DARKNESS: 60})
    first, second = (observe(world, [], seat) for seat in (0, 1))
    assert [first.x, second.x] == [player.x for player in world.players]
    assert (bool(first.hud), bool(second.hud), first.foes, second.foes) == (True, False, [], [])
