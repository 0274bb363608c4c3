// Draws what Game.review() returns. Every estimate is marked.
import { element, pegs, row } from "./pegs.js";
import { about } from "./words.js";

const COST = "A move's cost is how many more guesses it needs, on average, than the best one.";

function drawMove(game, move, index) {
  const beaten = `${move.best}` !== `${move.guess}`;
  const cost = move.lost < 0.005 ? "next to nothing" : `${about(move.exact)}${move.lost.toFixed(2)} guesses`;
  const left = move.feedback === "b".repeat(game.pegs) ? "It won."
    : `Secrets left: ${about(move.counted)}${move.before} → ${about(move.counted)}${move.after}.`;
  const item = element("li", "", row("div", index + 1, pegs(game, move.guess), move.feedback), element("p", "",
    element("strong", "", move.verdict), move.exact ? "" : " (estimated)", beaten ? `, cost ${cost}` : "", `. ${left}`));
  if (beaten) item.append(element("div", "better", row("div", "Better", pegs(game, move.best))));
  return item;
}

export const drawReview = (game, review) => [
  element("p", "summary", review.sentences),
  element("p", "", COST),
  element("ol", "", ...review.moves.map((move, index) => drawMove(game, move, index))),
];
