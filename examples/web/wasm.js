// Loads the library, and moves bytes to and from it. What would not arrive unchanged is refused.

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
export const c = (await WebAssembly.instantiate(wasm, { env, wasi_snapshot_preview1: unused })).instance.exports;
c._initialize();

// ---- Reading. Views are made anew each time, because memory may grow. ----

export const bytes = (at) => new Uint8Array(c.memory.buffer, at);
export const view = () => new DataView(c.memory.buffer);
export const number = (at) => view().getUint32(at, true);
export const count = (at) => view().getBigUint64(at, true);
export const real = (at) => view().getFloat64(at, true);
export const flag = (at) => bytes(at)[0] !== 0;
export const text = (at) => new TextDecoder().decode(bytes(at).subarray(0, bytes(at).indexOf(0)));

// The names that a function gives for 0, 1 and so on.
export function listed(nameAt) {
  const names = [];
  while (nameAt(names.length)) names.push(text(nameAt(names.length)));
  return names;
}

// From the compiler: the place of a field as C.hint.left, a size as C.row.size, a macro as C.MM.DAILY_GAME.
export const C = {};
listed(c.constant_name).forEach((name, index) => {
  const [type, field] = name.split(".");
  (C[type] ??= {})[field] = c.constant_value(index);
});

export const code = (at) => [...bytes(at + C.code.pegs).subarray(0, bytes(at + C.code.length)[0])];

// Room for an argument, a result and an mm_error.
const ROOM = 256;
export const [input, output, error] = [c.malloc(ROOM), c.malloc(ROOM), c.malloc(C.error.size)];

// Throws the name of a status, or with `checkError` the sentence of the call's mm_error.
export function check(status, message = c.mm_status_string(status)) {
  if (status) throw new Error(text(message));
}

export const checkError = (status) => check(status, error + C.error.message);

// Lends `use` memory for what may not fit in ROOM.
export function borrow(size, use) {
  const buffer = c.malloc(size);
  if (!buffer) throw new RangeError(`There is no memory for ${size} bytes.`);
  try {
    return use(buffer);
  } finally {
    c.free(buffer);
  }
}

// The text of a call whose last two arguments, a buffer and its size, are left out.
export function written(write, ...given) {
  const size = write(...given, 0, 0) + 1;
  return borrow(size, (buffer) => {
    write(...given, buffer, size);
    return text(buffer);
  });
}

export const row = (at) => ({
  guess: code(at + C.row.guess), feedback: written(c.mm_feedback_format, at + C.row.feedback),
});

const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

// What it takes to draw a board.
export function board(rules) {
  const colors = Array.from({ length: number(rules + C.rules.colors) }, (_, color) => {
    const symbol = String.fromCharCode(c.mm_color_symbol(rules, color));
    if (c.mm_color_rgb(rules, color, input, input + 4)) return { symbol, name: symbol };
    return { symbol, name: text(c.mm_color_name(rules, color)), paint: css(number(input)), ink: css(number(input + 4)) };
  });
  return {
    pegs: number(rules + C.rules.pegs), limit: number(rules + C.rules.max_guesses), colors,
    repeats: !(number(rules + C.rules.flags) & C.MM.RULE_NO_REPEATS),
  };
}

// ---- Writing ----

function encode(words) {
  if (typeof words !== "string") throw new TypeError(`Expected a string, not ${typeof words}.`);
  return new TextEncoder().encode(words);
}

export function passText(words) {
  const encoded = encode(words);
  if (encoded.length >= ROOM) throw new RangeError(`The text is longer than ${ROOM - 1} bytes.`);
  if (encoded.includes(0)) throw new RangeError("The text has a NUL character.");
  bytes(input).set([...encoded, 0]);
  return input;
}

// Lends `use` a text of any length, and its size.
export function lendText(words, use) {
  const encoded = encode(words);
  return borrow(encoded.length + 1, (buffer) => {
    bytes(buffer).set(encoded);
    return use(buffer, encoded.length);
  });
}

export function passCode(pegs) {
  const isByte = (peg) => Number.isInteger(peg) && peg >= 0 && peg <= 255;
  const isList = Array.isArray(pegs) || pegs instanceof Uint8Array;
  if (!isList || ![...pegs].every(isByte)) {
    throw new TypeError('A guess is text such as "RGPO", or an array of color indices.');
  }
  if (pegs.length > C.code.size - C.code.pegs) throw new RangeError(`No board has ${pegs.length} pegs.`);
  bytes(input + C.code.length)[0] = pegs.length;
  bytes(input + C.code.pegs).set(pegs);
  return input;
}

export function passSeed(seed) {
  const exact = Number.isSafeInteger(seed) ? BigInt(seed) : seed;
  if (typeof exact !== "bigint" || exact !== BigInt.asUintN(64, exact)) {
    throw new RangeError("A seed is a whole number from 0 to 2^64 - 1, and a BigInt from 2^53 on.");
  }
  return exact;
}

// `names`, such as "red,green,blue", replace the preset's colors if given.
export function passRules(preset, names) {
  check(c.mm_rules_preset(passText(preset), output));
  if (names) checkError(c.mm_rules_set_colors(output, passText(names), error));
  checkError(c.mm_rules_check(output, error));
  return output;
}

// ---- Solvers: one for each board, since a solver remembers its answers ----

const solvers = new Map();

// It tells `progress`, if given, the share of its work that is done.
export function solverFor(rules, progress) {
  const key = `${bytes(rules).subarray(0, C.rules.size)}`;
  if (!solvers.has(key)) {
    check(c.mm_solver_create(rules, input));
    solvers.set(key, number(input));
    c.watch_solver(solvers.get(key));
  }
  onProgress = progress;
  return solvers.get(key);
}
