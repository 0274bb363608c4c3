// The play that this tab shows, and the record of all the others.
import { query, today } from "./address.js";
import { Game, using } from "./mastermind.js";
import { keep, knownShelf, look, read, textAt, write } from "./shelf.js";
import { afterFirstFinish, covers, describe, firstBegun, firstFinish, isOpen, leading, parseNotes } from "./version.js";

// Keys of the session storage, before a game's address. The pegs are in the local storage too.
const PEGS = "mastermind-pegs", OWN = "mastermind-own", OFFERED = "mastermind-offered";
const ownPegs = new Map(); // for a tab without storage

// For each game the version that stands for it, with the date when it was first `begun`, in the order
// of their latest moves.
export const survey = () => [...knownShelf().values()].filter((plays) => plays.length)
  .map((plays) => ({ ...leading(plays), begun: firstBegun(plays) })).sort((a, b) => a.notes.order - b.notes.order);

// The record under a game's rules.
export function recordFor(game) {
  const plays = survey().filter((each) => !isOpen(each)).map(({ saved, begun }) => ({ game: Game.load(saved), begun }));
  try {
    return game.record(plays, today());
  } finally {
    for (const play of plays) play.game.destroy();
  }
}

export class Play {
  #version; // undefined until it is kept
  #plays; // of its game, as last seen
  #isOffered; // it was opened as today's game
  #hinted;
  isAided = false; // by another play, when it ended

  // After a reload this is the tab's own play. Otherwise it is the one that stands for the game.
  constructor(address) {
    this.game = new Game(address.preset, address.seed, address.colors);
    this.#plays = knownShelf().get(this.game.id) ?? [];
    this.address = this.#plays[0]?.address ?? address; // another may have the same rules and seed
    this.name = query(this.address);

    const { game, notes } = look(this.name), { day } = this.game;
    this.damaged = game.damaged || notes.damaged;
    // A game that starts over after damage was still begun when it was.
    this.#isOffered = day === today() || notes.value?.begun === day || !!textAt(OFFERED + this.name, "sessionStorage");
    if (day === today()) write(OFFERED + this.name, "yes", "sessionStorage");

    const own = read(OWN + this.name, (text) => describe(this.address, text), "sessionStorage").value;
    this.#show((own && this.#continuationOf(own)) ?? leading(this.#plays));
  }

  get stored() {
    return this.#version !== undefined;
  }

  // False once another play has finished the game first.
  get counts() {
    return [undefined, this.#version?.saved].includes(firstFinish(this.#plays)?.saved);
  }

  // The date when the game was first begun, or would be by a guess now.
  get begun() {
    const first = firstBegun(this.#plays), now = this.#isOffered ? this.game.day : today();
    return first === Infinity ? now : first;
  }

  #continuationOf(version) {
    return this.#plays.find(({ saved }) => saved === version.saved) ??
      leading(this.#plays.filter((play) => covers(play, version)));
  }

  #show(version) {
    if (!version) return;
    this.#version = version;
    this.#hinted = version.notes.hinted;
    this.game.become(version.saved);
    write(OWN + this.name, version.saved, "sessionStorage");
  }

  // Follows this play as far as another tab has taken it. If that tab wrote another play over it, it
  // is put back. Every change must come right after this.
  refresh() {
    this.#plays = knownShelf().get(this.game.id) ?? [];
    const next = this.#version ? this.#continuationOf(this.#version) : leading(this.#plays);
    if (next) this.#show(next);
    else if (this.#version) keep([this.#version]);
  }

  // Call it after each change. At the end, what other plays showed counts as a hint.
  keep() {
    const shelf = knownShelf(), plays = shelf.get(this.game.id) ?? [], isOver = !isOpen(this.game);
    const { hints } = this.game;
    if (isOver) for (const { saved } of plays) using(Game.load(saved), (other) => this.game.carryOver(other));
    this.isAided = this.game.hints > hints;
    const order = [...shelf.values()].flat().reduce((last, { notes }) => Math.max(last, notes.order), 0) + 1;
    const notes = parseNotes({ begun: this.begun, order, hinted: this.#hinted, ended: isOver ? Date.now() : undefined });
    this.#plays = plays;
    this.#show(afterFirstFinish(plays, { ...describe(this.address, this.game.save()), notes }));
    keep([this.#version]);
  }

  // The same rows get the same hint, which is no further help.
  noteHint() {
    const turn = this.game.rows.length;
    if (this.#hinted !== turn) this.game.noteHint();
    this.#hinted = turn;
  }

  #readPegs(storage) {
    const isPeg = (color) => color === null || (Number.isInteger(color) && color in this.game.colors);
    return read(PEGS + this.name, (text) => {
      const pegs = JSON.parse(text);
      if (Array.isArray(pegs) && pegs.length === this.game.pegs && pegs.every(isPeg)) return pegs;
    }, storage);
  }

  // The pegs of this tab, or in a new tab those placed last, or null.
  takePegs() {
    const own = this.#readPegs("sessionStorage"), last = this.#readPegs("localStorage");
    this.damaged ||= own.damaged || last.damaged;
    return ownPegs.get(this.name) ?? own.value ?? last.value;
  }

  keepPegs(pegs) {
    ownPegs.set(this.name, pegs);
    for (const storage of ["sessionStorage", "localStorage"]) {
      write(this.#readPegs(storage).key, JSON.stringify(pegs), storage);
    }
  }
}
