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
const c = (await WebAssembly.instantiate(wasm, { wasi_snapshot_preview1: unused })).instance.exports;
c._initialize();

// Room for an argument, a result and an mm_error, and where the header puts some fields.
const ROOM = 256;
const [input, output, error] = [c.malloc(ROOM), c.malloc(ROOM), c.malloc(ROOM)];
const CODE_SIZE = 16, ERROR_MESSAGE = 16, HINT_LEFT = 16;
const NO_REPEATS = 1;

// Views are made anew each time, because memory may grow.
const bytes = (at) => new Uint8Array(c.memory.buffer, at);
const view = () => new DataView(c.memory.buffer);
const number = (at) => view().getUint32(at, true);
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

function check(status, message = c.mm_status_string(status)) {
  if (status) throw new Error(text(message));
}

export const presets = [];
while (c.mm_preset_name(presets.length)) presets.push(text(c.mm_preset_name(presets.length)));

export class Game {
  #handle;

  // `names`, such as "red,green,blue", replace the preset's colors if given.
  constructor(preset, seed, names) {
    check(c.mm_rules_preset(passText(preset), output));
    if (names) check(c.mm_rules_set_colors(output, passText(names), error), error + ERROR_MESSAGE);
    check(c.mm_rules_check(output, error), error + ERROR_MESSAGE);
    check(c.mm_game_create_seeded(output, passSeed(seed), input));
    this.#handle = number(input);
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

  get state() {
    return ["playing", "won", "lost"][c.mm_game_state(this.handle)];
  }

  get rows() {
    return Array.from({ length: c.mm_game_turns(this.handle) }, (_, index) => {
      c.mm_game_row(this.handle, index, output);
      c.mm_feedback_format(output + CODE_SIZE, input, ROOM);
      return { guess: code(output), feedback: text(input) };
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

  hint() {
    this.#ask((solver) => c.mm_solver_suggest(solver, 0, output, error));
    return { guess: code(output), left: view().getBigUint64(output + HINT_LEFT, true) };
  }

  review() {
    this.#ask((solver) => c.mm_solver_review(solver, output, error));
    const review = number(output), size = c.mm_review_render(review, 0, 0, 0) + 1;
    const buffer = c.malloc(size);
    c.mm_review_render(review, 0, buffer, size);
    const words = text(buffer);
    c.free(buffer);
    c.mm_review_destroy(review);
    return words;
  }

  #ask(question) {
    check(c.mm_solver_create_from_game(this.handle, output));
    const solver = number(output), status = question(solver);
    c.mm_solver_destroy(solver);
    check(status, error + ERROR_MESSAGE);
  }
}
