// Draws what Game.review() returns. Every estimate is marked.
import { element, pegs, row } from "./pegs.js";
import { about } from "./words.js";

const guesses = (number, exact) => `${about(exact)}${number.toFixed(2)} guesses`;

export function sayReview({ par, lost, luck, exact }) {
  return `Perfect play averages ${guesses(par, exact)}. Your moves gave away ${guesses(lost, exact)}, ` +
    `and luck ${luck < 0 ? "cost" : "saved"} ${guesses(Math.abs(luck), exact)}.`;
}

function drawMove(game, move, index) {
  const beaten = `${move.best}` !== `${move.guess}`;
  const cost = move.lost < 0.005 ? "under 0.01 guesses" : guesses(move.lost, move.exact);
  const item = element("li", "", row("div", index + 1, pegs(game, move.guess), move.feedback), element("p", "",
    element("strong", "", move.verdict), move.exact ? "" : " (estimated)", beaten ? `, gave away ${cost}` : "",
    `. Secrets left: ${about(move.counted)}${move.before} → ${about(move.counted)}${move.after}.`));
  if (beaten) item.append(element("div", "better", row("div", "Better", pegs(game, move.best))));
  return item;
}

export const drawReview = (game, review) => [
  element("p", "summary", sayReview(review)),
  element("ol", "", ...review.moves.map((move, index) => drawMove(game, move, index))),
];
