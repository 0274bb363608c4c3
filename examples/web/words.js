// What the page says about boards, rows and results.
import { dashed, today } from "./address.js";
import { Game } from "./mastermind.js";
import { sayCode, sayFeedback } from "./pegs.js";

export const colorWord = (game) => game.colors.every(({ name }) => /^\d$/.test(name)) ? "digit" : "color";
export const boardName = (preset) => preset.replaceAll("-", " ");
export const about = (exact) => exact ? "" : "about ";
export const some = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

const sayRules = (game) =>
  `${game.pegs} pegs of ${game.colors.length} ${colorWord(game)}s, ` +
  `${game.repeats ? "repeats allowed" : "no repeats"}, ${game.limit || "unlimited"} guesses`;

export function sayBoard(preset) {
  const sample = new Game(preset, 0), symbols = sample.colors.map(({ symbol }) => symbol).join("");
  const rules = sayRules(sample);
  sample.destroy();
  return `${boardName(preset)}: ${rules} (keys: ${symbols})`;
}

export const sayPreset = ({ preset, colors }) => `${boardName(preset)}${colors ? " with other colors" : ""}`;

export const sayNoGame = (isNew) => `This link names no game, so this is ${isNew ? "a new one" : "your latest"}.`;

export function sayStreak(day, begun) {
  if (!day || day === begun) return "";
  if (day > today()) return `Its day is ${dashed(day)}. If it is begun before then, it is no part of the daily streak.`;
  return "It was not begun on its day, so it is no part of the daily streak.";
}

export const sayTooEarly = (day) =>
  `This is the game of ${dashed(day)}. If you begin it now, it cannot count for your daily streak, which then ends on that day.`;

export const sayGivingUp = (earlyDay) =>
  `Give up and see the secret? This game then counts as lost.${earlyDay ? ` ${sayTooEarly(earlyDay)}` : ""}`;

export function sayTurn(game) {
  const turns = game.rows.length, hints = game.hints ? ` You took ${some(game.hints, "hint")}.` : "";
  if (game.state === "won") return `You won with guess ${turns}!${hints}`;
  if (game.state === "lost") return `Not this time. The secret was ${sayCode(game, game.secret)}.`;
  return `Guess ${turns + 1}${game.limit ? ` of ${game.limit}` : ""}.${hints}`;
}

export const sayOpening = (game) =>
  `${game.state === "playing" && !game.rows.length ? `Find the secret: ${sayRules(game)}. ` : ""}${sayTurn(game)}`;

export function sayLastRow(game) {
  const { guess, feedback } = game.rows.at(-1);
  return `Row ${game.rows.length} (${sayCode(game, guess)}): ${sayFeedback(feedback)}.`;
}

export const sayHint = (game, { guess, left, exact }) =>
  `Try ${sayCode(game, guess)}. ${left === 1n ? "It is the only secret left" : `Secrets left: ${about(exact)}${left}`}.`;

export const sayCost = (isFree) => isFree ? "That was free." : "That cost a hint.";

export function sayOtherPlays({ counts, isAided }) {
  if (!counts) return "You have finished this game before, and only that result counts.";
  return isAided ? "What another play of this game showed counts as a hint." : "";
}

// What is wrong with this play, and with the others.
export function sayDamage(play, losses) {
  const others = (names) => names.filter((name) => name !== play.name).length;
  const games = others(losses.games), notes = others(losses.notes);
  return [
    play.damaged && play.stored && "Part of what was stored for this game cannot be read. It is kept as it was.",
    play.damaged && !play.stored && "The stored game cannot be read. It is kept as it was, and the game starts over.",
    games && `${some(games, play.damaged ? "other stored game" : "stored game")} cannot be read.`,
    notes && `The dates of ${some(notes, "game")} cannot be read, and were worked out anew.`,
  ].filter(Boolean).join(" ");
}

export const sayLoaded = ({ loaded, damaged }) => `Loaded ${some(loaded, "game")}.` +
  (damaged ? ` Left out ${some(damaged, "damaged game")}.` : "") + (loaded ? "" : " Nothing was changed.");

export const sayRecord = ({ played, won, dailyStreak }) => `Played ${played}, won ${won}, daily streak ${dailyStreak}.`;
export const sayStreaks = ({ streak, bestDailyStreak }) => `Wins in a row: ${streak}. Best daily streak: ${bestDailyStreak}.`;
