// An address, { preset, colors, seed }, names a game. In the location bar a daily game has its date
// in place of its seed. A date is the number YYYYMMDD, as in the library.
import { dailySeed, Game, isDate, presets } from "./mastermind.js";

// A seed that looks like a date is that day's game.
export function randomSeed() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return isDate(seed) ? randomSeed() : BigInt(seed);
}

export const dashed = (date) => `${date}`.replace(/(..)(..)$/, "-$1-$2");

export function today() {
  const now = new Date();
  return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export function query({ preset, colors, seed }, day) {
  const which = day ? { date: dashed(day) } : { seed };
  return `?${new URLSearchParams({ preset, ...(colors && { colors }), ...which })}`;
}

function readBoard(asked, complaints) {
  let preset = asked.get("preset") ?? presets[0], colors = asked.get("colors") || null;
  if (!presets.includes(preset)) {
    complaints.push(`There is no board "${preset}", so this is ${presets[0]}.`);
    preset = presets[0];
  }
  try {
    new Game(preset, 0, colors).destroy();
  } catch (refusal) {
    const reason = refusal instanceof RangeError ? "That is not a list of colors." : refusal.message;
    complaints.push(`${reason} This game has the usual colors.`);
    colors = null;
  }
  return { preset, colors };
}

export const isSeed = (text) => /^\d+$/.test(text) && BigInt(text) < 2n ** 64n;

function readSeed(asked, { preset, colors }, complaints) {
  const date = asked.get("date"), seed = asked.get("seed");
  if (date !== null) {
    try {
      return dailySeed(preset, /^\d{4}-\d\d-\d\d$/.test(date) ? Number(date.replaceAll("-", "")) : 0, colors);
    } catch {
      complaints.push(`"${date}" is not a date such as ${dashed(today())}. This is a new game.`);
      return randomSeed();
    }
  }
  if (seed === null) return null;
  if (isSeed(seed)) return BigInt(seed);
  complaints.push(`"${seed}" is not a seed, which is a whole number. This is a new game.`);
  return randomSeed();
}

// What is wrong in the text is replaced, and `complaints` say so. The seed is null if it names no game.
export function readAddress(search) {
  const asked = new URLSearchParams(search), complaints = [], board = readBoard(asked, complaints);
  const address = { ...board, seed: readSeed(asked, board, complaints) };
  return { address, complaints, namesDay: asked.has("date"), namesBoard: asked.has("preset") || asked.has("colors") };
}
