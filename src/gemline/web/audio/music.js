/** Plays a theme in a loop, with random variations. */

/** @import { Theme } from "./themes.js" */

import { fadeOut } from "./mixer.js";
import { hertz, noteOf } from "./themes.js";
import { between, oneOf, sweptFilter, Voice } from "./voice.js";

const CROSSFADE_SECONDS = 1.6;
const CALM_SECONDS = 2.5;
const CALM_CUTOFF = 3200;

/**
 * Each section is one pass through a part. `busy` is the share of the arpeggio that is played.
 * @type {{part: "verse" | "bridge", tune?: "written" | "improvised", busy: number}[]}
 */
const FORM = [
  { part: "verse", tune: "written", busy: 0.7 },
  { part: "verse", busy: 0.9 },
  { part: "bridge", tune: "written", busy: 0.9 },
  { part: "verse", tune: "improvised", busy: 0.8 },
  { part: "bridge", busy: 0.35 },
  { part: "verse", tune: "written", busy: 1 },
  { part: "bridge", tune: "improvised", busy: 0.8 },
  { part: "bridge", tune: "written", busy: 1 },
  { part: "verse", busy: 0.3 },
];

/** The note that starts at this step of a line, if one does. @param {string} line @param {number} step */
function noteAt(line, step) {
  const found = /^([\da-f])(-*)/.exec(line.slice(step));
  return found && { value: Number.parseInt(found[1], 16), steps: 1 + found[2].length };
}

/** The scale degree of a triad's nth note, counted upwards through the octaves. @param {number} chord @param {number} nth */
function chordNote(chord, nth) {
  return chord + 7 * Math.floor(nth / 3) + 2 * (nth % 3);
}

export class Music {
  #step = 0;
  #wander = 4;
  #swelled = { time: 0, energy: 0 };

  /** @param {AudioNode} bus @param {Theme} theme */
  constructor(bus, theme) {
    const { context } = bus;
    this.context = context;
    this.theme = theme;
    this.stepSeconds = 60 / theme.pace;
    this.next = context.currentTime + 0.05;
    this.input = sweptFilter(context, { frequency: CALM_CUTOFF, Q: -3 });
    this.dynamics = new GainNode(context);
    this.fader = new GainNode(context, { gain: 0 });
    this.input.connect(this.dynamics).connect(this.fader).connect(bus);
  }

  /** Schedules every step that starts before this time. @param {number} time */
  playUntil(time) {
    // After a stall the music goes on from where it was, instead of crowding in what it missed.
    this.next = Math.max(this.next, this.context.currentTime + 0.02);
    for (; this.next < time; this.next += this.stepSeconds) this.#play(this.#step++);
  }

  /** Grows louder, brighter and busier for a few seconds. @param {number} wave */
  swell(wave) {
    const time = this.context.currentTime;
    const energy = Math.min(1, Math.max(this.#energy(time), wave / 6));
    this.#swelled = { time, energy };
    this.#bend(this.dynamics.gain, 1 + 0.7 * energy, 1, 0.8);
    this.#bend(this.input.frequency, CALM_CUTOFF * (1 + 2 * energy), CALM_CUTOFF, 0.8);
  }

  /** Makes room for a fanfare. @param {number} seconds */
  duck(seconds) {
    this.#swelled.energy = 0;
    this.#bend(this.dynamics.gain, 0.15, 1, seconds);
  }

  fadeIn() {
    this.fader.gain.setTargetAtTime(1, this.context.currentTime, CROSSFADE_SECONDS / 4);
  }

  /** @param {number} seconds */
  hush(seconds) {
    this.fader.gain.setTargetAtTime(0, this.context.currentTime, seconds / 5);
  }

  stop() {
    fadeOut(this.fader, CROSSFADE_SECONDS);
  }

  /** @param {AudioParam} param @param {number} value @param {number} usual @param {number} seconds */
  #bend(param, value, usual, seconds) {
    const now = this.context.currentTime;
    param.cancelScheduledValues(now).setTargetAtTime(value, now, 0.12);
    param.setTargetAtTime(usual, now + seconds, CALM_SECONDS / 2);
  }

  /** @param {number} time */
  #energy(time) {
    return this.#swelled.energy * Math.exp((this.#swelled.time - time) / CALM_SECONDS);
  }

