/** A belt: a track with an arrow between each two cells, and a hood at each end unless it is a ring. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { Device, Part } from "./device.js" */

import { INK } from "../art/colors.js";
import { fill, inside, linear, outlined, placed, stroke, turned } from "../art/strokes.js";
import { between } from "../audio/voice.js";
import { pointOf } from "../board/cells.js";
import { slide, through } from "../board/motions.js";
import { easeInOut } from "../board/timeline.js";
import { t } from "../words/words.js";

/** The four headings, clockwise from the right. A heading is a place in this list. */
const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const GOING = [
  t("on a belt, going right"),
  t("on a belt, going down"),
  t("on a belt, going left"),
  t("on a belt, going up"),
];
const AMBER = "#ffc93f";
const TREADS = 4;
const MOVE_MS = 460;

/** @type {(from?: string, to?: string) => number | undefined} */
function headingOf(from, to) {
  if (!from || !to) return undefined;
  const [a, b] = [pointOf(from), pointOf(to)];
  const heading = STEPS.findIndex(({ x, y }) => a.x + x === b.x && a.y + y === b.y);
  return heading < 0 ? undefined : heading;
}

/**
 * For each cell of a belt, the headings on which pieces come in and go out, and whether a hood is there.
 * @param {string[]} belt
 */
function course(belt) {
  // The two cells of the shortest belt are neighbours both ways round, and still it is no ring.
  const cells = belt.length > 2 ? [belt.at(-1), ...belt, belt[0]] : [undefined, ...belt];
  return belt.map((cell, i) => {
    const [before, after] = [headingOf(cells[i], cell), headingOf(cell, cells[i + 2])];
    const into = before ?? after ?? 0;
    return { cell, into, out: after ?? into, starts: before === undefined, ends: after === undefined };
  });
}

/**
 * A track that comes in from the left. `turn` is 1 if it goes out downwards, 3 if upwards, and else it is straight.
 * @type {(ctx: Context, look: Look, turn: number, phase: number) => void}
 */
function paintTrack(ctx, look, turn, phase) {
  const bent = turn % 2;
  const path = new Path2D(
    bent ? `M-51 0H-50A50 50 0 0 ${turn === 1 ? "1 0 50v1" : "0 0-50v-1"}` : "M-51 0H51",
  );
  const tread = (bent ? 25 * Math.PI : 100) / TREADS;
  ctx.save();
  for (const [strokeStyle, lineWidth] of [
    [INK, 88],
    [look.contrast ? "#fff" : "#c9d3f2", 83],
    [look.contrast ? "#fff" : "#6d79a8", 77],
    [INK, 72],
    [look.contrast ? "#000" : "#454c6e", 68],
  ])
    Object.assign(ctx, { strokeStyle, lineWidth }).stroke(path);
  ctx.setLineDash([tread * 0.3, tread * 0.7]);
  Object.assign(ctx, { strokeStyle: look.contrast ? "#555" : "#20243c", lineDashOffset: -phase * tread });
  ctx.stroke(path);
  ctx.restore();
}

/** On the right edge of the cell. Its dark plate sets it off from yellow gems. @type {(ctx: Context, look: Look) => void} */
function paintArrow(ctx, look) {
  stroke(ctx, "M42-14H49L59 0 49 14H42Z", INK, 15);
  fill(ctx, "M40-15H49L61 0 49 15H40L50 0Z", look.contrast ? "#fff" : AMBER);
}

/** A striped lintel on the right edge of the cell. @type {(ctx: Context, look: Look) => void} */
function paintHood(ctx, look) {
  const hood = "M44-46H50Q55-46 55-41V41Q55 46 50 46H44Q42 46 42 43V-43Q42-46 44-46Z";
  fill(ctx, "M24-38H44V38H24Z", linear(ctx, [24, 0], [44, 0], ["#090c2200", "#090c22b0"]));
  outlined(ctx, hood, look.contrast ? "#fff" : AMBER, INK, 2.4);
  inside(ctx, hood, () => {
    for (let y = -46; y < 56; y += 19) stroke(ctx, `M38 ${y}l22-14`, INK, 6);
  });
}

/** @type {Effect} */
const SOUND = {
  pulse: [8, 70, 8, 70, 14],
  gap: 0.3,
  play(voice) {
    voice.noise(420, { level: 0.9, length: 0.42, attack: 0.12, to: 700, narrow: 4 });
    for (let click = 0; click < 5; click++)
      voice.strike("mallet", between(480, 560), { level: 0.15, length: 0.05, at: click * 0.08 });
    voice.strike("anvil", 340, { level: 0.16, length: 0.14, at: 0.42 });
  },
};

/** @type {(cell: string, key: string, heading: number, paint: Part["paint"]) => Part} */
const facing = (cell, key, heading, paint) => ({
  cell,
  level: "over",
  key: `${key} ${heading}`,
  paint: (ctx, look, phase) => turned(ctx, heading / 4, () => paint(ctx, look, phase)),
});

/** @type {Device} */
export default {
  parts: ({ belts }) =>
    belts.flatMap((belt) =>
      course(belt).flatMap(({ cell, into, out, starts, ends }, i) => {
        const turn = (out - into + 4) % 4;
        const track = facing(cell, `track ${turn}`, into, (ctx, look, phase) =>
          paintTrack(ctx, look, turn, phase),
        );
        const label = ends ? t("on a belt, going round to {cell}", { cell: belt[0] }) : GOING[out];
        return [
          { ...track, level: /** @type {const} */ ("ground"), motion: "belt", label },
          ends ? facing(cell, "hood", out, paintHood) : facing(cell, "arrow", out, paintArrow),
          ...(starts && (i === 0 || !ends) ? [facing(cell, "hood", (into + 2) % 4, paintHood)] : []),
        ];
      }),
    ),
  paint(ctx, look) {
    placed(ctx, [0, 0], 0.92, () => paintTrack(ctx, look, 0, 0));
    for (const x of [-92, -48]) placed(ctx, [x, 0], 1.4, () => paintArrow(ctx, look));
  },
  sound: SOUND,
  async act(show, { moved }) {
    const { view } = show;
    const { scene, timeline } = view;
    const wrapping = scene.devices.layout.belts.map(course).flatMap((cells) => {
      const [first, last] = [cells[0], cells[cells.length - 1]];
      const sprite = scene.held.get(last.cell);
      return last.ends && sprite ? { sprite, first, last } : [];
    });
    show.sound(SOUND);
    await Promise.all([
      slide(view, Object.entries(moved), MOVE_MS),
      timeline.tween(MOVE_MS, (progress) => {
        const along = easeInOut(progress);
        scene.motions.set("belt", (along * TREADS) % 1);
        for (const { sprite, first, last } of wrapping)
          through(
            sprite,
            [pointOf(last.cell), pointOf(first.cell)],
            along,
            STEPS[last.out],
            STEPS[first.into],
          );
      }),
    ]);
  },
  help: {
    order: 150,
    onCard: true,
    title: t("Belt"),
    text: t("Carries its pieces one cell after every move. The last comes round to the start."),
  },
};
