"""What comes out of each host's mixer."""

from functools import partial
from itertools import islice

import msgspec
import numpy
import pytest
import soundfile

from tests.hosts.mixing import TAP_THE_SPEAKERS, mixed_in_the_browser, mixed_on_the_desktop
from tests.hosts.pages import open_page, wait_for_game
from triplebill.engine.draw.atlas import BAKED
from triplebill.engine.draw.commands import MUSIC_VOLUME, SOUND_VOLUME
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.session import GameSession

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def page(browser, site):
    with open_page(browser, site + "../") as page:
        page.add_init_script(TAP_THE_SPEAKERS)
        page.goto(site + "#post-office")
        wait_for_game(page)
        page.keyboard.press("KeyQ")
        page.wait_for_function(
            "triplebill.speakers.effects.size == new Set(triplebill.speakers.effectFiles).size"
        )
        yield page


@pytest.fixture(params=["desktop", "browser"])
def mix(request, tmp_path):
    if request.param == "desktop":
        return partial(mixed_on_the_desktop, folder=tmp_path)
    return partial(mixed_in_the_browser, page=request.getfixturevalue("page"))


def energy(samples, rate):
    return float(numpy.square(samples).sum() / rate)


def decibels(one, other):
    return 10 * numpy.log10(one / other)


def strongest_pitch(samples, rate):
    return numpy.abs(numpy.fft.rfft(samples, rate * 4)).argmax() / 4


def test_a_sound_comes_out_as_loud_as_asked_on_its_side_and_at_its_pitch(mix, atlas):
    file = atlas.pack("shell").sounds["menu-choose"]
    written, written_rate = soundfile.read(BAKED / file)
    (left, right), rate = mix([[1, [[file, 0.5, 0, 1]], None, 1]])
    expected = energy(written * 0.5 * SOUND_VOLUME, written_rate)
    assert [decibels(energy(side, rate), expected) for side in (left, right)] == pytest.approx([0, 0], abs=1)
    (left, right), rate = mix([[1, [[file, 0.5, -0.7, 1.06]], None, 1]])
    assert 9 < decibels(energy(left, rate), energy(right, rate)) < 14
    assert strongest_pitch(left, rate) == pytest.approx(
        1.06 * strongest_pitch(written, written_rate), rel=0.01
    )


def test_music_is_heard_at_its_volume_and_not_at_all_at_zero(mix, atlas):
    file = atlas.pack("post-office").music["play"]
    written = soundfile.read(BAKED / file)[0]
    samples, rate = mix([[4, [], file, 0.5]])
    heard = numpy.square(samples[:, -2 * rate : -rate // 4]).mean()
    assert decibels(heard, numpy.square(written[: 5 * rate] * 0.5 * MUSIC_VOLUME).mean()) == pytest.approx(
        0, abs=3
    )
    assert not mix([[1.5, [], file, 0]])[0].any()


def loudest_moment(atlas, game):
    """The two seconds of a game's busiest scene in which the most sound is started."""
    scene = game.bench_scenes[0]
    session, cues = GameSession(atlas, Devices(), Run(game, Setup(1, scene.level))), []
    for inputs in islice(session.run.bots(scene.bot), seconds(30)):
        session.tick(*inputs)
        cues.append(
            [TICK, msgspec.to_builtins(session.context.sounds.take()), atlas.pack(game.name).music["play"], 1]
        )
    loudness = numpy.convolve(
        [sum(sound[1] for sound in cue[1]) for cue in cues], numpy.ones(seconds(2)), "valid"
    )
    return [[1, [], *cues[0][2:]], *cues[loudness.argmax() :][: seconds(2)]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_loudest_moment_of_a_fight_does_not_clip(mix, atlas, game):
    assert 0.1 < numpy.abs(mix(loudest_moment(atlas, game))[0]).max() < 0.999


def test_as_many_loud_sounds_as_a_frame_can_start_do_not_clip(mix, atlas):
    sounds = atlas.pack("post-office").sounds
    loudest = sorted(
        sounds.values(), key=lambda file: -numpy.square(soundfile.read(BAKED / file)[0][:9000]).sum()
    )
    assert 0.3 < numpy.abs(mix([[1.5, [[file, 1, 0, 1] for file in loudest[:8]], None, 1]])[0]).max() < 0.999


def test_a_browser_that_cannot_decode_ogg_hears_the_same_sound(page, atlas):
    file = atlas.pack("shell").sounds["menu-choose"]
    samples, rate = page.evaluate(
        """async (file) => {
            const { speakers } = triplebill;
            speakers.audio.decodeAudioData = () => Promise.reject(new DOMException("", "EncodingError"));
            const buffer = await speakers.load(file);
            delete speakers.audio.decodeAudioData;
            return [[...buffer.getChannelData(0)], buffer.sampleRate];
        }""",
        file,
    )
    written, written_rate = soundfile.read(BAKED / file)
    assert rate == written_rate and samples == pytest.approx(list(written), abs=1e-3)
