// The page's module beside the native library, on the same games. Usage: page.mjs BUILD
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

const build = process.argv[2];
const { Game, presets } = await import(pathToFileURL(`${build}/examples/web/mastermind.js`));

function randomGame(preset, seed) {
  const game = new Game(preset, seed);
  for (let turn = 1n; turn <= 3n && game.state === "playing"; turn++) {
    const other = new Game(preset, turn << 32n | BigInt(seed));
    other.resign();
    game.guess(other.secret);
  }
  return game;
}

for (const preset of presets) {
  const games = Array.from({ length: 30 }, (_, seed) => randomGame(preset, seed));
  const native = `${execFileSync(`${build}/tests/calls`, [preset, `${games.length}`])}`.split("\n");
  ["hint", "review"].forEach((question, index) => {
    const start = performance.now();
    for (const game of games) game[question]();
    const spent = performance.now() - start, ratio = spent / 1000 / native[index];
    console.log(`${preset} ${question}: ${(spent / games.length).toFixed(2)} ms, ${ratio.toFixed(2)}x native`);
  });
}
