/** Making a stroke with a device's tool: by a drag, by two taps, or by the keyboard. */

/** @import { Layout } from "../types.js" */
/** @import { EditorBoard } from "./editor-board.js" */
/** @import { Tool } from "./device-tools.js" */

import { cellAt, pointOf } from "../board/cells.js";
import { follow } from "../board/drag.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";
import { DEVICE_TOOLS, sweep } from "./device-tools.js";
import { mirrored } from "./rows.js";

/** What is announced after a stroke, by action. @type {Record<string, (params: Record<string, string>) => string>} */
const DONE = {
  draw: (params) => t("draw {device}: {cells}", params),
  reverse: (params) => t("reverse {device}: {cells}", params),
  remove: (params) => t("remove {device}: {cells}", params),
};

export class DeviceStroke {
  /** The cells so far. Between two taps it starts with the first. @type {string[]} */
  #path = [];
  #dragging = false;
  /** Those that Python has not answered yet. They stay drawn, or they would blink. @type {Set<{tool: Tool, paths: string[][]}>} */
  #sent = new Set();

  /** @param {EditorBoard} editorBoard */
  constructor(editorBoard) {
    this.editorBoard = editorBoard;
  }

  /** The path and its mirror images, less any that would run into one before it. */
  get paths() {
    const { rows, palette } = this.editorBoard;
    if (!this.#path.length || !palette.tool) return [];
    const mirrors = {
      x: palette.mirrors.x,
      y: palette.mirrors.y && Boolean(DEVICE_TOOLS[palette.tool.device].flips),
    };
    const images = this.#path.map((cell) =>
      mirrored(rows, [pointOf(cell)], mirrors).map(({ x, y }) => cellAt(x, y)),
    );
    /** @type {string[][]} */
    const paths = [];
    for (const index of images[0].keys()) {
      const path = images.map((cells) => cells[index]);
      if (!this.#prompt || !paths.flat().some((cell) => path.includes(cell))) paths.push(path);
    }
    return paths;
  }

  /** @param {Layout} layout Gives it with what is being drawn. */
  preview(layout) {
    const shown = { ...layout };
    for (const { tool, paths } of [
      ...this.#sent,
      { tool: this.editorBoard.palette.tool, paths: this.paths },
    ]) {
      if (tool?.action !== "draw") continue;
      for (const path of paths) Object.assign(shown, DEVICE_TOOLS[tool.device].preview?.(shown, path));
    }
    return shown;
  }

  /**
   * @param {string} cell
   * @param {PointerEvent} down
   */
  press(cell, down) {
    const begun = this.#path.length > 0;
    // A drag from another cell starts afresh, while a tap there ends the stroke that was begun.
    let moved = false;
    let last = cell;
    this.#dragging = true;
    this.#set(begun ? this.#towards(cell) : [cell]);
    follow(this.editorBoard.view, down, {
      move: ({ over }) => {
        if (!over || over === last || !this.#path.length) return;
        this.#set(this.#extend(moved ? this.#path : [cell], over));
        [moved, last] = [true, over];
      },
      end: (touch) => {
        this.#dragging = false;
        if (!touch) this.cancel();
        else if (begun || moved) this.#finish();
        else this.#wait();
      },
    });
  }

  /** @param {string} cell Chosen by a key, or by a screen reader's click. */
  tap(cell) {
    const begun = this.#path.length > 0;
    this.#set(begun ? this.#towards(cell) : [cell]);
    if (begun) this.#finish();
    else this.#wait();
  }

  /**
   * Shift with an arrow.
   * @param {string} from
   * @param {string} to
   */
  push(from, to) {
    if (this.#path.length) return;
    this.#set(this.#extend([from], to));
    this.#wait();
  }

  /** @param {string} cell The keyboard's cursor has moved to it, and a stroke that was begun follows. */
  steer(cell) {
    if (this.#path.length && !this.#dragging) this.#set(this.#extend(this.#path, cell));
  }

  /** @param {string} cell The mouse is over it, between two clicks. */
  hover(cell) {
    if (this.#path.length && !this.#dragging) this.#set(this.#towards(cell));
  }

  /** @param {string} cell */
  remove(cell) {
    this.#path = [cell];
    this.#send({ action: "remove" });
  }

  cancel() {
    if (this.#path.length) this.#set([]);
  }

  get #prompt() {
    const { tool } = this.editorBoard.palette;
    return tool?.action === "draw" ? DEVICE_TOOLS[tool.device].prompt : undefined;
  }

  /**
   * @param {string[]} path
   * @param {string} cell
   */
  #extend(path, cell) {
    const { tool } = this.editorBoard.palette;
    return (tool?.action === "draw" ? DEVICE_TOOLS[tool.device].extend : sweep)(path, cell);
  }

  /** @param {string} cell Gives the path if it ends there already, and else the direct way from its start. */
  #towards(cell) {
    return this.#path.at(-1) === cell ? this.#path : this.#extend([this.#path[0]], cell);
  }

  /** A device with two ends waits for its second, and any other is done. */
  #wait() {
    const prompt = this.#prompt;
    if (!prompt) return this.#finish();
    if (!this.#path.length) return;
    const [cell] = this.#path;
    this.editorBoard.palette.showHint(t("{prompt} Choose {cell} again to cancel.", { prompt, cell }));
    say(t("From {cell}. {prompt}", { cell, prompt }));
  }

  #finish() {
    if (this.#path.length > (this.#prompt ? 1 : 0)) this.#send({});
    else this.cancel();
  }

  /** @param {Partial<Tool>} changes */
  async #send(changes) {
    const { palette, draft } = this.editorBoard;
    const stroke = { tool: { .../** @type {Tool} */ (palette.tool), ...changes }, paths: this.paths };
    const [first, last] = [this.#path[0], this.#path.at(-1)];
    this.#sent.add(stroke);
    this.#set([]);
    const refusal = await draft.change({ stroke: { ...stroke.tool, paths: stroke.paths } });
    this.#sent.delete(stroke);
    this.editorBoard.repaint();
    const { action, device } = stroke.tool;
    const cells = first === last ? first : t("cells|{first} to {last}", { first, last });
    if (!refusal) say(DONE[action]({ device: DEVICE_TOOLS[device].title, cells }));
  }

  /** @param {string[]} path */
  #set(path) {
    if (String(path) === String(this.#path)) return;
    this.#path = path;
    if (!path.length) this.editorBoard.palette.showHint();
    this.editorBoard.repaint();
  }
}
