// libmastermind from JavaScript. Every rule is in the WebAssembly; this only moves bytes.

// The library does no input or output, but its C library names a few system calls.
const unused = new Proxy({}, { get: (_, name) => () => { throw new Error(`${name} was called`); } });
const wasm = await (await fetch("mastermind.wasm")).arrayBuffer();
const c = (await WebAssembly.instantiate(wasm, { wasi_snapshot_preview1: unused })).instance.exports;
c._initialize();

// Room for an argument, a result and an mm_error, and where the header puts some fields.
const [input, output, error] = [c.malloc(256), c.malloc(256), c.malloc(256)];
const RULES_SIZE = 52, CODE_SIZE = 16, ERROR_MESSAGE = 16, HINT_LEFT = 16;
const NO_REPEATS = 1;

// Views are made anew each time, because memory may grow.
const bytes = (at) => new Uint8Array(c.memory.buffer, at);
const view = () => new DataView(c.memory.buffer);
const number = (at) => view().getUint32(at, true);
const text = (at) => new TextDecoder().decode(bytes(at).subarray(0, bytes(at).indexOf(0)));
const code = (at) => [...bytes(at + 1).subarray(0, bytes(at)[0])];
const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

function pass(data) {
  bytes(input).set([...data.slice(0, 255), 0]);
  return input;
}

const passText = (words) => pass(new TextEncoder().encode(words));

function check(status, message = c.mm_status_string(status)) {
  if (status) throw new Error(text(message));
}

export const presets = [];
while (c.mm_preset_name(presets.length)) presets.push(text(c.mm_preset_name(presets.length)));

export class Game {
  // `names`, such as "red,green,blue", replace the preset's colors if given.
  constructor(preset, seed, names) {
    check(c.mm_rules_preset(passText(preset), output));
    if (names) check(c.mm_rules_set_colors(output, passText(names), error), error + ERROR_MESSAGE);
    check(c.mm_rules_check(output, error), error + ERROR_MESSAGE);
    this.rules = c.malloc(RULES_SIZE);
    bytes(0).copyWithin(this.rules, output, output + RULES_SIZE);
    check(c.mm_game_create_seeded(this.rules, seed, output));
    this.handle = number(output);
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
    c.mm_game_destroy(this.handle);
    c.free(this.rules);
  }

  get state() {
    return ["playing", "won", "lost"][c.mm_game_state(this.handle)];
  }

  get rows() {
    return Array.from({ length: c.mm_game_turns(this.handle) }, (_, index) => {
      c.mm_game_row(this.handle, index, output);
      c.mm_feedback_format(output + CODE_SIZE, input, 256);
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

  // Throws the library's sentence if the guess is refused.
  guess(pegs) {
    check(c.mm_game_check(this.handle, pass([pegs.length, ...pegs]), error), error + ERROR_MESSAGE);
    check(c.mm_game_guess(this.handle, input, 0));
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
