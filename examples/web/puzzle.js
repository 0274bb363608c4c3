// The library's puzzles from JavaScript. All that goes in and out is plain data, so a worker can do the work.
//
// A board is asked for as { preset, colors, digits, pegs, rules }, with the meaning of mm-cli's flags. `rules`
// has names such as "no-repeats".
import {
  board, borrow, bytes, C, c, checkError, code, count, error, flag, input, lendText, listed, number, output, passCode,
  passRules, passSeed, passText, row, solverFor, text, view, written,
} from "./wasm.js";

const MOST_REPEATS = 200; // in a row, before a sheet is left short

export const levels = listed((index) => c.mm_level_name(C.MM.LEVEL_EASY + index));
export const ruleNames = listed((index) => c.mm_rule_name(1 << index));

function lendRules({ preset = "classic", colors, digits, pegs, rules = [] }, use) {
  return borrow(C.rules.size, (at) => {
    const set = (field, value) => view().setUint32(at + C.rules[field], value, true);
    const from = passRules(preset, colors);
    const flags = rules.reduce((all, name) => all | 1 << ruleNames.indexOf(name), number(from + C.rules.flags));
    bytes(at).set(bytes(from).subarray(0, C.rules.size));
    if (digits) {
      bytes(at).fill(0, 0, C.rules.size);
      bytes(at + C.rules.symbols).set(new TextEncoder().encode("0123456789"));
      set("colors", 10);
    }
    if (digits || pegs) set("pegs", digits || pegs);
    set("flags", flags);
    checkError(c.mm_rules_check(at, error));
    return use(at);
  });
}

// `word` is "digit" or "color", and `notes` are the rules that it has besides that on repeats.
function describeBoard(rules) {
  const flags = number(rules + C.rules.flags) & ~C.MM.RULE_NO_REPEATS;
  const notes = ruleNames.map((_, index) => 1 << index).filter((bit) => flags & bit).map((bit) => text(c.mm_rule_summary(bit)));
  return { ...board(rules), word: text(number(c.mm_rules_terms(rules) + C.terms.color)), notes };
}

// It throws the library's sentence if there is no such board.
export const boardFor = (asked) => lendRules(asked, describeBoard);

const rowsAt = (rules, rows, length) => Array.from({ length }, (_, index) => {
  const at = rows + index * C.row.size;
  return { ...row(at), clue: written(c.mm_feedback_describe, rules, at + C.row.feedback) };
});

function findSteps(solver) {
  checkError(c.mm_solver_reasons(solver, output, error));
  const reasons = number(output), length = c.mm_reasons_steps(reasons) + 1;
  const steps = Array.from({ length }, (_, step) => written(c.mm_reasons_render, reasons, step));
  const level = levels[c.mm_reasons_level(reasons) - C.MM.LEVEL_EASY];
  c.mm_reasons_destroy(reasons);
  return { conclusion: steps.pop(), steps, level };
}

// ---- Making ----

function makePuzzle(rules, seed, level) {
  return borrow(C.MM.MAX_PUZZLE_ROWS * C.row.size, (rows) => {
    const grade = C.MM.LEVEL_EASY + levels.indexOf(level);
    checkError(level ? c.mm_puzzle_make_graded(rules, seed, grade, rows, input, output, error)
      : c.mm_puzzle_make(rules, seed, rows, input, error) || c.mm_seed_secret(rules, seed, output));
    const length = number(input), secret = code(output), solver = solverFor(rules);
    checkError(c.mm_solver_set_rows(solver, rows, length, error));
    return { seed, secret, rows: rowsAt(rules, rows, length), ...findSteps(solver) };
  });
}

// As many different ones as are asked for, from the seed up, or fewer if the board has too few.
export function makePuzzles({ seed, level, count: wanted = 1, ...asked }, progress) {
  return lendRules(asked, (rules) => {
    const made = new Map();
    for (let next = passSeed(seed), repeats = 0; made.size < wanted && repeats < MOST_REPEATS; next++) {
      const puzzle = makePuzzle(rules, BigInt.asUintN(64, next), level);
      const key = puzzle.rows.map(({ guess, feedback }) => `${guess}${feedback}`).sort().join();
      repeats = made.has(key) ? repeats + 1 : 0;
      if (!made.has(key)) made.set(key, puzzle);
      progress?.(made.size / wanted);
    }
    return { board: describeBoard(rules), puzzles: [...made.values()] };
  });
}

// The index of the first row that an answer breaks, or -1, and what that row would have said `instead`. It throws
// the library's sentence if the text is no answer.
export function checkAnswer(asked, rows, answer) {
  return lendRules(asked, (rules) => borrow(C.feedback.size, (got) => {
    checkError(c.mm_code_parse(rules, passText(answer), output, error));
    const broken = rows.findIndex(({ guess, feedback }) => {
      c.mm_score(output, passCode(guess), got);
      return written(c.mm_feedback_format, got) !== feedback;
    });
    if (broken < 0) checkError(c.mm_secret_check(rules, output, error));
    return { answer: code(output), broken, instead: broken < 0 ? "" : written(c.mm_feedback_describe, rules, got) };
  }));
}

// ---- Reading ----

function explainConflict(solver, rows, length) {
  checkError(c.mm_solver_set_rows(solver, 0, 0, error) || c.mm_solver_explain_rows(solver, rows, length, output, error));
  const conflict = number(output), conclusion = written(c.mm_conflict_render, conflict, 0);
  c.mm_conflict_destroy(conflict);
  return { steps: [], conclusion, isContradiction: true };
}

function solveRows(rules, rows, length, progress) {
  const solver = solverFor(rules, progress), status = c.mm_solver_set_rows(solver, rows, length, error);
  if (status === C.MM.ERR_CONTRADICTION) return explainConflict(solver, rows, length);
  checkError(status || c.mm_solver_count(solver, output, input, error));
  const isSolved = count(output) === 1n && flag(input) && !c.mm_solver_list(solver, output, 1, input, error);
  return { secret: isSolved ? code(output) : undefined, ...findSteps(solver) };
}

function readPost(rules, posted) {
  const status = lendText(posted, (buffer, size) => c.mm_post_read(rules, buffer, size, output, error));
  const line = number(error + C.error.line);
  if (status) throw new Error(`${line ? `Line ${line}: ` : ""}${text(error + C.error.message)}`);
  return number(output);
}

// Without a board that is `asked` for, the rows choose it. There is a `secret` if they leave just one.
export function solvePost({ posted, asked }, progress) {
  const post = asked ? lendRules(asked, (rules) => readPost(rules, posted)) : readPost(0, posted);
  try {
    const rules = post + C.post.rules, rows = number(post + C.post.rows), length = number(post + C.post.count);
    const lines = posted.split(/\r\n?|\n/);
    const skipped = Array.from({ length: number(post + C.post.skipped_count) },
      (_, index) => number(number(post + C.post.skipped) + 4 * index)).map((line) => ({ line, text: lines[line - 1] }));
    return {
      board: describeBoard(rules), isInferred: flag(post + C.post.is_inferred), rows: rowsAt(rules, rows, length), skipped,
      ...solveRows(rules, rows, length, progress),
    };
  } finally {
    c.mm_post_destroy(post);
  }
}
