/** The music of the home screen (0) and of each chapter, as notation. */

/** @import { Held, Struck } from "./voice.js" */

/**
 * A line has one character for each step: a hexadecimal digit starts a note, "-" holds it and "." rests.
 * @typedef {object} Part
 * @property {number[]} chords The scale degree under each bar.
 * @property {string} tune Scale degrees, with a space between bars.
 *
 * @typedef {object} Theme
 * @property {number} root The key, as a MIDI note.
 * @property {number[]} scale Semitones above the root.
 * @property {number} pace Steps a minute.
 * @property {Held} pad
 * @property {{strike: Struck} | {hold: Held}} lead
 * @property {Struck} ripple
 * @property {number} ring Seconds that a note of the arpeggio sounds.
 * @property {string} arpeggio Which note of the chord, counted upwards. Its length is the bar's.
 * @property {string} bass Scale degrees above the chord's root.
 * @property {string} [drums] "D" a drum, "d" a soft one, "s" a shaker, "A" an anvil.
 * @property {number} shimmer The chance of a high glint at each step.
 * @property {number} [wind] The pitch of the air that moves through each bar, in hertz.
 * @property {Part} verse
 * @property {Part} bridge
 */

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];

/** @type {Theme[]} */
export const THEMES = [
  // Home: a music box in F.
  {
    root: 65,
    scale: MAJOR,
    pace: 164,
    pad: "choir",
    lead: { strike: "celesta" },
    ripple: "harp",
    ring: 1.2,
    arpeggio: "02341323",
    bass: "0----4--",
    shimmer: 0.06,
    verse: { chords: [0, 5, 3, 4], tune: "4-7-9-87 7--54--- 5-7-a-97 8-----.." },
    bridge: { chords: [3, 4, 2, 5], tune: "a-9-7-5- 8-6-4--- 6-9-b-98 7-----.." },
  },
  // Glimmer Grotto: drops and bells in D, wondering at the raised fourth.
  {
    root: 62,
    scale: LYDIAN,
    pace: 138,
    pad: "choir",
    lead: { strike: "bell" },
    ripple: "celesta",
    ring: 1.5,
    arpeggio: "0.245.3.",
    bass: "0-------",
    shimmer: 0.2,
    verse: { chords: [0, 1, 5, 4], tune: "4-7-b--9 a--8--5- 7-9-c--b 8-----.." },
    bridge: { chords: [2, 5, 1, 1], tune: "9--b--d- c--9--7- 8-a-c-a- 8-----.." },
  },
  // Frostlight Falls: glass and wind in B, three slow beats to the bar.
  {
    root: 59,
    scale: MINOR,
    pace: 84,
    pad: "flute",
    lead: { strike: "glass" },
    ripple: "glass",
    ring: 3,
    arpeggio: "3.5.7.",
    bass: "7-----",
    shimmer: 0.25,
    wind: 2400,
    verse: { chords: [0, 5, 2, 6], tune: "b--e-- c---9- b--9-8 8-----" },
    bridge: { chords: [3, 0, 5, 6], tune: "c--a-- 9--7-- 9-c-e- d-----" },
  },
  // Ember Quarry: mallets in A, over a pulse of three, three and two.
  {
    root: 57,
    scale: DORIAN,
    pace: 232,
    pad: "strings",
    lead: { strike: "harp" },
    ripple: "mallet",
    ring: 0.5,
    arpeggio: "3243254332432654",
    bass: "0--0--4-0--0--7-",
    drums: "D.sd.sdsD.sd.sss",
    shimmer: 0.02,
    verse: {
      chords: [0, 3, 2, 6],
      tune: "7--9--b-..b-a-9- a--c--a-7-----.. 9--b--d-..d-c-b- a--8--6-8-----..",
    },
    bridge: {
      chords: [2, 3, 4, 4],
      tune: "d--b--9-b-----.. e--c--a-c-----.. b--d--f-d--b--a- b-------8-----..",
    },
  },
  // Dwarven Deep: a march in E, for horn, drums and anvil.
  {
    root: 52,
    scale: PHRYGIAN,
    pace: 184,
    pad: "horn",
    lead: { hold: "horn" },
    ripple: "harp",
    ring: 0.9,
    arpeggio: "3546.546",
    bass: "0-4-0-4-",
    drums: "D.d.DdA.",
    shimmer: 0.02,
    wind: 420,
    verse: { chords: [0, 0, 1, 0], tune: "7--77-4- 7-9-b--- c--ba-8- 7-----.." },
    bridge: { chords: [3, 2, 1, 0], tune: "a--ac-a- 9--9b-9- 8--a8-6- 7-----.." },
  },
  // Aurora Crown: a flute over strings and a sweeping harp, in E flat and twelve-eight.
  {
    root: 63,
    scale: MIXOLYDIAN,
    pace: 204,
    pad: "strings",
    lead: { hold: "flute" },
    ripple: "harp",
    ring: 1.4,
    arpeggio: "023456765432",
    bass: "0--------4--",
    shimmer: 0.14,
    wind: 1300,
    verse: { chords: [0, 6, 3, 0], tune: "4--7--b----- a-----8--6-- 7--a--c--b-a b--------..." },
    bridge: { chords: [5, 3, 6, 6], tune: "c-----b--9-- a-----c--e-- d-----c--a-- 8--------..." },
  },
];

/** @param {number} note A MIDI note. */
export function hertz(note) {
  return 440 * 2 ** ((note - 69) / 12);
}

/** The MIDI note of a degree of the theme's scale, in any octave. @param {Theme} theme @param {number} degree */
export function noteOf({ root, scale }, degree) {
  const octave = Math.floor(degree / 7);
  return root + 12 * octave + scale[degree - 7 * octave];
}
