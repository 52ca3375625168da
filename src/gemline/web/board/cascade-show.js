/** Performs the steps of a Cascade turn. */

/** @import { Sound } from "../audio/effects.js" */
/** @import { CellSpec } from "../catalogue.js" */
/** @import { Arming, BoardStep, Change, Step, Wave } from "../types.js" */
/** @import { Point } from "./cells.js" */
/** @import { CellChange } from "./changes.js" */
/** @import { BoardView } from "./view.js" */

import { GEM_COLORS, mix } from "../art/colors.js";
import { playSound } from "../audio/sound.js";
import { lookUp } from "../catalogue.js";
import { DEVICES } from "../devices/index.js";
import { DEFAULT_TINT } from "../elements/element.js";
import { COVER, elementNamed, FLOOR, tintOf } from "../elements/index.js";
import { reducedMotion } from "../player.js";
import { thousands } from "../words/words.js";
import { schedule, showOf } from "./blast-shows.js";
import { pointOf } from "./cells.js";
import { applyChange, movePieces, replace } from "./changes.js";
import { floatText, ring } from "./effects.js";
import { fall, flyTo, grow, shuffle, vanish, wobble } from "./motions.js";
import { Sprite } from "./scene.js";
import { lerp } from "./timeline.js";
import { swell } from "./windups.js";

const POP_MS = 150;
const GATHER_MS = 160;
// A pause sets the board's turn apart from the player's.
const BEFORE_BOARD_TURN_MS = 120;

const colorOf = (/** @type {string} */ token) => tintOf(lookUp(token));

export class CascadeShow {
  /**
   * @param {BoardView} view
   * @param {(piece: CellSpec) => DOMRect | undefined} counterFor Where the HUD is still collecting such a piece.
   */
  constructor(view, counterFor) {
    this.view = view;
    this.counterFor = counterFor;
  }

  /**
   * @param {Step} step
   * @param {string[]} swapped
   * @param {() => void} [onStruck] Called when a wave's last hit has landed.
   */
  async perform(step, swapped, onStruck) {
    if (step.kind === "wave") await this.#wave(step, swapped, onStruck);
    else if (step.kind === "arm") await this.#arm(step);
    else if (step.kind === "board") {
      await this.view.timeline.wait(BEFORE_BOARD_TURN_MS);
      await (DEVICES[step.element]?.act ?? elementNamed(step.element).act)(this, step);
    } else {
      this.sound("shuffle");
      await shuffle(this.view, step);
    }
    this.view.grid.mirror(this.view.scene);
  }

  /**
   * @param {Sound} sound
   * @param {Point} [at]
   * @param {number} [step]
   */
  sound(sound, at, step) {
    const { timeline, scene } = this.view;
    if (!timeline.instant) playSound(sound, { step, pan: at ? (at.x + 0.5) / scene.width - 0.5 : 0 });
  }

  /**
   * @param {Point} at
   * @param {string} color
   * @param {number} count How many shards fly.
   */
  shatter(at, color, count) {
    this.view.burst(at, color, { count, speed: 0.85, size: 0.13, life: 620, gravity: 1.7, shape: "shard" });
  }

  /** @param {BoardStep} step The default show of the board's turn. It leaves the scene as the step says. */
  async moveAndChange(step) {
    if (Object.keys(step.moved).length) this.sound("swap");
    await movePieces(this.view, step);
    await this.#change(step.changed);
  }

  /** @param {CellChange} change The default show of a change. */
  async replace(change) {
    this.sound("change", change.at);
    await replace(this.view, change, tintOf(subjectOf(change)));
  }

