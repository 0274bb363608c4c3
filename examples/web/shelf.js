// Keeps plays in the browser's local storage. A play's name is its game's address as a query, with
// "&play=2" and so on for further plays. It has two keys:
//
//   mastermind?…        the saved game, which is all that release 1.1 stored
//   mastermind-notes?…  its notes, which version.js describes
//
// A game also has mastermind-pegs?…, the row being filled, and a tab has its own in its session storage.
// A browser may forbid storage, or have no room left. A version is then held here, and tried again.
import { query, readAddress } from "./address.js";
import { afterFirstFinish, describe, parseNotes, placeAmong, withNotes } from "./version.js";

const GAME = "mastermind", NOTES = "mastermind-notes";
const HELD = "mastermind-held", REPORTED = "mastermind-reported";
const RETRY_MILLISECONDS = 2000;
let held = new Map(), retry;

// `onchange` is called when `failing` changes.
export const status = { failing: false, onchange() {} };

// ---- Texts ----

function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const textAt = (key, storage = "localStorage") => attempt(() => window[storage].getItem(key), null);

// `parse` refuses a text by throwing or by returning nothing. Such a text is never written over: its
// successor goes under the same key with a "+" added. So the `key` returned is the one to write to.
export function read(name, parse, storage) {
  for (let key = name; ; key += "+") {
    const text = textAt(key, storage), value = text === null ? null : attempt(() => parse(text), null);
    if (text === null || value) return { key, value, damaged: !value && key !== name };
  }
}

export function write(key, text, storage = "localStorage") {
  return attempt(() => {
    window[storage].setItem(key, text);
    return true;
  }, false);
}

function addressOf(name) {
  const { address, complaints } = readAddress(name);
  if (address.seed === null || complaints.length) throw new Error("This names no game.");
  return address;
}

// Replaying a game takes far longer than fetching its text.
const replayed = new Map();

function parseGame(name, text) {
  if (replayed.get(name)?.text !== text) replayed.set(name, { text, version: describe(addressOf(name), text) });
  return replayed.get(name).version;
}

// What is stored under a name, as the results of read().
export const look = (name) => ({
  game: read(GAME + name, (text) => parseGame(name, text)),
  notes: read(NOTES + name, (text) => parseNotes(JSON.parse(text))),
});

const names = () => attempt(() => Object.keys(localStorage), [])
  .filter((key) => key.startsWith(`${GAME}?`) && !key.endsWith("+")).map((key) => key.slice(GAME.length)).sort();

// ---- A shelf maps the id of each game to its plays ----

const playsOn = (shelf, id) => shelf.get(id) ?? shelf.set(id, []).get(id);
const versionsOn = (shelf) => [...shelf.values()].flat();

// Each of its plays also has its `name`.
function storedShelf() {
  const shelf = new Map();
  for (const name of names()) {
    const { game, notes } = look(name);
    if (game.value) playsOn(shelf, game.value.id).push({ ...withNotes(game.value, notes.value), name });
  }
  return shelf;
}

// Returns the version as it stands on the shelf, with the name of the play that it replaces, if any.
// If it has nothing new, the result is null.
function shelve(shelf, version) {
  const plays = playsOn(shelf, version.id), place = placeAmong(plays, version);
  if (place < 0) return null;
  plays[place] = { ...version, name: plays[place]?.name };
  return plays[place];
}

// All that is stored or held.
export function knownShelf() {
  const shelf = storedShelf();
  for (const version of versionsOn(held)) shelve(shelf, version);
  return shelf;
}

function unusedName(address) {
  for (let number = 1; ; number++) {
    const name = query(address) + (number > 1 ? `&play=${number}` : "");
    if (!look(name).game.value) return name;
  }
}

// The notes go first, so that a finish is never stored without its time.
function store(play) {
  play.name ??= unusedName(play.address);
  const { game, notes } = look(play.name);
  return write(notes.key, JSON.stringify(play.notes)) && (game.value?.saved === play.saved || write(game.key, play.saved));
}

// Stores each version that has something new, and holds those that do not fit.
export function keep(versions = []) {
  const shelf = storedShelf();
  for (const version of versions) shelve(held, version);
  const waiting = versionsOn(held);
  held = new Map();
  for (const version of waiting) {
    const play = shelve(shelf, version);
    if (play && !store(play)) shelve(held, version);
  }
  write(HELD, recordOf(held), "sessionStorage");
  clearTimeout(retry);
  if (held.size) retry = setTimeout(keep, RETRY_MILLISECONDS);
  if (status.failing === held.size > 0) return;
  status.failing = held.size > 0;
  status.onchange();
}

// The names of the plays whose games, or else whose notes, are newly found to be unreadable.
export function takeLosses() {
  const before = new Set(attempt(() => [...JSON.parse(textAt(REPORTED))], [])), now = [];
  const losses = { games: [], notes: [] };
  for (const name of names()) {
    const { game, notes } = look(name), lost = game.damaged ? game : notes;
    if (!lost.damaged) continue;
    // With the start of its text, so that the same key is reported again if it is damaged anew.
    const key = lost.key.slice(0, -1), mark = `${key} ${textAt(key)}`.slice(0, 1000);
    now.push(mark);
    if (!before.has(mark)) losses[game.damaged ? "games" : "notes"].push(name);
  }
  if (now.length || before.size) write(REPORTED, JSON.stringify(now));
  return losses;
}

// ---- The record as a file ----

function recordOf(shelf) {
  const games = versionsOn(shelf).sort((a, b) => a.notes.order - b.notes.order)
    .map(({ address, saved, notes }) => ({ address: query(address), saved, notes }));
  return JSON.stringify({ mastermind: 1, games });
}

// The sound versions in such a text, and how many are damaged. It throws if the text is no record.
function parseRecord(text) {
  const { mastermind, games } = JSON.parse(text);
  if (mastermind !== 1) throw new Error("It has another format.");
  const parse = ({ address, saved, notes }) =>
    withNotes(describe(addressOf(address), saved), attempt(() => parseNotes(notes)));
  const versions = games.map((entry) => attempt(() => parse(entry))).filter(Boolean);
  return { versions, damaged: games.length - versions.length };
}

export const exportRecord = () => recordOf(knownShelf());

// Adds the plays of a file to those that are here, and counts its sound games and its damaged ones.
export function importRecord(text) {
  const { versions, damaged } = parseRecord(text), known = knownShelf();
  keep(versions.map((version) => afterFirstFinish(playsOn(known, version.id), version)));
  return { loaded: new Set(versions.map(({ id }) => id)).size, damaged };
}

// What this tab held before a reload.
attempt(() => keep(parseRecord(textAt(HELD, "sessionStorage")).versions));
addEventListener("pagehide", () => held.size && keep());
