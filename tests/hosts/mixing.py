"""Captures what each host really mixes, given some frames' sounds and music.

A cue is `[seconds to wait afterwards, sounds, music, music volume]`.
A capture is samples by channel, and their rate.
"""

import base64
import json
import os
import subprocess
import sys

import numpy

ON_THE_DESKTOP = """
import json, sys, time
from types import SimpleNamespace
import pygame
from triplebill.engine.draw.commands import Sound
from triplebill.hosts.desktop.audio import AudioPlayer

player = AudioPlayer()
for wait, sounds, music, volume in json.load(sys.stdin):
    for frame in range(max(1, round(wait * 60))):
        started = [] if frame else [Sound(*sound) for sound in sounds]
        player.play(SimpleNamespace(sounds=started, music=music, music_volume=volume), 1 / 60)
        time.sleep(1 / 60)
while pygame.mixer.get_busy():
    time.sleep(0.01)
pygame.mixer.quit()
"""
TAP_THE_SPEAKERS = """
globalThis.heard = [[], []];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
        const tap = (globalThis.tap = this.context.createScriptProcessor(16384, 2, 2));
        tap.onaudioprocess = ({ inputBuffer }) =>
            heard.forEach((channel, side) => channel.push(inputBuffer.getChannelData(side).slice()));
        connect.call(this, tap);
        connect.call(tap, target);
    }
    return connect.call(this, target);
};
"""
IN_THE_PAGE = """async (cues) => {
    const { speakers, halt } = triplebill;
    const pass = async (seconds, end = speakers.audio.currentTime + seconds) => {
        while (speakers.audio.currentTime < end) await new Promise((done) => setTimeout(done, 4));
    };
    halt();
    speakers.play([], null, 1);
    await pass(1.2);
    heard.forEach((channel) => channel.splice(0));
    for (const [wait, ...frame] of cues) {
        speakers.play(...frame);
        await pass(wait);
    }
    await pass(0.8);
    const encoded = (channel) => new Promise((done) => {
        const reader = new FileReader();
        reader.onload = () => done(reader.result.split(",")[1]);
        reader.readAsDataURL(new Blob(channel));
    });
    return [await Promise.all(heard.map(encoded)), speakers.audio.sampleRate];
}"""


def mixed_on_the_desktop(cues, folder):
    """SDL's `disk` driver writes to a file what it would have sent to the sound card."""
    capture = folder / "mixed.raw"
    driver = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(capture)}
    command = [sys.executable, "-c", ON_THE_DESKTOP]
    subprocess.run(command, input=json.dumps(cues), text=True, env=os.environ | driver, check=True)
    return numpy.fromfile(capture, "<i2").reshape(-1, 2).T / 32768, 44100


def mixed_in_the_browser(cues, page):
    channels, rate = page.evaluate(IN_THE_PAGE, cues)
    return numpy.array([numpy.frombuffer(base64.b64decode(channel), "<f4") for channel in channels]), rate
