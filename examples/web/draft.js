// The row that the player is filling. Its buttons last the whole game, and so keep the focus. Each
// change returns the words that announce it.
import { element, paintPeg, row } from "./pegs.js";

export class Draft {
  #game; #holes; #colors; #cursor;
  #erasable; // the hole that Erase clears, if any

  // `colors` has null for each unfilled hole.
  constructor(game, colors) {
    this.#game = game;
    this.#holes = Array.from({ length: game.pegs }, (_, place) => Object.assign(element("button", "peg"), {
      onfocus: () => { if (place !== this.#cursor) this.#moveTo(place); },
      onclick: () => {
        this.#moveTo(place);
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

  focus() {
    this.#holes[this.#cursor].focus();
  }

  clear() {
    this.fill(Array(this.#game.pegs).fill(null));
  }

  fill(colors) {
    this.#colors = colors;
    this.#moveTo(Math.max(colors.indexOf(null), 0));
    if (!colors.includes(null)) this.#erasable = colors.length - 1;
  }

  // The cursor moves on, from the last hole to the first. But Erase takes back this peg, and not one
  // that the cursor lands on.
  place(color) {
    const place = this.#cursor;
    this.#colors[place] = color;
    this.#moveTo((place + 1) % this.#game.pegs);
    this.#erasable = place;
    return `${this.#holes[place].ariaLabel}.`;
  }

  // Pressed again and again, it works leftward, and then takes what remains on the right.
  erase() {
    const place = this.#erasable;
    if (place === undefined) return "There is no peg to erase here.";
    const name = this.#holes[place].title;
    this.#colors[place] = null;
    this.#moveTo(place);
    this.#erasable ??= this.#filled[0];
    return `Erased ${name} from hole ${place + 1}.`;
  }

  slide(step) {
    this.#moveTo((this.#cursor + step + this.#game.pegs) % this.#game.pegs);
  }

  turn(step) {
    const count = this.#game.colors.length, color = this.#colors[this.#cursor] ?? (step > 0 ? -1 : 0);
    this.#colors[this.#cursor] = (color + step + count) % count;
    this.#moveTo(this.#cursor);
    return `${this.#holes[this.#cursor].ariaLabel}.`;
  }

  get #filled() {
    return [...this.#colors.keys()].filter((place) => this.#colors[place] !== null);
  }

  #moveTo(cursor) {
    this.#cursor = cursor;
    this.#erasable = this.#filled.findLast((place) => place <= cursor);
    this.#holes.forEach((hole, place) => {
      paintPeg(hole, this.#game, this.#colors[place]);
      hole.ariaLabel = `Hole ${place + 1}: ${hole.title}`;
      hole.classList.toggle("cursor", place === cursor);
      // The row is one stop for Tab, which would otherwise drag the cursor to its end.
      hole.tabIndex = place === cursor ? 0 : -1;
    });
    if (this.#holes.includes(document.activeElement)) this.focus();
  }
}
