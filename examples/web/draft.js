// The row that the player is filling. Its buttons last the whole game, and so keep the focus.
import { element, paintPeg, row } from "./pegs.js";

export class Draft {
  #game; #holes; #colors; #cursor;

  constructor(game) {
    this.#game = game;
    this.#holes = Array.from({ length: game.pegs }, (_, place) => Object.assign(element("button", "peg"), {
      onfocus: () => this.#moveTo(place),
      onclick: () => this.#holes[place].focus(),
    }));
    this.row = Object.assign(row("li", "", this.#holes), { id: "draft" });
    this.clear();
  }

  get guess() {
    return this.#colors.filter((color) => color !== null);
  }

  focus() {
    this.#holes[this.#cursor].focus();
  }

  clear() {
    this.#colors = Array(this.#game.pegs).fill(null);
    this.#moveTo(0);
  }

  fill(code) {
    this.#colors = code;
    this.#moveTo(code.length - 1);
  }

  place(color) {
    this.#colors[this.#cursor] = color;
    this.#moveTo(Math.min(this.#cursor + 1, this.#game.pegs - 1));
  }

  // Takes the nearest peg at or before the cursor, or else the last.
  erase() {
    const filled = [...this.#colors.keys()].filter((place) => this.#colors[place] !== null);
    const place = filled.findLast((each) => each <= this.#cursor) ?? filled.at(-1) ?? 0;
    this.#colors[place] = null;
    this.#moveTo(place);
  }

  slide(step) {
    this.#moveTo((this.#cursor + step + this.#game.pegs) % this.#game.pegs);
  }

  turn(step) {
    const count = this.#game.colors.length, color = this.#colors[this.#cursor] ?? (step > 0 ? -1 : 0);
    this.#colors[this.#cursor] = (color + step + count) % count;
    this.#moveTo(this.#cursor);
  }

  #moveTo(cursor) {
    this.#cursor = cursor;
    this.#holes.forEach((hole, place) => {
      paintPeg(hole, this.#game, this.#colors[place]);
      hole.ariaLabel = `Hole ${place + 1}: ${hole.title}`;
      hole.classList.toggle("cursor", place === cursor);
    });
    if (this.#holes.includes(document.activeElement)) this.focus();
  }
}
