// Draws puzzles: one to solve, one that was pasted, and a sheet. puzzles.css lays the sheet out on paper.
import { element, pegs } from "./pegs.js";

const TO_A_PAGE = 6;

export const codeText = (board, code) => code.map((color) => board.colors[color].symbol).join("");
export const drawCode = (board, code) => element("span", "pegs", ...pegs(board, code));

export function sayRules({ pegs: length, colors, word, repeats, notes }) {
  const named = colors.filter(({ paint }) => paint).map(({ symbol, name }) => `${symbol} ${name}`).join(", ");
  const from = named ? `pegs (${named})` : `digits from ${colors[0].symbol} to ${colors.at(-1).symbol}`;
  const rules = [repeats ? `${word}s may repeat` : `no ${word} repeats`, ...notes].join(", and ");
  return `Find the code of ${length} ${from} that fits every row; ${rules}. ` +
    `"Misplaced" means that a ${word} is in the code, but not in that place.`;
}

export const drawRows = (board, rows) => element("ol", "clues", ...rows.map(({ guess, clue }, i) =>
  element("li", "", element("span", "turn", i + 1), drawCode(board, guess), element("span", "clue", clue))));

const drawSteps = ({ steps, conclusion }) => [
  element("ol", "steps", ...steps.map((step) => element("li", "", step))), element("p", "conclusion", conclusion),
];

export function drawReading(post) {
  const { board, rows, skipped, secret, isInferred } = post;
  const lines = skipped.map(({ line, text }) => element("li", "", `Line ${line}: `, element("q", "", element("bdi", "", text))));
  return [
    element("h2", "", "The rows, as they were read"),
    element("p", "quiet", `${isInferred ? "The board is taken from the rows. " : ""}${sayRules(board)}`),
    drawRows(board, rows),
    ...lines.length ? [element("h2", "", "Passed over"), element("ul", "skipped", ...lines)] : [],
    element("h2", "", ...secret ? ["The code ", drawCode(board, secret)] : ["What the rows prove"]),
    ...drawSteps(post),
    ...post.isContradiction ? [element("p", "quiet", `Each b is a ${board.word} that is well placed, each w is one that is misplaced, and - is nothing right.`)] : [],
  ];
}

function drawTask(board, { rows, level }, number) {
  const boxes = Array.from({ length: board.pegs }, () => element("span", "box"));
  const task = element("article", "", element("h3", "", `Puzzle ${number}`, element("small", "", level ?? "")),
    drawRows(board, rows),
    element("p", "strip", ...board.colors.map(({ symbol }) => element("span", "", symbol))),
    element("p", "boxes", "Answer", ...boxes));
  task.style.setProperty("--rows", rows.length);
  return task;
}

// Pages of puzzles, then the answers, then the steps.
export function drawSheet({ board, puzzles }) {
  const pages = [], mark = () => element("small", "mark", `Sheet ${puzzles[0].seed}`);
  for (let first = 0; first < puzzles.length; first += TO_A_PAGE) {
    const tasks = puzzles.slice(first, first + TO_A_PAGE).map((puzzle, i) => drawTask(board, puzzle, first + i + 1));
    pages.push(element("div", "page", element("p", "name", "Name", element("span", "blank"), mark()), element("p", "rules", sayRules(board)),
      element("div", "tasks", ...tasks)));
  }
  const key = puzzles.map(({ secret }) => element("li", "", codeText(board, secret)));
  const solutions = puzzles.map((puzzle, i) => element("article", "", element("h3", "", `Puzzle ${i + 1}`), ...drawSteps(puzzle)));
  return [
    ...pages,
    element("div", "page on-paper", element("h2", "", "Answers", mark()), element("ol", "key", ...key)),
    element("div", "page on-paper", element("h2", "", "Steps", mark()), ...solutions),
  ];
}
