// An address, { preset, seed, colors }, names a game, and the browser keeps the game under it. So an
// ended game stays ended, today's included.
import { Game, presets } from "./mastermind.js";

export const query = ({ preset, colors, seed }) =>
  `?${new URLSearchParams({ preset, ...(colors && { colors }), seed })}`;
export const key = (address) => `mastermind${query(address)}`;
export const randomSeed = () => BigInt(crypto.getRandomValues(new Uint32Array(1))[0]);

export function todaysSeed() {
  const now = new Date();
  return BigInt(now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate());
}

// The address in the location bar. What is wrong in it is replaced, and `complaint` says so.
export function readAddress() {
  const asked = new URLSearchParams(location.search), complaints = [];
  let preset = asked.get("preset") ?? presets[0], seed = asked.get("seed") ?? randomSeed();
  let colors = asked.get("colors");
  if (!presets.includes(preset)) {
    complaints.push(`There is no preset "${preset}", so this is ${presets[0]}.`);
    preset = presets[0];
  }
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) {
    complaints.push(`"${seed}" is not a seed, which is a whole number. This is a new game.`);
    seed = randomSeed();
  }
  try {
    new Game(preset, 0, colors).destroy();
  } catch (refusal) {
    complaints.push(`${refusal.message} This game has the usual colors.`);
    colors = null;
  }
  return { address: { preset, colors, seed: BigInt(seed) }, complaint: complaints.join(" ") };
}

// Throws if the kept game is damaged.
export function take(address) {
  let saved = null;
  try {
    saved = localStorage.getItem(key(address));
  } catch {
    // Storage is forbidden, which keep() reports once there is something to lose.
  }
  return saved === null ? new Game(address.preset, address.seed, address.colors) : Game.load(saved);
}

// Returns a warning for the player, or "".
export function keep(address, game) {
  try {
    localStorage.setItem(key(address), game.save());
    return "";
  } catch {
    return " This browser is not keeping the game.";
  }
}
