/** What is on the board as it is drawn. Only Python's events change it. */

/** @import { Rows } from "../types.js" */

import { cellAt, pointOf, splitToken } from "./tokens.js";

export class Sprite {
  scale = 1;
  /** Above 1 it is wide and flat, as on landing. */
  squash = 1;
  /** How far it has grown for being selected, from 0 to 1. */
  lift = 0;
  opacity = 1;

  /**
   * @param {string} piece
   * @param {string} cell
   */
  constructor(piece, cell) {
    const { x, y } = pointOf(cell);
    this.piece = piece;
    this.x = x;
    this.y = y;
    this.phase = x * 0.9 + y * 1.7;
  }
}

export class Scene {
  /** The sprite that each cell holds. @type {Map<string, Sprite>} */
  held = new Map();
  /** Sprites that belong to no cell: dying, flying or leaving. @type {Set<Sprite>} */
  loose = new Set();
  /** Every cell that is not a hole, with its tile layers. @type {Map<string, number>} */
  layers = new Map();

  /** Where dwarfs leave. @type {string[]} */
  exits = [];

  /** @param {Rows} rows */
  constructor(rows) {
    this.height = rows.length;
    this.width = rows[0]?.length ?? 0;
    for (const [y, row] of rows.entries()) {
      for (const [x, token] of row.entries()) if (token !== "_") this.put(cellAt(x, y), token);
    }
  }

  /**
   * @param {string} cell
   * @param {string} token
   */
  put(cell, token) {
    const { piece, layers } = splitToken(token);
    this.layers.set(cell, layers);
    if (piece === ".") this.held.delete(cell);
    else if (this.held.get(cell)?.piece !== piece) this.held.set(cell, new Sprite(piece, cell));
    return this.held.get(cell);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  has(x, y) {
    return this.layers.has(cellAt(x, y));
  }

  /** @param {string} cell Takes its sprite out of it. */
  take(cell) {
    const sprite = this.held.get(cell);
    this.held.delete(cell);
    return sprite;
  }

  /** @param {string} cell */
  token(cell) {
    if (!this.layers.has(cell)) return "_";
    return (this.held.get(cell)?.piece ?? ".") + (this.layers.get(cell) || "");
  }

  /** @returns {Rows} */
  rows() {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => this.token(cellAt(x, y))),
    );
  }
}
