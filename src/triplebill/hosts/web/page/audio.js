// Plays a frame's sounds and music. Browsers allow sound only after the first key or click.

import { decodeVorbis } from "./vorbis.js";

const LIMITER = { threshold: -4, knee: 0, ratio: 20 };
// A compressor also makes everything louder, by an amount that the Web Audio standard fixes.
const MAKEUP_GAIN = 10 ** ((-0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio)) / 20);

export class AudioPlayer {
  constructor(packs, constants) {
    Object.assign(this, constants);
    this.effectFiles = packs.flatMap((pack) => Object.values(pack.sounds));
    this.effects = new Map();
    this.voices = [];
    this.music = { file: null };
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.audio?.suspend() : this.audio?.resume(),
    );
  }

  wake() {
    if (!this.audio) {
      this.audio = new AudioContext();
      this.limiter = new DynamicsCompressorNode(this.audio, LIMITER);
      this.limiter.connect(new GainNode(this.audio, { gain: 1 / MAKEUP_GAIN })).connect(this.audio.destination);
      this.musicGain = new GainNode(this.audio);
      this.musicGain.connect(this.limiter);
      for (const file of this.effectFiles) this.load(file).then((buffer) => this.effects.set(file, buffer));
    }
    this.audio.resume();
  }

  // A sound that cannot be fetched or decoded is left out, and the game plays on.
  async load(file) {
    try {
      const response = await fetch(`baked/${file}`);
      if (!response.ok) return null;
      const bytes = await response.arrayBuffer();
      return await this.audio.decodeAudioData(bytes.slice(0)).catch(() => decodeVorbis(bytes));
    } catch {
      return null;
    }
  }

  play(sounds, musicFile, musicVolume) {
    if (!this.audio) return;
    this.musicGain.gain.value = musicVolume;
    for (const [file, volume, pan, playbackRate] of sounds) {
      const buffer = this.effects.get(file);
      if (!buffer) continue;
      const voice = new AudioBufferSourceNode(this.audio, { buffer, playbackRate });
      voice
        .connect(new GainNode(this.audio, { gain: volume * this.SOUND_VOLUME * Math.SQRT2 }))
        .connect(new StereoPannerNode(this.audio, { pan }))
        .connect(this.limiter);
      voice.onended = () => (this.voices = this.voices.filter((other) => other !== voice));
      voice.start();
      if (this.voices.push(voice) > this.VOICES) this.voices.shift().stop();
    }
    if (musicFile !== this.music.file) this.changeMusic(musicFile);
  }

  async changeMusic(file) {
    const { source, fader } = this.music;
    const silentAt = this.audio.currentTime + this.MUSIC_FADE;
    fader?.gain.cancelScheduledValues(0).setTargetAtTime(0, this.audio.currentTime, this.MUSIC_FADE / 5);
    source?.stop(silentAt);
    const music = (this.music = { file });
    const buffer = file && (await this.load(file));
    if (!buffer || music !== this.music) return;
    const start = Math.max(silentAt, this.audio.currentTime);
    music.source = new AudioBufferSourceNode(this.audio, { buffer, loop: true });
    music.fader = new GainNode(this.audio, { gain: 0 });
    music.fader.gain.setTargetAtTime(this.MUSIC_VOLUME, start, this.MUSIC_FADE / 3);
    music.source.connect(music.fader).connect(this.musicGain);
    music.source.start(start);
  }
}