  /** @param {number} pan */
  #voice(pan) {
    return new Voice(this.input, this.next + between(0, 0.008), { pan, level: between(0.85, 1.1) });
  }

  /** @param {number} degree */
  #pitch(degree) {
    return hertz(noteOf(this.theme, degree));
  }

  /** @param {number} count Steps since the start. */
  #play(count) {
    const { theme } = this;
    const step = count % theme.arpeggio.length;
    const bars = Math.floor(count / theme.arpeggio.length);
    const section = FORM[Math.floor(bars / 4) % FORM.length];
    const part = theme[section.part];
    const degree = part.chords[bars % 4];
    // High chords are taken an octave down, so that the accompaniment stays under the tune.
    const chord = degree > 3 ? degree - 7 : degree;
    const energy = this.#energy(this.next);

    if (step === 0) this.#pad(chord);
    this.#bass(chord, step);
    if (section.tune) this.#tune(part.tune.split(" ")[bars % 4], step, chord, section.tune === "improvised");
    if (Math.random() < section.busy + energy) this.#arpeggio(chord, step, energy);
    if (section.busy + energy > 0.5) this.#drums(theme.drums?.[step]);
    if (Math.random() < theme.shimmer + energy / 2) {
      const glint = this.#pitch(chordNote(chord, oneOf([6, 7, 8, 9])));
      this.#voice(between(-0.9, 0.9)).strike("glass", glint, { level: 0.04, length: 1.6, attack: 0.02 });
    }
  }

  /** @param {number} chord */
  #pad(chord) {
    const { pad, wind, arpeggio } = this.theme;
    const length = arpeggio.length * this.stepSeconds;
    const note = { level: 0.075, length, attack: length / 4, release: 1.8 };
    const [root, third, fifth, octave] = [0, 2, 4, 7].map((above) => this.#pitch(chord + above));
    this.#voice(-0.6).hold(pad, [root, fifth], note);
    this.#voice(0.6).hold(pad, [third, octave], note);
    if (!wind) return;
    const gust = { ...note, level: 0.09, attack: length * 0.7, narrow: 5, to: wind * between(0.7, 1.5) };
    this.#voice(between(-0.7, 0.7)).noise(wind, gust);
  }

  /** @param {number} chord @param {number} step */
  #bass(chord, step) {
    const note = noteAt(this.theme.bass, step);
    if (!note) return;
    const low = this.#pitch(chord + note.value - 14);
    const length = note.steps * this.stepSeconds * 1.6;
    this.#voice(0).strike("bass", low < 70 ? low * 2 : low, { level: 0.13, length, attack: 0.02 });
  }

  /** @param {string} bar @param {number} step @param {number} chord @param {boolean} improvised */
  #tune(bar, step, chord, improvised) {
    const note = noteAt(bar, step);
    if (!note) return;
    // An improvisation keeps the tune's rhythm, and walks along the chord.
    this.#wander += this.#wander <= 2 ? 1 : this.#wander >= 6 ? -1 : oneOf([-1, 1]);
    const pitch = this.#pitch(improvised ? chordNote(chord, this.#wander) : note.value);
    const length = note.steps * this.stepSeconds;
    const { lead } = this.theme;
    const voice = this.#voice(0.1);
    if ("hold" in lead)
      voice.hold(lead.hold, [pitch], { level: 0.19, length: length * 0.9, attack: 0.07, release: 0.45 });
    else voice.strike(lead.strike, pitch, { level: 0.2, length: 1.2 + length, attack: 0.008 });
  }

  /** @param {number} chord @param {number} step @param {number} energy */
  #arpeggio(chord, step, energy) {
    const { arpeggio, ripple, ring } = this.theme;
    const note = noteAt(arpeggio, step);
    if (!note) return;
    const voice = this.#voice(step % 2 ? 0.45 : -0.45);
    voice.strike(ripple, this.#pitch(chordNote(chord, note.value)), {
      level: 0.1,
      length: ring,
      attack: 0.006,
    });
    if (energy < 0.3) return;
    const answer = { level: 0.09 * energy, length: ring / 2, at: this.stepSeconds / 2 };
    voice.strike(ripple, this.#pitch(chordNote(chord, note.value + 2)), answer);
  }

  /** @param {string | undefined} hit */
  #drums(hit) {
    if (hit === "s") this.#voice(0.4).noise(4200, { level: 0.13, length: 0.11, attack: 0.015 });
    if (hit === "A") this.#voice(-0.4).strike("anvil", this.#pitch(18), { level: 0.06, length: 0.7 });
    if (hit !== "D" && hit !== "d") return;
    const force = hit === "D" ? 1 : 0.5;
    const voice = this.#voice(0);
    voice.drum(150, { level: 0.2 * force, length: 0.35, to: 65 });
    voice.noise(480, { level: 0.7 * force, length: 0.16 });
  }
}
