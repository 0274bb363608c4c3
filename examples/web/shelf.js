// Keeps games in the browser's local storage, under three keys that end in the game's address:
//
//   mastermind?…        the saved game, which is all that release 1.1 stored
//   mastermind-notes?…  its notes, which version.js describes
//   mastermind-pegs?…   the row being filled; each tab also has its own, in its session storage
//
// A browser may forbid storage, or have no room left, and other tabs write there too. So each change
// is held here until it has been joined with what is stored, and written.
import { query, readAddress, today } from "./address.js";
import { Game } from "./mastermind.js";
import { firstNotes, join, normal, parseNotes, same, using } from "./version.js";

const GAME = "mastermind", NOTES = "mastermind-notes", PEGS = "mastermind-pegs";
const HELD = "mastermind-held", REPORTED = "mastermind-reported";
const held = new Map(), ownPegs = new Map(); // by the game's address, as a query
let retry, lostNotes = 0;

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

// `parse` refuses a text by throwing or by returning nothing. Such a text is never written over: its
// successor goes under the same key with a "+" added. So the `key` returned is the one to write to.
function read(name, parse, storage = "localStorage") {
  for (let key = name; ; key += "+") {
    const text = attempt(() => window[storage].getItem(key), null);
    const value = text === null ? null : attempt(() => parse(text), null);
    if (text === null || value) return { key, value, damaged: !value && key !== name };
  }
}

function write(key, text, storage = "localStorage") {
  return attempt(() => {
    window[storage].setItem(key, text);
    return true;
  }, false);
}

const keysOf = (kind) => attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(`${kind}?`));

function addressOf(name) {
  const { address, complaints } = readAddress(name);
  return address.seed === null || complaints.length ? null : address;
}

const newGame = ({ preset, seed, colors }) => new Game(preset, seed, colors);
const idOf = (name) => using(newGame(addressOf(name)), (game) => game.id);

// ---- Versions ----

// What is stored. `version` is null if there is no game.
function look(name) {
  const id = idOf(name), saved = read(GAME + name, (text) => normal(text, id));
  const notes = read(NOTES + name, (text) => parseNotes(JSON.parse(text)));
  const version = saved.value && { saved: saved.value, notes: firstNotes(saved.value, notes.value) };
  return { saved, notes, version };
}

function store(name, ours) {
  const { saved, notes, version } = look(name), joined = join(version, ours);
  // The notes go first, so that a finish is never stored without its time.
  return (same(joined.notes, notes.value) || write(notes.key, JSON.stringify(joined.notes))) &&
    (joined.saved === saved.value || write(saved.key, joined.saved));
}

function storeHeld() {
  for (const [name, version] of held) if (store(name, version)) held.delete(name);
  write(HELD, exported(held), "sessionStorage");
  clearTimeout(retry);
  if (held.size) retry = setTimeout(flush, 2000);
  if (status.failing === held.size > 0) return;
  status.failing = held.size > 0;
  status.onchange();
}

// Where storage is forbidden, so are locks.
function flush() {
  if (navigator.locks) navigator.locks.request(GAME, storeHeld).catch(storeHeld);
  else queueMicrotask(storeHeld);
}

function hold(name, version) {
  held.set(name, join(held.get(name), version));
  flush();
}

// A page that is leaving cannot wait for the lock.
addEventListener("pagehide", storeHeld);

// All that is known of a game, with `ours` if given. Whatever storage lacks of that is sent there.
function gather(name, ours) {
  const { saved, notes, version } = look(name);
  if (version && notes.damaged && !held.has(name)) lostNotes++;
  const all = join(join(version, held.get(name)), ours);
  if (all && !same(all, { saved: saved.value, notes: notes.value })) hold(name, all);
  return { version: all, begun: notes.value?.begun, damaged: saved.damaged || notes.damaged };
}

function names() {
  const stored = keysOf(GAME).filter((key) => !key.endsWith("+")).map((key) => key.slice(GAME.length));
  return [...new Set([...stored, ...held.keys()])].sort();
}

function versions() {
  const known = names().filter(addressOf).map((name) => [name, gather(name).version]);
  return known.filter(([, version]) => version).sort(([, a], [, b]) => a.notes.order - b.notes.order);
}

