// Draws pegs and rows. A `board` is anything with a game's `colors`.
export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// Words for a screen reader alone.
export const unseen = (words) => element("span", "unseen", words);

// Runs one of the animations in style.css, unless the player prefers none.
export function animate(target, name) {
  target.classList.remove(name);
  target.getBoundingClientRect(); // so that the browser sees the class go
  target.classList.add(name);
  target.onanimationend = () => target.classList.remove(name);
}

// Makes `target` look like a peg, or like a hole if `color` is null.
export function paintPeg(target, board, color) {
  const { symbol = "", name = "unfilled", paint = "", ink = "" } = board.colors[color] ?? {};
  const hole = !symbol || name === "empty";
  target.classList.toggle("hole", hole);
  Object.assign(target.style, { backgroundColor: hole ? "" : paint, color: hole ? "" : ink });
  return Object.assign(target, { textContent: name === "empty" ? "_" : symbol, title: name, ariaLabel: name });
}

const picture = (target) => Object.assign(target, { role: "img" });
export const pegs = (board, code) => code.map((color) => picture(paintPeg(element("span", "peg"), board, color)));
export const palette = (board, choose) => board.colors.map((_, color) =>
  Object.assign(paintPeg(element("button", "peg"), board, color), { type: "button", onclick: () => choose(color) }));

export const sayCode = (board, code) => code.map((color) => board.colors[color].name).join(", ");

export function sayFeedback(feedback) {
  const count = (letter) => [...feedback].filter((pin) => pin === letter).length;
  return `${count("b")} black, ${count("w")} white`;
}

// Without `feedback` it has no pins, but keeps their room.
export function row(tag, label, contents, feedback) {
  const pins = element("span", "pins", ...contents.map((_, i) => {
    const letter = "bw".includes(feedback?.[i]) ? feedback[i] : "";
    return element("span", `pin ${letter}`, letter);
  }));
  if (feedback) picture(pins).ariaLabel = sayFeedback(feedback);
  else pins.classList.add("none");
  return element(tag, "row", element("span", "turn", label), element("span", "pegs", ...contents), pins);
}
