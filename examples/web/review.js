// Draws what Game.review() returns. Every estimate is marked.
import { element, pegs, row } from "./pegs.js";
import { about, some } from "./words.js";

const TERMS = "A move's cost is how many more guesses it needs, on average, than the best one. " +
  "Luck is the guesses saved or lost because the feedback told more or less than usual.";

function sayLeft(game, { feedback, counted, before, after }) {
  if (feedback === "b".repeat(game.pegs)) return "It won.";
  return `Of ${about(counted)}${before} possible secrets, its feedback left ${about(counted)}${after}.`;
}

function drawMove(game, move, index) {
  const beaten = `${move.best}` !== `${move.guess}`;
  const cost = move.lost < 0.005 ? "next to nothing" : `${about(move.exact)}${move.lost.toFixed(2)} guesses`;
  const grade = [element("strong", "", move.verdict), move.exact ? "" : " (estimated)", beaten ? `, cost ${cost}` : ""];
  const item = element("li", "", row("div", index + 1, pegs(game, move.guess), move.feedback),
    element("p", "", ...grade, `. ${sayLeft(game, move)} ${move.note}`));
  if (beaten) item.append(element("div", "better", row("div", "Better", pegs(game, move.best))));
  return item;
}

export const drawReview = (game, review) => [
  element("p", "summary", review.sentences),
  element("p", "quiet", game.hints ? `You took ${some(game.hints, "hint")}, and a move is graded alike with or without one. ` : "", TERMS),
  element("ol", "", ...review.moves.map((move, index) => drawMove(game, move, index))),
];
