from itertools import groupby

import pytest

from tests.games.post_office.scenes import a, dummies, tower
from tests.games.post_office.view.watching import ROOM, frames, names_in
from tests.looking import sprites_in, words_in
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.bosses import BOSSES, BossKind
from triplebill.games.post_office.content.devices import TARGETS, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.games.post_office.view.introductions import INTRODUCTIONS
from triplebill.shell.session import GameSession

NEAR = ROOM.replace("@     ?", "@   ?  ")
LINES = {each.words: topic for topic, each in INTRODUCTIONS.items()}


def upstairs(picture, **kinds):
    """On a floor that is not the first, as `--level` starts one."""
    world = new_game(tower(picture, [1, 4], **kinds).content, 4, Setup())
    world.players[0].safe = 100_000
    return world


def introduced(session, ticks):
    """Each topic in turn, with the frames that it was up for."""
    shown = [
        next((LINES[each] for each in words_in(frame) if each in LINES), None)
        for frame in frames(session, ticks=ticks)
    ]
    return [(topic, len(list(run))) for topic, run in groupby(shown) if topic]


def test_every_specialist_mechanic_and_job_has_an_introduction():
    wanted = {*ENEMIES, *Device, *Job} - {BodyKind.SOLDIER, Device.SHUTTER, *TARGETS}
    assert wanted <= set(INTRODUCTIONS)


@pytest.mark.parametrize("kind", [each for each in (*ENEMIES, *Device) if each in INTRODUCTIONS])
def test_a_new_thing_is_named_and_pointed_at_when_it_comes_into_sight(watch, kind):
    world = dummies(upstairs(NEAR, key={"?": a(kind, 90, route="lap")}, routes={"lap": [(9, 3), (9, 4)]}))
    session = watch(world)
    assert [topic for topic, _ in introduced(session, seconds(0.5))] == [kind]
    assert "signpost" in names_in(session.draw())


def test_the_pointer_stays_clear_of_the_keycard_that_a_guard_is_shown_to_carry(watch):
    world = dummies(upstairs(NEAR, key={"?": a(BodyKind.SOLDIER, carries="red-keycard")}))
    *_, frame = frames(watch(world), ticks=seconds(0.5))
    sprites = dict(sprites_in(frame))
    assert sprites["signpost"].y < sprites["badge"].y - 40


def test_nothing_is_introduced_through_a_wall(watch):
    world = upstairs("#########\n#@  #?  #\n#########", key={"?": a(BodyKind.SNIPER)})
    assert not introduced(watch(world), seconds(1))


def test_many_new_things_come_once_each_enemies_first_with_time_to_read(watch):
    key = {"?": a(BodyKind.SNIPER), "u": a(Device.URN), "t": a(BodyKind.TURRET), "m": a(Device.MIRROR)}
    session = watch(dummies(upstairs(ROOM.replace("@     ? ", "@ u m ?t"), key=key)))
    topics, lengths = zip(*introduced(session, seconds(30)), strict=True)
    assert topics == (BodyKind.SNIPER, BodyKind.TURRET, Device.URN, Device.MIRROR)
    assert min(lengths) >= seconds(2.5)


@pytest.mark.parametrize(("device", "key"), [("KeyW", True), ("PadA", False)])
def test_the_weapon_for_the_job_is_named_by_its_key_only_on_a_keyboard(atlas, device, key):
    devices, world = Devices(), dummies(upstairs(NEAR, key={"?": a(BodyKind.GUARD_DOG)}))
    devices.press(device)
    session = GameSession(atlas, devices, Run(POST_OFFICE, Setup(), world))
    *_, frame = frames(session, ticks=20)
    words = words_in(frame)
    assert (words[words.index(INTRODUCTIONS[BodyKind.GUARD_DOG].words) + 1 :][:1] == ["3"]) is key


@pytest.mark.parametrize(
    ("piece", "tip"),
    [
        (Device.STACK, BOSSES[BossKind.ARCHIVIST].tip),
        (Prop.PHOTOCOPIER, "An explosion beside the boss breaks the shield"),
    ],
)
def test_a_boss_fight_that_drags_brings_a_tip_about_what_the_arena_has(watch, piece, tip):
    scene = """
        ################
        #  @    B    E #
        #              #
        #              #
        #           ?  #
        ################
    """
    world = upstairs(scene, boss="archivist", key={"?": a(piece)})
    shown = list(frames(watch(world), ticks=seconds(14)))
    tipped = [frame for frame in shown if tip in words_in(frame)]
    assert shown.index(tipped[0]) > seconds(8) and "signpost" in names_in(tipped[0])
