// A game is rules and a seed, and a play is one board of it. A version is a play at one moment: its
// saved text, what that says, and these notes.
//
//   begun   the date of its first guess, or the day on which it was offered as today's game
//   order   the place of its latest move among those of all games, or 0 if that is not known
//   hinted  the number of rows at its latest hint, if any
//   ended   the time of its finish, if that is known
//
// Two versions are never merged. Either one continues the other, or they are two plays.
import { today } from "./address.js";
import { Game, isDate, using } from "./mastermind.js";

// A version without its notes. It throws if the text is not the game at this address.
export function describe(address, text) {
  const id = using(new Game(address.preset, address.seed, address.colors), (game) => game.id);
  return using(Game.load(text), (game) => {
    if (game.id !== id) throw new Error("This is another game.");
    const { day, state, hints, undos } = game, rows = game.rows.map(({ guess }) => `${guess}`);
    return { address, id, saved: game.save(), day, state, rows, hints, undos };
  });
}

export function parseNotes({ begun, order, hinted, ended }) {
  const isSound = isDate(begun) && Number.isSafeInteger(order) && Number.isSafeInteger(ended ?? 0);
  if (isSound) return { begun, order, hinted, ended };
}

// Where no move was noted, a daily game is taken to have been played on its day.
export function withNotes(version, notes) {
  if (notes?.order) return { ...version, notes };
  const begun = Math.min(version.day || Infinity, notes?.begun ?? today());
  return { ...version, notes: parseNotes({ order: 0, ...notes, begun }) };
}

export const isOpen = ({ state }) => state === "playing";

// Whether `later` has all that `earlier` has.
export const covers = (later, earlier) => later.saved === earlier.saved ||
  (isOpen(earlier) && earlier.rows.every((row, i) => row === later.rows[i]) &&
    earlier.hints <= later.hints && earlier.undos <= later.undos);

// The functions below take the plays of one game.

export const firstFinish = (plays) =>
  plays.filter((play) => !isOpen(play)).sort((a, b) => (a.notes.ended ?? 0) - (b.notes.ended ?? 0))[0];

// The one that stands for the game: its first finish, or else the one that moved last.
export const leading = (plays) => firstFinish(plays) ?? [...plays].sort((a, b) => b.notes.order - a.notes.order)[0];

// Only a guess or giving up begins a game, unless it was offered on its day. Infinity if none has.
export const firstBegun = (plays) => Math.min(...plays
  .filter((play) => play.rows.length || !isOpen(play) || play.notes.begun === play.day).map(({ notes }) => notes.begun));

// A finish that is new here comes after the first that is known, whatever another clock said.
export function afterFirstFinish(plays, version) {
  const first = firstFinish(plays);
  if (!first || isOpen(version)) return version;
  const ended = Math.max(version.notes.ended ?? 0, (first.notes.ended ?? 0) + 1);
  return { ...version, notes: { ...version.notes, ended } };
}

// Where a version belongs: at the index of the play that it continues, at the end as a play of its
// own, or at -1 if it has nothing new. Of two with the same rows and hints, the later move counts.
export function placeAmong(plays, version) {
  const isOutdated = (play) => isOpen(play) && covers(version, play) && play.notes.order < version.notes.order;
  if (plays.some((play) => covers(play, version) && !isOutdated(play))) return -1;
  const continued = plays.filter((play) => covers(version, play))
    .sort((a, b) => b.rows.length - a.rows.length || b.hints - a.hints);
  return continued.length ? plays.indexOf(continued[0]) : plays.length;
}
