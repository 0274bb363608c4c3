// Draws pegs and rows.
import { sayFeedback } from "./words.js";

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// Makes `target` look like a peg, or like a hole if `color` is null.
export function paintPeg(target, game, color) {
  const { symbol = "", name = "unfilled", paint = "", ink = "" } = game.colors[color] ?? {};
  const hole = !symbol || name === "empty";
  target.classList.toggle("hole", hole);
  Object.assign(target.style, { backgroundColor: hole ? "" : paint, color: hole ? "" : ink });
  return Object.assign(target, { textContent: name === "empty" ? "_" : symbol, title: name, ariaLabel: name });
}

const picture = (target) => Object.assign(target, { role: "img" });
export const pegs = (game, code) => code.map((color) => picture(paintPeg(element("span", "peg"), game, color)));

export function row(tag, label, contents, feedback = "") {
  const pins = element("span", "pins", ...contents.map((_, i) => {
    const letter = "bw".includes(feedback[i]) ? feedback[i] : "";
    return element("span", `pin ${letter}`, letter);
  }));
  picture(pins).ariaLabel = sayFeedback(feedback);
  return element(tag, "row", element("span", "turn", label), element("span", "pegs", ...contents), pins);
}
