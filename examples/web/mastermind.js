// libmastermind from JavaScript, in a browser or in Node. Every rule is in the WebAssembly; this only
// moves bytes, and refuses what would not arrive unchanged.

// Node's fetch() reads no files.
async function read(url) {
  if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot load ${url}: status ${response.status}.`);
  return response.arrayBuffer();
}

// The library does no input or output, but its C library names a few system calls.
const unused = new Proxy({}, { get: (_, name) => () => { throw new Error(`${name} was called`); } });
const wasm = await read(new URL("mastermind.wasm", import.meta.url));
let onProgress;
const env = { report_progress: (done) => onProgress?.(done) };
const c = (await WebAssembly.instantiate(wasm, { env, wasi_snapshot_preview1: unused })).instance.exports;
c._initialize();

// Room for an argument, a result and an mm_error, and where the header puts some fields.
const ROOM = 256;
const [input, output, error] = [c.malloc(ROOM), c.malloc(ROOM), c.malloc(ROOM)];
const CODE_SIZE = 16, ERROR_MESSAGE = 16, RULES_SIZE = 52;
const HINT = { left: 16, exact: 24 };
const MOVE = { best: 18, before: 40, after: 48, expected: 72, bestExpected: 80, exact: 101, counted: 102 };
const CLUE = { message: 12 };
const SUMMARY = { par: 0, lost: 8, luck: 16, exact: 36 };
const STATS = { played: 0, won: 8, dailyStreak: 40 };
const NO_REPEATS = 1, DAILY_GAME = 0;

// Views are made anew each time, because memory may grow.
const bytes = (at) => new Uint8Array(c.memory.buffer, at);
const view = () => new DataView(c.memory.buffer);
const number = (at) => view().getUint32(at, true);
const count = (at) => view().getBigUint64(at, true);
const real = (at) => view().getFloat64(at, true);
const flag = (at) => bytes(at)[0] !== 0;
const text = (at) => new TextDecoder().decode(bytes(at).subarray(0, bytes(at).indexOf(0)));
const code = (at) => [...bytes(at + 1).subarray(0, bytes(at)[0])];
const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

function passText(words) {
  if (typeof words !== "string") throw new TypeError(`Expected a string, not ${typeof words}.`);
  const encoded = new TextEncoder().encode(words);
  if (encoded.length >= ROOM) throw new RangeError(`The text is longer than ${ROOM - 1} bytes.`);
  if (encoded.includes(0)) throw new RangeError("The text has a NUL character.");
  bytes(input).set([...encoded, 0]);
  return input;
}

function passCode(pegs) {
  const isByte = (peg) => Number.isInteger(peg) && peg >= 0 && peg <= 255;
  const isList = Array.isArray(pegs) || pegs instanceof Uint8Array;
  if (!isList || ![...pegs].every(isByte)) {
    throw new TypeError('A guess is text such as "RGPO", or an array of color indices.');
  }
  if (pegs.length >= CODE_SIZE) throw new RangeError(`No board has ${pegs.length} pegs.`);
  bytes(input).set([pegs.length, ...pegs]);
  return input;
}

function passSeed(seed) {
  const exact = Number.isSafeInteger(seed) ? BigInt(seed) : seed;
  if (typeof exact !== "bigint" || exact !== BigInt.asUintN(64, exact)) {
    throw new RangeError("A seed is a whole number from 0 to 2^64 - 1, and a BigInt from 2^53 on.");
  }
  return exact;
}

function passDate(date) {
  if (!isDate(date)) throw new RangeError("A date is the number YYYYMMDD of a day that exists.");
  return date;
}

// `names`, such as "red,green,blue", replace the preset's colors if given.
function passRules(preset, names) {
  check(c.mm_rules_preset(passText(preset), output));
  if (names) check(c.mm_rules_set_colors(output, passText(names), error), error + ERROR_MESSAGE);
  check(c.mm_rules_check(output, error), error + ERROR_MESSAGE);
  return output;
}

function check(status, message = c.mm_status_string(status)) {
  if (status) throw new Error(text(message));
}

// Lends `use` memory for what may not fit in ROOM.
function borrow(size, use) {
  const buffer = c.malloc(size);
  if (!buffer) throw new RangeError(`There is no memory for ${size} bytes.`);
  try {
    return use(buffer);
  } finally {
    c.free(buffer);
  }
}

// The text of a call that fills a buffer, and tells how long it had to be.
function written(write) {
  const size = write(0, 0) + 1;
  return borrow(size, (buffer) => {
    write(buffer, size);
    return text(buffer);
  });
}

function row(at) {
  c.mm_feedback_format(at + CODE_SIZE, input, ROOM);
  return { guess: code(at), feedback: text(input) };
}

const move = (at) => ({
  ...row(at), best: code(at + MOVE.best), verdict: text(c.mm_move_verdict(at)),
  before: count(at + MOVE.before), after: count(at + MOVE.after), counted: flag(at + MOVE.counted),
  lost: real(at + MOVE.expected) - real(at + MOVE.bestExpected), exact: flag(at + MOVE.exact),
});

const summary = (at) => ({
  par: real(at + SUMMARY.par), lost: real(at + SUMMARY.lost), luck: real(at + SUMMARY.luck),
  exact: flag(at + SUMMARY.exact),
});

function listed(nameAt) {
  const names = [];
  while (nameAt(names.length)) names.push(text(nameAt(names.length)));
  return names;
}

export const presets = listed(c.mm_preset_name);
// The solver's vector routines.
export const kernel = listed(c.mm_kernel_name).at(-1);

// One for each board, since a solver remembers its answers.
const solvers = new Map();

function solverFor(rules) {
  const key = `${bytes(rules).subarray(0, RULES_SIZE)}`;
  if (!solvers.has(key)) {
    check(c.mm_solver_create(rules, output));
    solvers.set(key, number(output));
    c.watch_solver(solvers.get(key));
  }
  return solvers.get(key);
}

// A date is the number YYYYMMDD.
export const isDate = (date) => Number.isInteger(date) && date === date >>> 0 && c.mm_date_exists(date) !== 0;

export function dailySeed(preset, date, names) {
  check(c.mm_daily_seed(passRules(preset, names), DAILY_GAME, passDate(date), input));
  return count(input);
}

// Lends `use` a game, and then destroys it.
export function using(game, use) {
  try {
    return use(game);
  } finally {
    game.destroy();
  }
}

export class Game {
  #handle;

  constructor(preset, seed, names) {
    check(c.mm_game_create_seeded(passRules(preset, names), passSeed(seed), input));
    this.#adopt(number(input));
  }

  #adopt(handle) {
    this.#handle = handle;
    this.pegs = number(this.rules);
    this.limit = number(this.rules + 8);
    this.repeats = !(number(this.rules + 12) & NO_REPEATS);
    this.colors = Array.from({ length: number(this.rules + 4) }, (_, color) => {
      const symbol = String.fromCharCode(c.mm_color_symbol(this.rules, color));
      if (c.mm_color_rgb(this.rules, color, output, output + 4)) return { symbol, name: symbol };
      const name = text(c.mm_color_name(this.rules, color));
      return { symbol, name, paint: css(number(output)), ink: css(number(output + 4)) };
    });
  }

  // Makes a game from the text of save(), or of a file that mm-cli saved.
  static load(saved) {
    const game = new Game(presets[0], 0);
    try {
      game.become(saved);
    } catch (refusal) {
      game.destroy();
      throw refusal;
    }
    return game;
  }

  // The same, in the place of this game.
  become(saved) {
    if (typeof saved !== "string") throw new TypeError(`Expected a string, not ${typeof saved}.`);
    const encoded = new TextEncoder().encode(saved);
    borrow(encoded.length + 1, (buffer) => {
      bytes(buffer).set(encoded);
      check(c.mm_game_load(buffer, encoded.length, output, error), error + ERROR_MESSAGE);
    });
    this.destroy();
    this.#adopt(number(output));
  }

  // Once this game is over: counts what another play of it showed as a hint.
  carryOver(other) {
    check(c.mm_game_carry_over(this.handle, other.handle));
  }

  save() {
    return written((buffer, size) => c.mm_game_save(this.handle, buffer, size));
  }

  // The lines that tell how it went and spoil nothing, or "" while it goes on.
  share() {
    return written((buffer, size) => c.mm_game_share(this.handle, 0, buffer, size));
  }

  // The record under this game's rules. `plays` are { game, begun }, in the order in which they ended.
  record(plays, today) {
    check(c.mm_record_create(this.rules, output));
    const record = number(output);
    try {
      for (const { game, begun } of plays) check(c.mm_record_add(record, game.handle, passDate(begun)));
      check(c.mm_record_stats(record, passDate(today), output));
      return Object.fromEntries(Object.entries(STATS).map(([name, at]) => [name, count(output + at)]));
    } finally {
      c.mm_record_destroy(record);
    }
  }

  destroy() {
    c.mm_game_destroy(this.#handle);
    this.#handle = 0;
  }

  get handle() {
    if (!this.#handle) throw new Error("This game was destroyed.");
    return this.#handle;
  }

  get rules() {
    return c.mm_game_rules(this.handle);
  }

  // The same for all plays of the same rules and seed.
  get id() {
    return BigInt.asUintN(64, c.mm_game_id(this.handle));
  }

  // The date whose daily game this is, or 0.
  get day() {
    return c.mm_game_day(this.handle);
  }

  get state() {
    return ["playing", "won", "lost"][c.mm_game_state(this.handle)];
  }

  get rows() {
    return Array.from({ length: c.mm_game_turns(this.handle) }, (_, index) => {
      c.mm_game_row(this.handle, index, output);
      return row(output);
    });
  }

  get secret() {
    return c.mm_game_secret(this.handle, output) ? null : code(output);
  }

  // The color that a key stands for, or undefined.
  colorOf(key) {
    if (!c.mm_color_parse(this.rules, passText(key), output, 0)) return number(output);
  }

  // Takes text such as "RGPO", or color indices. Throws the library's sentence if it is refused.
  guess(pegs) {
    const isText = typeof pegs === "string";
    if (isText) check(c.mm_code_parse(this.rules, passText(pegs), output, error), error + ERROR_MESSAGE);
    const guess = isText ? output : passCode(pegs);
    check(c.mm_game_check(this.handle, guess, error), error + ERROR_MESSAGE);
    check(c.mm_game_guess(this.handle, guess, 0));
  }

  resign() {
    check(c.mm_game_resign(this.handle));
  }

  get hints() {
    return c.mm_game_hints(this.handle);
  }

  get undos() {
    return c.mm_game_undos(this.handle);
  }

  noteHint() {
    check(c.mm_game_note_hint(this.handle));
  }

  // hint(), clue() and review() may take seconds. They tell `progress`, if given, the share that is
  // done, from 0 to 1; it must not use any game. Where `exact` or `counted` is false, the guesses
  // or the numbers of secrets are estimates.
  hint(progress) {
    this.#ask(progress, (solver) => c.mm_solver_suggest(solver, 0, output, error));
    return { guess: code(output), left: count(output + HINT.left), exact: flag(output + HINT.exact) };
  }

  // Something new that the `rows`, counted from 1, prove; the `sentence` names them. The game counts it
  // as a hint unless it is obvious. Throws the library's sentence if there is none.
  clue(progress) {
    const turns = c.mm_game_turns(this.handle), found = input, exact = input + 4;
    return borrow(4 * turns + 1, (rows) => {
      this.#ask(progress, (solver) => c.mm_game_next_clue(this.handle, solver, output, error) ||
        c.mm_solver_clue_rows(solver, output, rows, turns, found, exact, error));
      return {
        message: text(output + CLUE.message),
        sentence: written((buffer, size) => c.mm_clue_render(output, rows, number(found), flag(exact), buffer, size)),
        rows: Array.from({ length: number(found) }, (_, index) => number(rows + 4 * index) + 1),
      };
    });
  }

  review(progress) {
    this.#ask(progress, (solver) => c.mm_solver_review(solver, output, error));
    const review = number(output), moves = [];
    while (!c.mm_review_move(review, moves.length, output)) moves.push(move(output));
    const [sentences] = written((buffer, size) => c.mm_review_render(review, 0, buffer, size)).split("\n\n");
    const status = c.mm_review_summary(review, output);
    c.mm_review_destroy(review);
    check(status);
    return { moves, sentences, ...summary(output) };
  }

  #ask(progress, question) {
    const solver = solverFor(this.rules);
    onProgress = progress;
    check(c.mm_solver_set_game(solver, this.handle, error) || question(solver), error + ERROR_MESSAGE);
  }
}
