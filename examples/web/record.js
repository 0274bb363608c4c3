// Draws the record of a board: its counts, and a chart of the wins by their guesses beside par.
import { element } from "./pegs.js";
import { Solver } from "./solver.js";
import { about, sayRecord, some } from "./words.js";

const FEWEST_COLUMNS = 8, MOST_COLUMNS = 12; // the last has the longer games too
const solver = new Solver(); // of its own, so that no hint or review waits for par

function columnsOf(wins, latest) {
  const length = Math.min(Math.max(wins.length, FEWEST_COLUMNS), MOST_COLUMNS);
  const counts = Array.from({ length }, (_, i) => wins.slice(i, i + 1 < length ? i + 1 : undefined).reduce((a, b) => a + b, 0));
  return counts.map((count, i) => {
    const guesses = `${i + 1}${i + 1 === length && wins.length > length ? "+" : ""}`;
    const column = element("li", i + 1 === Math.min(latest, length) ? "latest" : "",
      element("span", "bar", count || ""), element("span", "guesses", guesses));
    column.style.setProperty("--share", count / Math.max(1, ...counts));
    return Object.assign(column, { role: "img", ariaLabel: `${some(count, "win")} in ${guesses}` });
  });
}

async function markPar(chart, game, columns) {
  const { par, exact } = await solver.ask({ question: "par", saved: game.save() });
  const mark = element("span", "par", `par ${about(exact)}${par.toFixed(1)}`);
  mark.title = "Par is how many guesses perfect play takes on average.";
  mark.style.left = `${100 * (par - 0.5) / columns}%`;
  chart.append(mark);
}

// `latest` is the guesses of a win to point out, or 0. The chart stands without par if that cannot be had.
export function drawRecord(counts, chart, game, record, latest) {
  const columns = columnsOf(record.wins, latest);
  const drawing = element("div", "", element("ol", "", ...columns));
  counts.textContent = sayRecord(record);
  chart.replaceChildren(drawing, element("figcaption", "", "Your wins, by their number of guesses"));
  markPar(drawing, game, columns.length).catch(console.warn);
}
