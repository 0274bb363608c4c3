// libmastermind from JavaScript, in a browser or in Node. Every rule is in the WebAssembly.
import {
  board, borrow, C, c, check, checkError, code, count, error, flag, input, lendText, listed, number, output, passCode,
  passRules, passSeed, passText, real, row, solverFor, text, written,
} from "./wasm.js";

export const presets = listed(c.mm_preset_name);
// The solver's vector routines.
export const kernel = listed(c.mm_kernel_name).at(-1);

// A date is the number YYYYMMDD.
export const isDate = (date) => Number.isInteger(date) && date === date >>> 0 && c.mm_date_exists(date) !== 0;

function passDate(date) {
  if (!isDate(date)) throw new RangeError("A date is the number YYYYMMDD of a day that exists.");
  return date;
}

export function dailySeed(preset, date, names) {
  check(c.mm_daily_seed(passRules(preset, names), C.MM.DAILY_GAME, passDate(date), input));
  return count(input);
}

const move = (at) => ({
  ...row(at + C.move.row), best: code(at + C.move.best), verdict: text(c.mm_move_verdict(at)),
  before: count(at + C.move.before), after: count(at + C.move.after), counted: flag(at + C.move.counted),
  lost: real(at + C.move.expected) - real(at + C.move.best_expected), exact: flag(at + C.move.exact),
});

const summary = (at) => ({
  par: real(at + C.summary.par), lost: real(at + C.summary.lost), luck: real(at + C.summary.luck),
  exact: flag(at + C.summary.exact),
});

const stats = (at) => ({
  played: count(at + C.stats.played), won: count(at + C.stats.won), streak: count(at + C.stats.streak),
  dailyStreak: count(at + C.stats.daily_streak), bestDailyStreak: count(at + C.stats.best_daily_streak),
});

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
    Object.assign(this, board(this.rules));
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
    lendText(saved, (buffer, size) => checkError(c.mm_game_load(buffer, size, output, error)));
    this.destroy();
    this.#adopt(number(output));
  }

  // Once this game is over: counts what another play of it showed as a hint.
  carryOver(other) {
    check(c.mm_game_carry_over(this.handle, other.handle));
  }

  save() {
    return written(c.mm_game_save, this.handle);
  }

  // The lines that tell how it went and spoil nothing, or "" while it goes on.
  share() {
    return written(c.mm_game_share, this.handle, 0);
  }

  // The record under this game's rules. `plays` are { game, begun }, in the order in which they ended.
  // `wins[i]` is the number of wins in i + 1 guesses.
  record(plays, today) {
    check(c.mm_record_create(this.rules, output));
    const record = number(output);
    try {
      for (const { game, begun } of plays) check(c.mm_record_add(record, game.handle, passDate(begun)));
      check(c.mm_record_stats(record, passDate(today), output));
      const length = Number(count(output + C.stats.longest));
      return { ...stats(output), wins: Array.from({ length }, (_, i) => Number(c.mm_record_wins(record, i + 1))) };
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

  // Whether one row shows at sight that the secret lacks this color.
  isOut(color) {
    return (c.mm_game_colors_out(this.handle) >> color & 1) === 1;
  }

  // The color that a key stands for, or undefined.
  colorOf(key) {
    if (!c.mm_color_parse(this.rules, passText(key), output, 0)) return number(output);
  }

  // Takes text such as "RGPO", or color indices. Throws the library's sentence if it is refused.
  guess(pegs) {
    const isText = typeof pegs === "string";
    if (isText) checkError(c.mm_code_parse(this.rules, passText(pegs), output, error));
    const guess = isText ? output : passCode(pegs);
    checkError(c.mm_game_check(this.handle, guess, error));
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

  // hint(), clue(), par() and review() may take seconds. They tell `progress`, if given, the share that is
  // done, from 0 to 1; it must not use any game. Where `exact` or `counted` is false, the guesses
  // or the numbers of secrets are estimates.
  hint(progress) {
    this.#ask(progress, (solver) => c.mm_solver_suggest(solver, C.MM.STRATEGY_AUTO, output, error));
    return { guess: code(output + C.hint.guess), left: count(output + C.hint.left), exact: flag(output + C.hint.exact) };
  }

  // Something new that the `rows`, counted from 1, prove; the `sentence` names them. The game counts it
  // as a hint unless it is obvious. Throws the library's sentence if there is none.
  clue(progress) {
    const turns = c.mm_game_turns(this.handle), found = input, exact = input + 4;
    return borrow(4 * turns + 1, (rows) => {
      this.#ask(progress, (solver) => c.mm_game_next_clue(this.handle, solver, output, error) ||
        c.mm_solver_clue_rows(solver, output, rows, turns, found, exact, error));
      return {
        message: text(output + C.clue.message),
        sentence: written(c.mm_clue_render, output, rows, number(found), flag(exact)),
        rows: Array.from({ length: number(found) }, (_, index) => number(rows + 4 * index) + 1),
      };
    });
  }

  // The guesses that perfect play takes on average.
  par(progress) {
    this.#ask(progress, (solver) => c.mm_solver_par(solver, output, input, error));
    return { par: real(output), exact: flag(input) };
  }

  // A move's `note` says why it was weak, if it was.
  review(progress) {
    this.#ask(progress, (solver) => c.mm_solver_review(solver, output, error));
    const review = number(output), moves = [], note = () => written(c.mm_review_note, review, moves.length);
    while (!c.mm_review_move(review, moves.length, output)) moves.push({ ...move(output), note: note() });
    const sentences = note().trimEnd(), status = c.mm_review_summary(review, output);
    c.mm_review_destroy(review);
    check(status);
    return { moves, sentences, ...summary(output) };
  }

  #ask(progress, question) {
    const solver = solverFor(this.rules, progress);
    checkError(c.mm_solver_set_game(solver, this.handle, error) || question(solver));
  }
}
