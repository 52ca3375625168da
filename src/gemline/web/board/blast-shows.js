/** How each kind of blast looks and sounds. Which cells it hits is Python's word. */

/** @import { Blast } from "../types.js" */
/** @import { Point } from "./tokens.js" */
/** @import { BoardView } from "./view.js" */

import { GEM_COLORS } from "../art/colors.js";
import { beams, bolts, flash, ring, shake, spin, streaks } from "./effects.js";
import { distance, pointOf } from "./tokens.js";

/**
 * @typedef {object} BlastShow
 * @property {number} windup Milliseconds from being set off to going off.
 * @property {(cells: number) => number} reach Milliseconds from going off to arriving so far away.
 * @property {string[]} sounds
 * @property {(view: BoardView, blast: Blast, at: Point, color: string) => void} draw
 */

const PRISM = Object.values(GEM_COLORS);
const BEAM_MS = 30;
const byBeam = (/** @type {number} */ cells) => cells * BEAM_MS;
const byBolt = (/** @type {number} */ cells) => 130 + cells * 38;

/**
 * The farthest cell that a blast hits in each of the eight directions from a point.
 * @param {Blast} blast
 * @param {Point} from
 * @param {(dx: number, dy: number) => boolean} [wanted]
 */
function rays(blast, from, wanted = () => true) {
  /** @type {Map<string, Point & {steps: number}>} */
  const ends = new Map();
  for (const { x, y } of blast.cells.map(pointOf)) {
    const [dx, dy] = [x - from.x, y - from.y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    const direction = `${Math.sign(dx)} ${Math.sign(dy)}`;
    const straight = !dx || !dy || Math.abs(dx) === Math.abs(dy);
    if (straight && wanted(dx, dy) && steps > (ends.get(direction)?.steps ?? 0))
      ends.set(direction, { x, y, steps });
  }
  return [...ends.values()];
}

/** @type {BlastShow["draw"]} */
function lightning(view, blast, at, color) {
  const targets = blast.cells.map((cell) => ({
    to: pointOf(cell),
    arrives: byBolt(distance(blast.cell, cell)),
  }));
  flash(view, at, color, 1.5);
  bolts(view, at, targets, color);
  if (blast.kind !== "wand") spin(view, at, "W", Math.max(...targets.map((target) => target.arrives)) + 120);
  for (const hue of PRISM)
    view.burst(at, hue, { count: 3, speed: 1.5, size: 0.11, gravity: 0, shape: "star" });
}

/**
 * @param {BoardView} view
 * @param {Point} at
 * @param {string} color
 * @param {number} radius
 */
function explosion(view, at, color, radius) {
  flash(view, at, color, radius * 1.15);
  streaks(view, at, color, radius);
  ring(view, at, color, radius, 260 + radius * 70);
  view.burst(at, "#ffe9a8", { count: 7 * radius, speed: radius, size: 0.1, gravity: 0.2, shape: "star" });
  shake(view, 0.04 * radius);
}

/** @type {Record<string, BlastShow>} */
export const BLAST_SHOWS = {
  bomb: {
    windup: 110,
    reach: (cells) => cells * 50,
    sounds: ["bomb"],
    draw: (view, _blast, at, color) => explosion(view, at, color, 1.8),
  },
  cross: {
    windup: 90,
    reach: byBeam,
    sounds: ["cross"],
    draw(view, blast, at, color) {
      flash(view, at, color, 1.1);
      beams(view, at, rays(blast, at), color, BEAM_MS);
    },
  },
  rainbow: { windup: 180, reach: byBolt, sounds: ["rainbow"], draw: lightning },
  "bomb+bomb": {
    windup: 480,
    reach: (cells) => cells * 70,
    sounds: ["bomb", "bomb"],
    draw(view, _blast, at, color) {
      explosion(view, at, color, 3.2);
      view.timeline.wait(90).then(() => ring(view, at, "#ffbd4a", 2.6, 480));
      view.timeline.wait(180).then(() => ring(view, at, color, 1.9, 420));
    },
  },
  "cross+cross": {
    windup: 440,
    reach: (cells) => cells * 38,
    sounds: ["cross", "cross"],
    draw(view, blast, at, color) {
      flash(view, at, color, 2.2);
      ring(view, at, color, 1.5, 400);
      beams(view, at, rays(blast, at), color, 38, 0.55);
      shake(view, 0.07);
    },
  },
  "bomb+cross": {
    windup: 460,
    reach: (cells) => cells * 42,
    sounds: ["bomb", "cross"],
    draw(view, blast, at, color) {
      explosion(view, at, color, 2.2);
      for (const side of [-1, 1, 0]) {
        const [row, column, hue] = [
          { ...at, y: at.y + side },
          { ...at, x: at.x + side },
          side ? "#ffbd4a" : color,
        ];
        beams(
          view,
          row,
          rays(blast, row, (_, dy) => !dy),
          hue,
          42,
          side ? 0.45 : 0.7,
        );
        beams(
          view,
          column,
          rays(blast, column, (dx) => !dx),
          hue,
          42,
          side ? 0.45 : 0.7,
        );
      }
    },
  },
  "rainbow+bomb": { windup: 460, reach: byBolt, sounds: ["rainbow"], draw: lightning },
  "rainbow+cross": { windup: 460, reach: byBolt, sounds: ["rainbow"], draw: lightning },
  "rainbow+rainbow": {
    windup: 620,
    reach: (cells) => cells * 75,
    sounds: ["rainbow", "bomb"],
    draw(view, blast, at) {
      const radius = Math.max(...blast.cells.map((cell) => distance(blast.cell, cell))) + 1;
      flash(view, at, "#c4b0ff", 3);
      shake(view, 0.14);
      for (const [i, hue] of PRISM.entries()) {
        view.timeline.wait(i * 75).then(() => ring(view, at, hue, radius * (1 - i * 0.09), 1000 - i * 60));
      }
    },
  },
  hammer: {
    windup: 380,
    reach: () => 0,
    sounds: ["hammer"],
    draw: (view, _blast, at) => explosion(view, at, "#ffbd4a", 1),
  },
  wand: { windup: 380, reach: byBolt, sounds: ["wand"], draw: lightning },
  breaker: {
    windup: 380,
    reach: (cells) => cells * 70,
    sounds: ["hammer", "stone"],
    draw: (view, _blast, at) => explosion(view, at, "#aceeff", 1.9),
  },
};

const LONGEST_CHAIN_MS = 1900;
const BETWEEN_ARMED_MS = 55;

/**
 * When each blast of a wave is set off and goes off, and when each cell is hit.
 * @param {{lines: string[], blasts: Blast[], finale: boolean}} wave
 */
export function schedule({ lines, blasts, finale }) {
  /** @type {{lit: number, fires: number}[]} */
  const times = [];
  const hitAt = new Map(lines.map((cell) => [cell, 0]));
  /** @type {(index: number, cell: string) => number} */
  const arrival = (index, cell) =>
    times[index].fires + BLAST_SHOWS[blasts[index].kind].reach(distance(blasts[index].cell, cell));

  for (const [index, blast] of blasts.entries()) {
    const lit = blast.cause === null ? (finale ? index * 90 : 0) : arrival(blast.cause, blast.cell);
    // Gems that a rainbow has armed wait until all are, and then go off one after another.
    const armed = blast.cause === 0 && blasts[0].kind === `rainbow+${blast.kind}`;
    const ready = armed ? Math.max(...blasts[0].cells.map((cell) => arrival(0, cell))) + 100 : lit;
    times.push({
      lit,
      fires: ready + BLAST_SHOWS[blast.kind].windup + (armed ? index * BETWEEN_ARMED_MS : 0),
    });
    for (const cell of blast.cells)
      hitAt.set(cell, Math.min(hitAt.get(cell) ?? Infinity, arrival(index, cell)));
  }
  // A special stays in sight until it has gone off.
  for (const [index, { cell }] of blasts.entries()) if (hitAt.has(cell)) hitAt.set(cell, times[index].fires);
  const haste = Math.max(1, Math.max(0, ...hitAt.values()) / LONGEST_CHAIN_MS);
  return { times, hitAt, haste };
}
