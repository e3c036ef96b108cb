"""Plays a frame's sounds and music. With no audio device it stays silent."""

import io
import os
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame
from pygame import mixer

from triplebill.engine.draw.atlas import BAKED
from triplebill.engine.draw.commands import MUSIC_FADE, MUSIC_VOLUME, SOUND_VOLUME, VOICES
from triplebill.engine.draw.frame import Frame

_RATE = 44100
_MOST_AT_ONCE = 4.0
"""The total volume of the sounds that one frame starts. SDL has no limiter, and more may clip."""


class AudioPlayer:
    def __init__(self) -> None:
        self._playing: str | None = None
        self._loudness = 0.0
        try:
            with _stderr_silenced():
                mixer.init(_RATE, -16, 2, buffer=512, allowedchanges=0)
            mixer.set_num_channels(VOICES)
        except pygame.error:
            mixer.quit()

    def play(self, frame: Frame, elapsed: float) -> None:
        if not mixer.get_init():
            return
        headroom = _MOST_AT_ONCE / max(_MOST_AT_ONCE, sum(sound.volume for sound in frame.sounds))
        for sound in frame.sounds:
            channel = mixer.find_channel(force=True)
            samples, volume = _pitched(sound.file, sound.pitch), sound.volume * headroom
            samples.set_volume(SOUND_VOLUME)  # The mixer may begin on it before the channel's volume is set.
            channel.play(samples)
            channel.set_volume(volume * min(1, 1 - sound.pan), volume * min(1, 1 + sound.pan))
        self._fade_toward(frame.music, elapsed / MUSIC_FADE)
        mixer.music.set_volume(self._loudness * MUSIC_VOLUME * frame.music_volume)

    def _fade_toward(self, wanted: str | None, step: float) -> None:
        self._loudness = min(1, self._loudness + step) if wanted == self._playing else self._loudness - step
        if self._loudness <= 0 and wanted != self._playing:
            self._playing, self._loudness = wanted, 0
            mixer.music.stop()
            if wanted:
                mixer.music.load(BAKED / wanted)
                mixer.music.play(loops=-1)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no sound card, ALSA fills the terminal with its own complaints."""
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@cache
def _pitched(file: str, pitch: float) -> mixer.Sound:
    """SDL resamples whatever it loads, so samples that claim a higher rate come back higher."""
    if pitch == 1:
        return mixer.Sound(BAKED / file)
    data = io.BytesIO()
    with wave.open(data, "wb") as out:
        out.setparams((2, 2, round(_RATE * pitch), 0, "NONE", ""))
        out.writeframes(_pitched(file, 1).get_raw())
    data.seek(0)
    return mixer.Sound(data)
