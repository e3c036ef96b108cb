import pytest

from tests.games.post_office.scenes import HALL, a, floor
from tests.games.post_office.view.watching import ROOM, after, frames, names_in
from tests.looking import sprites_in
from triplebill.engine.draw.commands import Lighting, Line
from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.view.looks import DANGER

FAIR_WARNING = seconds(0.4)


def shows_pink(commands):
    return any(
        getattr(command, "colour", None) == DANGER and not hasattr(command, "text") for command in commands
    )


def warning_before_harm(session):
    """The frames that showed something pink before the player was first hurt."""
    player, warned = session.run.world.players[0], 0
    player.safe = player.armour = 0
    for frame in frames(session, ticks=seconds(15)):
        if player.health < 100:
            return warned
        warned += shows_pink(frame.commands)
    raise AssertionError("The player was never hurt.")


@pytest.mark.parametrize("kind", [kind for kind in ENEMIES if kind is not BodyKind.SUPERVISOR])
def test_an_enemy_shows_something_pink_before_it_hurts(watch, kind):
    session = watch(floor(ROOM, key={"?": a(kind, 270)}))
    assert not shows_pink(session.draw().commands)
    assert warning_before_harm(session) >= FAIR_WARNING


@pytest.mark.parametrize(
    "key",
    [
        {"@": [a(ThingClass.START), a(Device.PRESS, phase=3)], "?": []},
        {"@": [a(ThingClass.START), a(Device.SEARCHLIGHT, route="lap")], "?": []},
    ],
    ids=["press", "searchlight"],
)
def test_the_scenery_shows_something_pink_before_it_hurts(watch, key):
    assert warning_before_harm(watch(floor(ROOM, key=key, routes={"lap": [(5, 3), (6, 3)]}))) >= FAIR_WARNING


def test_a_lasers_line_thickens_before_it_shines(watch):
    session = watch(floor(ROOM, key={"?": a(Device.LASER, 270, phase=2)}))
    widths = [
        max(command.thickness for command in frame.commands if isinstance(command, Line))
        for frame in frames(session, ticks=seconds(1.55))
    ]
    assert widths[0] < widths[-FAIR_WARNING] < widths[-1] and "laser-on" in names_in(session.draw())


def test_a_supervisors_way_to_the_alarm_is_dotted_and_his_pull_fills_a_ring(watch):
    scene = ROOM.replace("?           #", "?        A  #")
    session = watch(floor(scene, key={"?": a(BodyKind.SUPERVISOR, 270), "A": a(Device.ALARM)}))
    dots, rings = 0, []
    for frame in frames(session, ticks=seconds(5)):
        dots = max(dots, sum(name == "aim-dot" and not each.fill for name, each in sprites_in(frame)))
        rings += [
            len(each.points) for each in frame.commands if isinstance(each, Line) and each.colour == DANGER
        ]
    assert dots > 10 and rings == sorted(rings) and rings[0] < rings[-1]
    assert "alarm-ringing" in names_in(session.draw())


def test_a_boss_shows_the_reach_of_its_shove(watch):
    world = floor(HALL)
    boss, player = world.floor.boss, world.players[0]
    session, shown = watch(world), []
    for frame in frames(session, ticks=seconds(6)):
        player.x, player.y, player.safe = boss.x - 45, boss.y, 10
        if boss.mode is BossMode.SHOVING:
            shown.append(shows_pink(frame.commands))
    assert len(shown) >= FAIR_WARNING and all(shown)


def test_a_blackout_dims_the_floor_but_not_a_tell_or_the_player(watch):
    scene = ROOM.replace("@     ?", "@b  ?  ")
    session = watch(floor(scene, key={"?": a(BodyKind.SOLDIER, 270), "b": a(Device.BREAKER)}))
    assert not any(isinstance(each, Lighting) for each in session.draw().commands)
    undimmed = []
    for frame in frames(session, "fire", seconds(3)):
        kinds = [type(each) for each in frame.commands]
        if Lighting in kinds:
            frame.commands = frame.commands[kinds.index(Lighting) :]
            undimmed.append(frame)
    assert any(shows_pink(frame.commands) for frame in undimmed)
    assert all(any(name.startswith("courier-") for name in names_in(frame)) for frame in undimmed)


def test_an_ambusher_is_a_box_until_it_springs(watch):
    session = watch(floor(ROOM, key={"?": a(BodyKind.SOLDIER, 270, order="ambush")}))
    seen = set().union(*map(names_in, frames(session, ticks=seconds(3))))
    assert {"hiding-box-shut", "hiding-box-peeking"} <= seen and "soldier-idle" not in seen
    sprung = names_in(after(session, "forward", seconds(0.9)))
    assert "soldier-idle" in sprung and not any(name.startswith("hiding-box") for name in sprung)
