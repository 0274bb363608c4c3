// A version of a game is { saved, notes }: its saved text, and these notes.
//
//   begun   the date when it was begun
//   order   the place of its latest move among those of all games, or 0 if that is not known
//   hinted  the number of rows at its latest hint, if any
//   ended   the time of its finish, if that is known
import { today } from "./address.js";
import { Game, isDate } from "./mastermind.js";

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export function using(game, use) {
  try {
    return use(game);
  } finally {
    game.destroy();
  }
}

// The text as this release writes it, if it is the game with this id.
export const normal = (saved, id) => using(Game.load(saved), (game) => game.id === id && game.save());

export function parseNotes({ begun, order, hinted, ended }) {
  const isSound = isDate(begun) && Number.isSafeInteger(order) && Number.isSafeInteger(ended ?? 0);
  if (isSound) return { begun, order, hinted, ended };
}

// Where no move was noted, a daily game is taken to have been played on its day.
export function firstNotes(saved, notes) {
  if (notes?.order) return notes;
  const day = using(Game.load(saved), (game) => game.day);
  return parseNotes({ order: 0, ...notes, begun: Math.min(day || Infinity, notes?.begun ?? today()) });
}

// A finish comes before a game that goes on, and an earlier one first. Then the one that is further.
function compare(a, b) {
  const end = ({ game, notes }) => game.state === "playing" ? Number.MAX_SAFE_INTEGER : notes.ended ?? 0;
  return end(a) - end(b) || b.game.rows.length - a.game.rows.length || b.game.hints - a.game.hints ||
    b.notes.order - a.notes.order || (a.saved < b.saved ? -1 : 1);
}

// Gives a game that goes on the hints and the rows of another, and its end if that was lost.
function catchUp(game, other) {
  const own = new Set(game.rows.map(({ guess }) => `${guess}`));
  while (game.hints < other.hints) game.noteHint();
  for (const { guess } of other.rows) if (game.state === "playing" && !own.has(`${guess}`)) game.guess(guess);
  if (other.state === "lost" && game.state === "playing") game.resign();
  return game;
}

function joinGames(first, second) {
  if (second.state !== "playing") return first;
  if (first.state === "playing") return catchUp(first, second);
  if (first.state === "lost") return catchUp(second, first);
  first.carryOver(second); // a win has no room for more rows, so they count as taken back
  return first;
}

// The one rule for two versions of a game, in either order: the first finish stands, and no row or
// hint is taken away. Either may be missing.
export function join(a, b) {
  if (!a || !b || same(a, b)) return a ?? b;
  const [first, second] = [a, b].map((version) => ({ ...version, game: Game.load(version.saved) })).sort(compare);
  const saved = joinGames(first.game, second.game).save();
  const order = first.game.state === "playing" ? Math.max(a.notes.order, b.notes.order) : first.notes.order;
  first.game.destroy();
  second.game.destroy();
  return { saved, notes: { ...first.notes, begun: Math.min(a.notes.begun, b.notes.begun), order } };
}
