// mastermind.js in Node, loaded from another folder. MM_BUILD names the build folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { pathToFileURL } from "node:url";

const build = process.env.MM_BUILD;
const { dailySeed, Game, kernel, presets } = await import(pathToFileURL(`${build}/examples/web/mastermind.js`));

function giveUp(...flags) {
  const events = execFileSync(`${build}/cli/mm-cli`, ["--json", ...flags], { input: "give up" });
  return JSON.parse(`${events}`.trim().split("\n").pop());
}

test("a seed has the secret that it has in mm-cli", () => {
  for (const seed of [5, 2 ** 40 + 5, 2n ** 64n - 1n]) {
    const game = new Game("classic", seed);
    game.guess(giveUp("--seed", `${seed}`).secret);
    assert.equal(game.state, "won");
  }
});

test("a day has the game that it has in mm-cli", () => {
  const boards = [...presets.map((preset) => [preset]), ["classic", "pink,brown,empty"]];
  for (const date of ["2024-02-29", "2025-12-31", "2026-01-01"]) {
    const day = Number(date.replaceAll("-", "")), seeds = new Set();
    for (const [preset, colors] of boards) {
      const end = giveUp("--daily", "--date", date, "--preset", preset, ...(colors ? ["--colors", colors] : []));
      const seed = dailySeed(preset, day, colors), game = new Game(preset, seed, colors);
      game.guess(end.secret);
      assert.deepEqual([`${seed}`, game.state, game.day], [end.seed, "won", day]);
      seeds.add(seed);
    }
    assert.equal(seeds.size, boards.length);
  }
});

test("a day that does not exist is refused", () => {
  for (const date of [20260229, 0, 20260101.5, 2 ** 32 + 20260101, "20260101", undefined]) {
    assert.throws(() => dailySeed("classic", date), /A date is/);
  }
});

test("text and indices play the same guess", () => {
  const game = new Game("classic", 1);
  const guesses = ["RGPO", "red green purple orange", [2, 3, 4, 5], Uint8Array.of(2, 3, 4, 5)];
  for (const guess of guesses) game.guess(guess);
  assert.deepEqual(game.rows.map((row) => row.guess), guesses.map(() => [2, 3, 4, 5]));
});

test("a bad guess is refused and costs no turn", () => {
  const game = new Game("classic", 1);
  for (const guess of [[..."RGPO"], [256, 0, 0, 0], [-256, 0, 0, 0], [0.5, 0, 0, 0], [null, 0, 0, 0],
    Array(4), 1234, undefined]) {
    assert.throws(() => game.guess(guess), /array of color indices/);
  }
  assert.throws(() => game.guess(Array(260).fill(0)), /260 pegs/);
  assert.throws(() => game.guess("RGP"), /4 pegs/);
  assert.throws(() => game.guess([6, 0, 0, 0]), /color/);
  assert.throws(() => game.guess("RGPO\0O"), /NUL/);
  assert.throws(() => game.guess(`RGPO${" ".repeat(300)}O`), /longer than/);
  assert.deepEqual(game.rows, []);
});

test("bad seeds, presets and colors are refused", () => {
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n, "7", undefined]) {
    assert.throws(() => new Game("classic", seed), /A seed is/);
  }
  assert.throws(() => new Game("huge", 1), /unknown-name/);
  assert.throws(() => new Game(undefined, 1), /Expected a string/);
  assert.throws(() => new Game("classic", 1, "red,mud"), /mud/);
});

test("a destroyed game cannot reach the next one", () => {
  const old = new Game("classic", 1);
  old.destroy();
  const next = new Game("classic", 2);
  old.destroy();
  assert.throws(() => old.guess("RGPO"), /destroyed/);
  while (next.state === "playing") next.guess(next.hint().guess);
  assert.equal(next.state, "won");
});

test("a saved game comes back, and other text is refused", () => {
  const game = new Game("super", 3);
  game.guess("RRGGB");
  game.noteHint();
  const loaded = Game.load(game.save());
  assert.deepEqual([loaded.rows, loaded.colors, loaded.hints], [game.rows, game.colors, 1]);
  assert.throws(() => Game.load("mud"), /saved game/);
});

test("a review's fields add up", () => {
  const game = new Game("classic", 1);
  game.guess("RRRR");
  while (game.state === "playing") game.guess(game.hint().guess);
  const { moves, par, lost, luck } = game.review();
  assert.ok(Math.abs(par + lost - luck - moves.length) < 1e-9);
  assert.ok(Math.abs(moves.reduce((sum, move) => sum + move.lost, 0) - lost) < 1e-9);
  assert.deepEqual([moves[0].before, moves.at(-1).after], [1296n, 1n]);
});

test("the vector kernel gives the hints of the plain one", () => {
  assert.equal(kernel, "simd128");
  for (const [preset, seed] of presets.flatMap((name) => [1, 2, 3].map((number) => [name, number]))) {
    const game = new Game(preset, seed), hints = [];
    while (game.state === "playing") {
      const { guess } = game.hint();
      hints.push(guess.map((color) => game.colors[color].symbol).join(""));
      game.guess(guess);
    }
    const events = execFileSync(`${build}/cli/mm-cli`, ["--json", "--preset", preset, "--seed", `${seed}`],
      { input: hints.map((hint) => `hint\n${hint}\n`).join(""), env: { MM_KERNEL: "plain" } });
    const replies = `${events}`.trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(replies.filter(({ event }) => event === "hint").map(({ guess }) => guess), hints);
  }
});
