// Draws the board of a game, and its palette. game.css fits it to the window by the number of its rows.
import { $, element, palette, pegs, row, unseen } from "./pegs.js";
import * as words from "./words.js";

const USUAL_ROWS = 10; // a board without a limit leaves room for these

export function drawRules(game, choose) {
  const word = words.colorWord(game), bulls = word === "digit" && !game.repeats, colors = game.colors.length;
  $("black").textContent = `${bulls ? "bull: " : ""}right ${word}, right place`;
  $("white").textContent = `${bulls ? "cow: " : ""}right ${word}, wrong place`;
  $("palette").replaceChildren(...palette(game, choose));
  document.body.style.cssText = `--pegs: ${game.pegs}; --palette-columns: ${Math.ceil(colors / Math.ceil(colors / 8))}`;
}

function drawSecret(game) {
  const covers = Array.from({ length: game.pegs }, () => Object.assign(element("span", "peg cover", "?"), { ariaHidden: true }));
  const label = unseen(game.secret ? "Secret" : "The secret is covered.");
  $("secret").replaceChildren(...row("div", label, game.secret ? pegs(game, game.secret) : covers).children);
}

export function drawBoard(game, draft) {
  const isOpen = game.state === "playing", played = game.rows.length;
  const rows = game.rows.map(({ guess, feedback }, i) => row("li", i + 1, pegs(game, guess), feedback));
  draft.row.firstChild.textContent = played + 1;
  draft.row.hidden = !isOpen;
  while (draft.row.previousSibling) draft.row.previousSibling.remove();
  draft.row.before(...rows);
  drawSecret(game);

  const holes = Array(game.pegs).fill(null), length = isOpen ? Math.max(0, game.limit - played - 1) : 0;
  $("ahead").replaceChildren(...Array.from({ length }, (_, i) => row("div", played + 2 + i, pegs(game, holes), "-")));
  $("table").style.setProperty("--rows", isOpen ? game.limit || Math.max(played + 1, USUAL_ROWS) : Math.max(played, 4));
  document.body.classList.toggle("over", !isOpen);

  [...$("palette").children].forEach((peg, color) => {
    peg.classList.toggle("out", game.isOut(color));
    peg.ariaLabel = game.isOut(color) ? `${peg.title}, ruled out` : peg.title;
  });
}
