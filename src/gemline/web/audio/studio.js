/** Plays the music and the effects in one audio context, live or offline. It does not use the DOM. */

/** @import { Effect, Sound } from "./effects.js" */

import { EFFECTS, effectOf } from "./effects.js";
import { Mixer } from "./mixer.js";
import { Music } from "./music.js";
import { hertz, noteOf, THEMES } from "./themes.js";
import { between, Voice } from "./voice.js";

const LOOKAHEAD_SECONDS = 0.4;
const STREAK_SECONDS = 0.6;
/** How many notes of effects may be sounding for one more effect of each rank to start. */
const ROOM = { minor: 36, usual: 56, vital: Number.POSITIVE_INFINITY };
/** Effects are played in the chapter's key, moved into the octave above this MIDI note. */
const LOWEST_ROOT = 62;

export class Studio {
  #theme = THEMES[0];
  #volumes = { music: 0, effects: 0 };
  /** @type {Music | undefined} */
  #music;
  /** @type {number[]} */
  #noteEnds = [];
  /** @type {Map<Effect, {time: number, streak: number}>} */
  #lastPlayed = new Map();

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.mixer = new Mixer(context);
  }

  /** @param {{chapter: number, music: number, effects: number}} wanted Volumes run from 0 to 100. */
  set({ chapter, music, effects }) {
    this.#theme = THEMES[chapter] ?? THEMES[0];
    this.#volumes = { music, effects };
    this.mixer.setVolumes(music, effects);
    if (this.#music && (!music || this.#music.theme !== this.#theme)) {
      this.#music.stop();
      this.#music = undefined;
    }
    if (music) this.#music ??= new Music(this.mixer.music, this.#theme);
    this.#music?.fadeIn();
  }

  /** @param {number} seconds The music dies away over this time, until the next `set`. */
  hush(seconds) {
    this.#music?.hush(seconds);
  }

  /** Schedules the next moments of music. To be called several times a second. */
  advance() {
    this.#music?.playUntil(this.context.currentTime + LOOKAHEAD_SECONDS);
  }

  /** @param {Sound} sound @param {{step?: number, pan?: number}} [options] */
  play(sound, options = {}) {
    const effect = effectOf(sound);
    const { play, gap = 0.05, rank = "usual", duck } = effect;
    const step = Math.max(1, Math.round(options.step || 1));
    const pan = Math.max(-1, Math.min(1, options.pan || 0));
    const time = this.context.currentTime;
    const last = this.#lastPlayed.get(effect);
    if (last && time - last.time < gap) return;
    if (effect === EFFECTS.match) this.#music?.swell(step);

    this.#noteEnds = this.#noteEnds.filter((end) => end > time);
    const crowd = this.#noteEnds.length;
    if (!this.#volumes.effects || crowd > ROOM[rank]) return;
    if (duck) this.#music?.duck(duck);
    const streak = last && time - last.time < STREAK_SECONDS ? last.streak + 1 : 0;
    this.#lastPlayed.set(effect, { time, streak });

    // The more notes are sounding, the softer a new effect is, so that the limiter does not pump the music.
    const level = between(0.88, 1) / Math.sqrt(1 + crowd / (rank === "vital" ? 60 : 20));
    const voice = new Voice(this.mixer.effects, time + 0.012, { level, pan: pan * 0.7 });
    const theme = this.#theme;
    const shift = 12 * Math.ceil((LOWEST_ROOT - theme.root) / 12) + between(-0.07, 0.07);
    play(voice, {
      scale: (degree) => hertz(noteOf(theme, degree) + shift),
      key: (semitones) => hertz(theme.root + semitones + shift),
      step,
      streak,
    });
    this.#noteEnds.push(...voice.ends);
  }

  /** Resolves when all is silent. The studio cannot be used afterwards. */
  close() {
    this.#music = undefined;
    return this.mixer.close();
  }
}
