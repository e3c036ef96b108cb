import pytest

from tests.games.post_office.scenes import a, floor
from tests.games.post_office.view.watching import ROOM, after, frames, names_in
from tests.looking import sprites_in
from triplebill.engine.draw.commands import CHUNK, Box, Chunk, Sprite
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import centre
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.view import feels
from triplebill.games.post_office.view.looks import decor_of
from triplebill.games.post_office.view.wires import wires_of


@pytest.mark.parametrize(
    ("kind", "before", "then"),
    [
        (Device.SWITCH, "switch-on", "switch-off"),
        (Device.BREAKER, "breaker-on", "breaker-off"),
        (Device.ALARM, "alarm-idle", "alarm-broken"),
        (Device.TILL, "till-whole", "till-broken"),
        (Device.TELEPHONE, "telephone-idle", "telephone-ringing"),
        (Device.URN, "urn-whole", "puddle-soup-pool"),
        (Device.STACK, "stack", "stack-fallen"),
    ],
)
def test_a_device_looks_different_once_it_has_been_shot(watch, kind, before, then):
    session = watch(floor(ROOM, key={"?": a(kind, 90, channel="x")}))
    at_first = names_in(session.draw())
    shot = names_in(after(session, "fire", seconds(2)))
    assert before in at_first - shot and then in shot - at_first


def test_a_wire_runs_from_a_switch_to_each_thing_that_it_works_and_once_to_a_whole_belt():
    key = {
        "S": a(Device.SWITCH, channel="x"),
        ">": a(Device.BELT, 90, channel="x"),
        "T": a(BodyKind.TURRET, channel="x"),
        "t": a(BodyKind.TURRET),
    }
    wires = wires_of(floor("############\n#@S  >>>>  #\n# t       T#\n############", key=key).plan)
    ends = [(wire.corners[0], wire.corners[-1]) for wire in wires]
    assert ends == [(centre((2, 1)), centre((5, 1))), (centre((5, 1)), centre((10, 2)))]


def looks_like_wall(frame, cell):
    """Whether the last thing painted in the middle of a tile of the first chunk is the top of a wall."""
    chunks = [
        each for each in frame.commands if isinstance(each, Chunk) and each.x > -CHUNK and each.y > -CHUNK
    ]
    middle = centre(cell)
    for chunk in chunks:
        painted = [
            each
            for each in chunk.commands[2:]
            if (isinstance(each, Box) and Rect(each.x, each.y, each.width, each.height).contains(middle))
            or (isinstance(each, Sprite) and (each.x, each.y) == middle)
        ]
        if painted:
            return getattr(painted[-1], "colour", None) == decor_of(1).wall
    raise AssertionError("Nothing is painted there.")


def test_a_thin_wall_is_a_cracked_wall_until_it_is_broken(watch):
    world = floor("#######\n#@ %  #\n#######")
    session = watch(world)
    assert looks_like_wall(session.draw(), (3, 1))
    cracks = {
        each.picture
        for frame in frames(session, "fire", 100)
        for name, each in sprites_in(frame)
        if name == "cracks"
    }
    assert len(cracks) == 4
    for frame in (session.draw(), watch(world).draw()):
        assert not looks_like_wall(frame, (3, 1)) and "cracks" not in names_in(frame)


def test_a_locked_door_shows_its_keycards_shape_until_it_is_opened(watch):
    session = watch(floor("########\n#@r R  #\n########"))
    assert {"lock-red-door", "map-red-door"} <= names_in(after(session))
    assert not {"lock-red-door", "map-red-door"} & names_in(after(session, "forward", seconds(1)))


@pytest.mark.parametrize("kind", [*ENEMIES, *Device, ThingClass.INNOCENT, Pickup.ARMOUR, Prop.PHOTOCOPIER])
def test_a_heap_of_one_thing_on_the_screen_takes_few_commands_to_draw(watch, kind):
    most = 8 if kind is Device.SEARCHLIGHT else 60 if kind is BodyKind.DRONE else 1000
    world = floor(ROOM, key={"?": [a(kind, route="lap")] * most}, routes={"lap": [(9, 3), (12, 3)]})
    assert len(after(watch(world), ticks=2).commands) < 900


def test_every_feel_has_its_sound_and_its_particles(atlas):
    pack, rows = atlas.pack("post-office"), []
    for value in vars(feels).values():
        rows += value.values() if isinstance(value, dict) else [value]
    found = [row for row in rows if isinstance(row, feels.Feel)]
    sounds = {*(feel.sound for feel in found), *feels.PLACELESS_SOUNDS.values()}
    sounds |= {sound for voice in feels.VOICES.values() for sound in voice}
    assert len(found) > 50 and set(feels.VOICES) == {*ENEMIES, BodyKind.BOSS}
    assert sounds - {""} <= set(pack.sounds)
    assert {sprite for feel in found for burst in feel.bursts for sprite in burst.sprites} <= set(
        pack.sprites
    )
