/** What an element's file can say, and the defaults for what it leaves out. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Sound } from "../audio/effects.js" */
/** @import { BlastShow } from "../board/blast-shows.js" */
/** @import { CascadeShow } from "../board/cascade-show.js" */
/** @import { Point } from "../board/cells.js" */
/** @import { CellChange } from "../board/changes.js" */
/** @import { Sprite } from "../board/scene.js" */
/** @import { CellSpec } from "../catalogue.js" */
/** @import { BoardStep } from "../types.js" */

/**
 * One of an element. A cover's or a floor's count is its depth.
 * @typedef {{color: string, count: number}} Instance
 */

/**
 * @typedef {object} BrushOptions
 * @property {"gems" | "obstacles" | "cells"} group
 * @property {number} order Its place in that group of the palette.
 * @property {number} [count] The count that it starts with, if not the lowest.
 * @property {number[]} [counts] The counts that get a brush, if not all do.
 * @property {string[]} [labels] By count, in place of the spoken ones. For a cover or a floor, 0 removes it.
 * @property {string} [caption] Shown in place of a picture.
 * @property {string} [removeKey] The key for the brush that removes a cover or a floor.
 */

/**
 * Its entry in Help's legend.
 * @typedef {object} HelpEntry
 * @property {string} title
 * @property {string} text
 * @property {number} [order]
 * @property {boolean} [onCard] Whether the card before test play or a shared level that has it shows the entry.
 * @property {Partial<CellSpec>} [picture]
 */

/**
 * @typedef {object} Element
 * @property {string} name
 * @property {"piece" | "cover" | "floor"} plane
 * @property {(ctx: Context, instance: Instance, look: Look, paintCovered: () => void) => void} paint
 *   Only a cover calls `paintCovered`, which paints the piece under it.
 * @property {{at: number[], paint: (ctx: Context, instance: Instance, look: Look) => void}} [badge]
 *   What a floor shows over the piece, which would hide it. It reaches at most 30 units from `at`.
 * @property {string} tint The colour of its shards and rings, where it has no gem's colour.
 * @property {Sound} sound
 * @property {(beat: number, instance: Instance) => {rise: number, swell: number} | null} idle How it moves at rest.
 * @property {(show: CascadeShow, at: Point, before: Instance) => void} hit It was worn down, or worn away.
 * @property {(show: CascadeShow, sprite: Sprite) => Promise<void>} leave It has reached an exit.
 * @property {(show: CascadeShow, step: BoardStep) => Promise<void>} act Its step of the board's turn.
 * @property {(show: CascadeShow, change: CellChange) => Promise<void>} change It came, went or changed unhit.
 * @property {Record<string, BlastShow>} blasts By the kind that Python gives each.
 * @property {BrushOptions} brush
 * @property {(count: number) => string} [goalLabel] The words beside its goal's count, if not the goal's name.
 * @property {Partial<CellSpec>} [emblem] What its goal's picture has in place of the token's colour or count.
 * @property {{title: string, text: string, picture: Partial<CellSpec>}} [loss] The result, if it lost the level.
 * @property {HelpEntry} [help]
 */

/**
 * @typedef {Pick<Element, "paint"> & Partial<Omit<Element, "name" | "brush">> & {brush?: Partial<BrushOptions>}} ElementFile
 */

/** After all the elements that give an order, but for the hole and the empty cell. */
export const DEFAULT_ORDER = 500;
export const DEFAULT_TINT = "#e4dcff";

/**
 * @param {string} name
 * @param {ElementFile} file
 * @returns {Element}
 */
export function withDefaults(name, file) {
  const { tint = DEFAULT_TINT, sound = "crumble" } = file;
  return {
    name,
    plane: "piece",
    tint,
    sound,
    idle: () => null,
    hit(show, at) {
      show.shatter(at, tint, 9);
      show.sound(sound, at);
    },
    leave: async (show, sprite) => show.sound(sound, sprite),
    act: (show, step) => show.moveAndChange(step),
    change: (show, change) => show.replace(change),
    blasts: {},
    ...file,
    brush: { group: "obstacles", order: DEFAULT_ORDER, ...file.brush },
  };
}
