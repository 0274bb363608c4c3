// What the page says about boards, rows and results.
import { Game } from "./mastermind.js";
import { todaysSeed } from "./shelf.js";

export const colorWord = (game) => game.colors.every(({ name }) => /^\d$/.test(name)) ? "digit" : "color";
export const boardName = (preset) => preset.replaceAll("-", " ");
export const about = (exact) => exact ? "" : "about ";
export const sayCode = (game, code) => code.map((color) => game.colors[color].name).join(", ");

export function sayFeedback(feedback) {
  const count = (letter) => [...feedback].filter((pin) => pin === letter).length;
  return `${count("b")} black, ${count("w")} white`;
}

export const sayRules = (game) =>
  `${game.pegs} pegs of ${game.colors.length} ${colorWord(game)}s, ` +
  `${game.repeats ? "repeats allowed" : "no repeats"}, ${game.limit || "unlimited"} guesses`;

export function sayBoard(preset) {
  const sample = new Game(preset, 0), symbols = sample.colors.map(({ symbol }) => symbol).join("");
  const rules = sayRules(sample);
  sample.destroy();
  return `${boardName(preset)}: ${rules} (${symbols})`;
}

export function sayTurn(game) {
  const turns = game.rows.length;
  if (game.state === "won") return `You won with guess ${turns}!`;
  if (game.state === "lost") return `Not this time. The secret was ${sayCode(game, game.secret)}.`;
  return `Guess ${turns + 1}${game.limit ? ` of ${game.limit}` : ""}.`;
}

export function sayTitle({ preset, colors, seed }) {
  const daily = seed === todaysSeed() && !colors;
  return `${boardName(preset)}, ${daily ? `${seed}`.replace(/(..)(..)$/, "-$1-$2") : `game ${seed}`}`;
}

export function sayResult(game, address) {
  const result = game.state === "won" ? `solved in ${game.rows.length}` : "not solved";
  const hints = game.hints ? `, with ${game.hints} ${game.hints === 1 ? "hint" : "hints"}` : "";
  const pins = game.rows.map(({ feedback }) => feedback.replaceAll("b", "⚫").replaceAll("w", "⚪"));
  return [`Mastermind ${sayTitle(address)}: ${result}${hints}`, ...pins].join("\n");
}