  /** @param {Change[]} changed */
  #change(changed) {
    const changes = changed.map((change) => applyChange(this.view, change));
    return Promise.all(changes.map((change) => elementNamed(subjectOf(change).element).change(this, change)));
  }

  /**
   * @param {Wave} wave
   * @param {string[]} swapped
   * @param {() => void} [onStruck]
   */
  async #wave(wave, swapped, onStruck) {
    const { view } = this;
    const { times, hitAt, haste } = schedule(wave);
    /** @type {(ms: number, act: () => unknown) => Promise<unknown>} */
    const after = (ms, act) => view.timeline.wait(ms / haste).then(act);

    if (wave.lines.length) this.sound("match", pointOf(wave.lines[0]), wave.multiplier);
    const blasts = wave.blasts.flatMap((blast, index) => {
      const { lit, fires } = times[index];
      const [show, at] = [showOf(blast), pointOf(blast.cell)];
      return [
        after(
          lit,
          () => void (fires > lit && (show.prepare ?? swell)(this, blast, (fires - lit) / haste, swapped)),
        ),
        after(fires, () => {
          show.draw(view, blast, at, GEM_COLORS[blast.color] ?? DEFAULT_TINT);
          for (const sound of show.sounds) this.sound(sound, at);
        }),
      ];
    });
    const hits = Object.keys(wave.hit).map((cell) =>
      after(hitAt.get(cell) ?? 0, () => this.#strike(cell, wave)),
    );
    await Promise.all([...blasts, ...hits]);
    this.#showScore(wave);
    onStruck?.();
    const popping = hits.length ? POP_MS : 0;
    const pause = view.timeline.wait(wave.births.length ? GATHER_MS + 90 : popping);
    await Promise.all([pause, this.#change(wave.changed)]);

    /** @type {Promise<void>[]} */
    const rescues = [];
    await fall(
      view,
      wave.falls,
      (sprite, { rescued }) => rescued && rescues.push(this.#rescue(sprite)),
      (each, step) => {
        for (const device of Object.values(DEVICES)) device.pass?.(this, each, step);
      },
    );
    if (wave.falls.length) this.sound("land");
    await Promise.all(rescues);
  }

  /**
   * Shows the hit on one cell, and puts in the token that the wave left there.
   * @param {string} cell
   * @param {Wave} wave
   */
  #strike(cell, wave) {
    const { view } = this;
    const at = pointOf(cell);
    const [was, is] = [lookUp(wave.before[at.y][at.x]), lookUp(wave.hit[cell])];
    const gem = wave.cleared.includes(cell) ? view.scene.take(cell) : undefined;
    const birth = wave.births.find(({ group }) => group.includes(cell));
    const sprite = view.scene.put(cell, wave.hit[cell]);

    if (is.floor < was.floor) FLOOR.hit(this, at, { color: "", count: was.floor });
    if (is.cover < was.cover) COVER.hit(this, at, { color: "", count: was.cover });
    const worn = !wave.cleared.includes(cell) && (is.element !== was.element || is.count !== was.count);
    if (worn) elementNamed(was.element).hit(this, at, was);
    // What is worn away has a colour, if any, that no goal collects.
    if (worn && is.element !== was.element) this.#fly(new Sprite(was.piece, cell), { element: was.element });
    if (gem && birth) this.#gather(gem, pointOf(birth.cell));
    else if (gem) this.#pop(gem, was);
    if (sprite && birth?.cell === cell) this.#create(sprite);
    else if (sprite && is.piece !== was.piece && !reducedMotion()) wobble(view, sprite);
  }

  /**
   * @param {Sprite} gem It may have taken a special's look for a blast.
   * @param {CellSpec} was
   */
  #pop(gem, was) {
    const color = colorOf(gem.piece);
    this.view.burst(gem, color, { count: 5, speed: 0.8, size: 0.1, gravity: 1, shape: "shard" });
    this.view.burst(gem, "#fff", { count: 2, speed: 0.55, size: 0.09, life: 380, gravity: 0, shape: "star" });
    if (!this.#fly(gem, was)) vanish(this.view, gem, POP_MS + 40);
  }

  /**
   * @param {Sprite} gem
   * @param {Point} to
   */
  async #gather(gem, to) {
    const { scene, timeline } = this.view;
    const { x, y } = gem;
    scene.loose.add(gem);
    await timeline.tween(GATHER_MS, (t) => {
      Object.assign(gem, { x: lerp(x, to.x, t * t), y: lerp(y, to.y, t * t), scale: 1 - 0.25 * t });
    });
    scene.loose.delete(gem);
  }

  /** @param {Sprite} special */
  async #create(special) {
    const [at, color] = [{ x: special.x, y: special.y }, colorOf(special.piece)];
    ring(this.view, at, color, -1.4, GATHER_MS);
    grow(this.view, special, 240, GATHER_MS - 30);
    await this.view.timeline.wait(GATHER_MS);
    ring(this.view, at, color, 1, 340);
    this.view.burst(at, "#fff", { count: 9, speed: 1, size: 0.1, gravity: 0, shape: "star" });
    this.sound("birth", at);
  }

  /** @param {Sprite} sprite It has reached an exit. */
  async #rescue(sprite) {
    await elementNamed(lookUp(sprite.piece).element).leave(this, sprite);
    if (!this.#fly(sprite)) vanish(this.view, sprite, 200);
  }

  /**
   * @param {Sprite} sprite
   * @param {CellSpec} [piece] What it counts as.
   * @returns {boolean} Whether it counts towards a goal. If so, it flies to that goal's counter.
   */
  #fly(sprite, piece = lookUp(sprite.piece)) {
    const { view } = this;
    const counter = reducedMotion() || view.timeline.instant ? undefined : this.counterFor(piece);
    if (!counter) return false;
    const to = view.locate(counter.x + counter.width / 2, counter.y + counter.height / 2);
    flyTo(view, sprite, to).then(() => this.sound("collect"));
    return true;
  }

  /** @param {Wave} wave */
  #showScore({ cleared, score, before }) {
    if (!score || !cleared.length) return;
    const points = cleared.map(pointOf);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      points.reduce((sum, at) => sum + at[axis], 0) / points.length;
    const color = mix(colorOf(before[points[0].y][points[0].x]), "#ffffff", 0.6);
    floatText(this.view, { x: mean("x"), y: mean("y") }, thousands(score), color);
  }

  /** @param {Arming} step */
  async #arm({ armed }) {
    const { view } = this;
    for (const [index, [cell, piece]] of Object.entries(armed).entries()) {
      const special = new Sprite(piece, cell);
      view.scene.held.set(cell, special);
      grow(view, special, 200);
      ring(view, pointOf(cell), colorOf(piece), 0.9, 320);
      this.sound("arm", special, index + 1);
      await view.timeline.wait(450 / Math.max(5, Object.keys(armed).length));
    }
    await view.timeline.wait(160);
  }
}

/** @param {CellChange} change A change is shown by the piece that the cell holds, or else by the one that has gone. */
function subjectOf({ before, after, sprite }) {
  return sprite ? after : before;
}
