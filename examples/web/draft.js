// The row that the player is filling. Its buttons last the whole game, and so keep the focus. Each
// change returns the words that announce it.
import { element, paintPeg, row } from "./pegs.js";

export class Draft {
  #game; #holes; #colors;
  #chosen; // the hole that the player has chosen for the next peg, if any
  #lastPlaced;

  // `colors` has null for each unfilled hole.
  constructor(game, colors) {
    this.#game = game;
    this.#holes = Array.from({ length: game.pegs }, (_, place) => Object.assign(element("button", "peg"), {
      onfocus: () => { if (place !== this.#cursor) this.#choose(place); },
      onclick: () => {
        this.#choose(place);
        this.focus();
      },
    }));
    this.row = Object.assign(row("li", "", this.#holes), { id: "draft" });
    if (colors) this.fill(colors);
    else this.clear();
  }

  get colors() {
    return [...this.#colors];
  }

  get guess() {
    return this.#colors.filter((color) => color !== null);
  }

  // Where the next peg goes. A full row takes none, unless a hole is chosen.
  get #target() {
    return this.#chosen ?? [...this.#colors.keys()].find((place) => this.#colors[place] === null);
  }

  get #cursor() {
    return this.#target ?? this.#game.pegs - 1;
  }

  focus() {
    this.#holes[this.#cursor].focus();
  }

  clear() {
    this.fill(Array(this.#game.pegs).fill(null));
  }

  fill(colors) {
    this.#colors = colors;
    this.#lastPlaced = undefined;
    this.#choose(undefined);
  }

  place(color) {
    const place = this.#target;
    if (place === undefined) throw new Error("The row is full. To change a peg, erase it or choose its hole.");
    this.#colors[place] = color;
    this.#lastPlaced = place;
    this.#choose(undefined);
    return `${this.#holes[place].ariaLabel}.`;
  }

  // Takes the chosen peg or the nearest on its left. Otherwise it takes the one just placed, or the last.
  erase() {
    const isFilled = (color, place) => color !== null && place <= (this.#chosen ?? place);
    const place = (this.#chosen === undefined ? this.#lastPlaced : undefined) ?? this.#colors.findLastIndex(isFilled);
    if (place < 0) return "There is no peg to erase here.";
    const name = this.#holes[place].title;
    this.#colors[place] = null;
    this.#lastPlaced = undefined;
    this.#choose(undefined);
    return `Erased ${name} from hole ${place + 1}.`;
  }

  slide(step) {
    this.#choose((this.#cursor + step + this.#game.pegs) % this.#game.pegs);
  }

  turn(step) {
    const place = this.#cursor, count = this.#game.colors.length, color = this.#colors[place] ?? (step > 0 ? -1 : 0);
    this.#colors[place] = (color + step + count) % count;
    this.#choose(place);
    return `${this.#holes[place].ariaLabel}.`;
  }

  #choose(chosen) {
    this.#chosen = chosen;
    this.#holes.forEach((hole, place) => {
      paintPeg(hole, this.#game, this.#colors[place]);
      hole.ariaLabel = `Hole ${place + 1}: ${hole.title}`;
      hole.classList.toggle("cursor", place === this.#target);
      // The row is one stop for Tab, which would otherwise drag the cursor to its end.
      hole.tabIndex = place === this.#cursor ? 0 : -1;
    });
    if (this.#holes.includes(document.activeElement)) this.focus();
  }
}