function lastOrder() {
  const stored = keysOf(NOTES).map((key) => read(key, (text) => parseNotes(JSON.parse(text))).value);
  const all = [...stored, ...[...held.values()].map((version) => version.notes)];
  return all.reduce((last, notes) => Math.max(last, notes?.order ?? 0), 0);
}

// Lends `use` all plays, as { address, game, notes }, in the order of their latest moves.
export function survey(use) {
  const plays = versions().map(([name, { saved, notes }]) =>
    ({ address: addressOf(name), game: Game.load(saved), notes }));
  try {
    return use(plays);
  } finally {
    for (const { game } of plays) game.destroy();
  }
}

// How many games and notes have turned out unreadable since this was last asked.
export function takeLosses() {
  const unread = names().filter((name) => !addressOf(name) || !gather(name).version).length;
  const losses = { games: Math.max(0, unread - (read(REPORTED, Number).value ?? 0)), notes: lostNotes };
  if (losses.games) write(read(REPORTED, Number).key, `${unread}`);
  lostNotes = 0;
  return losses;
}

// ---- The record as a file ----

const exported = (games) =>
  JSON.stringify({ mastermind: 1, games: [...games].map(([address, version]) => ({ address, ...version })) });

export const exportRecord = () => exported(versions());

// Joins the games of such a text with those that are here, and counts them. It throws if any is damaged.
export function importRecord(text) {
  const { mastermind, games } = JSON.parse(text);
  if (mastermind !== 1) throw new Error("It has another format.");
  const found = games.map(({ address, saved, notes }) =>
    [query(addressOf(address)), { saved: normal(saved, idOf(address)), notes: parseNotes(notes) }]);
  if (!found.every(([, { saved, notes }]) => saved && notes)) throw new Error("A game is damaged.");
  for (const [name, version] of found) hold(name, version);
  return found.length;
}

// What this tab held before a reload.
attempt(() => importRecord(sessionStorage.getItem(HELD)));

// ---- One game ----

// The game at an address, as far as it has been played in any tab.
export class Play {
  #name; #version = null;
  damaged = false; // something that was stored for it cannot be read

  // Another address may have the same rules and seed. Then that is the one.
  constructor(address) {
    this.game = newGame(address);
    const twins = names().filter((name) => addressOf(name)?.seed === address.seed && idOf(name) === this.game.id);
    this.#name = twins.length && !twins.includes(query(address)) ? twins[0] : query(address);
    this.address = addressOf(this.#name);
    this.refresh();
  }

  get stored() {
    return this.#version !== null;
  }

  // Takes in what other tabs have stored. Every change must come right after this.
  refresh() {
    const { version, begun, damaged } = gather(this.#name, this.#version);
    this.damaged ||= damaged;
    this.#version = version;
    // A game that starts over after damage was still begun when it was.
    this.notes = version ? { ...version.notes } : { begun, order: 0 };
    if (version) this.game.become(version.saved);
  }

  keep() {
    const ended = this.game.state === "playing" ? undefined : Date.now();
    const notes = parseNotes({ ...this.notes, begun: this.notes.begun ?? today(), order: lastOrder() + 1, ended });
    this.#version = { saved: this.game.save(), notes };
    this.refresh();
  }

  // The same rows get the same hint, which is no further help.
  noteHint() {
    const turn = this.game.rows.length;
    if (this.notes.hinted !== turn) this.game.noteHint();
    this.notes.hinted = turn;
  }

  #readPegs(storage) {
    const isPeg = (color) => color === null || (Number.isInteger(color) && color in this.game.colors);
    return read(PEGS + this.#name, (text) => {
      const pegs = JSON.parse(text);
      if (Array.isArray(pegs) && pegs.length === this.game.pegs && pegs.every(isPeg)) return pegs;
    }, storage);
  }

  // The pegs of this tab, or in a new tab those placed last, or null.
  takePegs() {
    const own = this.#readPegs("sessionStorage"), last = this.#readPegs("localStorage");
    this.damaged ||= own.damaged || last.damaged;
    return ownPegs.get(this.#name) ?? own.value ?? last.value;
  }

  keepPegs(pegs) {
    ownPegs.set(this.#name, pegs);
    for (const storage of ["sessionStorage", "localStorage"]) {
      write(this.#readPegs(storage).key, JSON.stringify(pegs), storage);
    }
  }
}
