// The puzzles' page. Its address has all that it shows, with the names of mm-cli's flags, and it stores nothing.
import { isSeed, randomSeed } from "./address.js";
import { presets } from "./mastermind.js";
import { $, animate, element, palette } from "./pegs.js";
import { boardFor, checkAnswer, levels, ruleNames } from "./puzzle.js";
import { codeText, drawReading, drawRows, drawSheet, sayRules } from "./sheet.js";
import { Solver } from "./solver.js";

const FIRST_VISIT = "digits=3&no-repeats&level=easy", MOST_PUZZLES = 1000;
const solver = new Solver($("progress"));
const seeds = new Map(); // of what was last shown for each set of choices, to come back to from another tab
let mode, asked, board, puzzle, checked;

const say = (words) => { $("message").textContent = words; };

// ---- The address ----

function readNumber(given, name, most) {
  const text = given.get(name);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Error(`"${text}" is no number of ${name === "count" ? "puzzles" : name} from 1 to ${most}.`);
}

function readChoice(given, name, choices) {
  const text = given.get(name) ?? undefined;
  if (text === undefined || choices.includes(text)) return text;
  throw new Error(`There is no ${name} "${text}": choose from ${choices.join(", ")}.`);
}

// It throws if a value is wrong, since another puzzle would not be the one that the link means.
function readQuery(given) {
  const seed = given.get("seed");
  if (seed !== null && !isSeed(seed)) throw new Error(`"${seed}" is not a seed, which is a whole number.`);
  if (given.has("digits") && given.has("colors")) throw new Error("A board has digits or colors, not both.");
  return {
    preset: readChoice(given, "preset", presets), colors: given.get("colors") ?? undefined,
    digits: readNumber(given, "digits", 12), pegs: readNumber(given, "pegs", 12),
    rules: ruleNames.filter((name) => given.has(name)), level: readChoice(given, "level", levels),
    count: readNumber(given, "count", MOST_PUZZLES), seed: seed === null ? randomSeed() : BigInt(seed),
  };
}

const pairs = (values) => Object.entries(values).filter(([, value]) => value !== undefined)
  .map(([name, value]) => `${name}=${encodeURIComponent(value)}`);

// All of a board but "no-repeats", which has a box of its own.
function boardQuery({ preset, colors, digits, pegs, rules }) {
  const parts = [...pairs({ preset, colors, digits, pegs }), ...rules.filter((name) => name !== "no-repeats")];
  return parts.join("&") || `preset=${presets[0]}`;
}

function formQuery() {
  const values = { level: $("level").value || undefined, count: mode === "sheet" ? $("count").value : undefined };
  return [$("board").value, $("no-repeats").checked && "no-repeats", ...pairs(values)].filter(Boolean).join("&");
}

function fillForm() {
  const value = boardQuery(asked);
  if (![...$("board").options].some((option) => option.value === value)) $("board").add(new Option("as in the link", value));
  $("board").value = value;
  $("no-repeats").checked = asked.rules.includes("no-repeats") || !boardFor(asked).repeats;
  $("level").value = asked.level ?? "";
  $("count").value = asked.count ?? $("count").value;
}

// ---- Showing ----

function setMode(name) {
  mode = name;
  solver.drop();
  for (const part of document.querySelectorAll("[data-modes]")) part.hidden = !part.dataset.modes.includes(mode);
  for (const button of $("modes").children) button.ariaPressed = `${button.id === `to-${mode}`}`;
  // Only a pasted puzzle can tell its own board.
  $("board").options[0].hidden = mode !== "paste";
  if (mode !== "paste" && !$("board").value) $("board").selectedIndex = 1;
}

function showPuzzle(made) {
  [puzzle] = made.puzzles;
  ({ board } = made);
  $("puzzle").replaceChildren(element("h2", "", `Puzzle${puzzle.level ? ` (${puzzle.level})` : ""}`),
    element("p", "quiet", sayRules(board)), drawRows(board, puzzle.rows));
  $("palette").replaceChildren(...palette(board, addToAnswer));
  $("answer").inputMode = board.word === "digit" ? "numeric" : "text";
  $("answering").hidden = $("next").disabled = false;
  say("");
}

function showSheet(made) {
  $("sheet").replaceChildren(...drawSheet(made));
  $("print").disabled = false;
  const short = made.puzzles.length < asked.count ? `This board has too few puzzles, so there are only ${made.puzzles.length}. ` : "";
  say(`${short}On paper, the answers and their steps follow on pages of their own.`);
}

function showPaste() {
  setMode("paste");
  $("board").value = "";
  $("no-repeats").checked = false;
  say("");
}

async function open() {
  const given = new URLSearchParams(location.search || FIRST_VISIT);
  if (given.has("paste")) return showPaste();
  setMode(given.has("count") ? "sheet" : "solve");
  for (const id of ["puzzle", "steps", "sheet"]) $(id).replaceChildren();
  $("answering").hidden = $("print").disabled = true;
  $("answer").value = "";
  asked = readQuery(given);
  fillForm();
  seeds.set(formQuery(), asked.seed);
  if (!given.has("seed")) history.replaceState(null, "", `${location.search || `?${FIRST_VISIT}`}&seed=${asked.seed}`);
  say(mode === "sheet" ? "Making the puzzles…" : "Making a puzzle…");
  (mode === "sheet" ? showSheet : showPuzzle)(await solver.ask({ question: "makePuzzles", given: asked }));
}

// ---- What the player does ----

function go(query) {
  history.pushState(null, "", `?${query}`);
  return open();
}

function switchTo(name) {
  if (mode === "paste" && asked) fillForm();
  setMode(name);
  return go([formQuery(), ...pairs({ seed: seeds.get(formQuery()) })].join("&"));
}

// A whole answer that has been checked makes way for the next.
function addToAnswer(color) {
  const typed = $("answer").value, { symbol } = board.colors[color];
  if (typed.length < board.pegs) $("answer").value = typed + symbol;
  else if (typed === checked) $("answer").value = symbol;
  else animate($("answer"), "refused");
}

function answer() {
  checked = $("answer").value;
  const { answer: code, broken, instead } = checkAnswer(asked, puzzle.rows, checked);
  const rows = [...$("puzzle").querySelectorAll("li")];
  rows.forEach((row, i) => row.classList.toggle("broken", i === broken));
  if (broken < 0) return say(`Right: it is ${codeText(board, code)}!`);
  say(`No: ${codeText(board, code)} breaks row ${broken + 1}, which would have said that ${instead}.`);
  animate(rows[broken], "refused");
}

function nextStep() {
  const shown = $("steps").children.length, step = puzzle.steps[shown];
  say("");
  $("steps").append(element("li", step ? "" : "conclusion", step ?? puzzle.conclusion));
  $("steps").lastChild.scrollIntoView({ block: "nearest" });
  $("next").disabled = !step;
}

async function readPasted() {
  $("reading").replaceChildren();
  say("Reading…");
  const chosen = $("board").value && readQuery(new URLSearchParams(formQuery()));
  const post = await solver.ask({ question: "solvePost", given: { posted: $("posted").value, asked: chosen } });
  $("reading").replaceChildren(...drawReading(post));
  say(post.secret ? `The code is ${codeText(post.board, post.secret)}.` : "These rows do not leave exactly one code.");
}

// In Paste, "no repeats" needs a board to apply to.
function changeChoices() {
  if (mode !== "paste") return $("choices").reportValidity() && go(formQuery());
  if (!$("board").value && $("no-repeats").checked) throw new Error("For no repeats, also choose the board.");
  return $("posted").value && readPasted();
}

const run = (action) => async (event) => {
  if (event?.type === "submit") event.preventDefault();
  try {
    await action();
  } catch (refusal) {
    say(refusal.message);
  }
};

$("board").append(new Option("from the rows", ""), ...[3, 4, 5].map((length) => new Option(`${length} digits`, `digits=${length}`)),
  ...presets.map((preset) => new Option(preset.replaceAll("-", " "), `preset=${preset}`)));
$("level").append(...levels.map((level) => new Option(level, level)));
$("to-solve").onclick = run(() => switchTo("solve"));
$("to-sheet").onclick = run(() => switchTo("sheet"));
$("to-paste").onclick = run(() => go("paste"));
$("choices").onchange = $("choices").onsubmit = run(changeChoices);
$("answering").onsubmit = run(answer);
$("erase").onclick = () => { $("answer").value = $("answer").value.slice(0, -1); };
$("next").onclick = nextStep;
$("paste").onsubmit = run(readPasted);
$("print").onclick = () => window.print();
// A click leaves the focus off these buttons, so that Enter checks. Keys that no control takes go to the answer.
$("answering").onmousedown = (event) => {
  if (!event.target.matches("button")) return;
  event.preventDefault();
  document.activeElement.blur();
};
document.onkeydown = ({ target, key, ctrlKey, metaKey, altKey }) => {
  const isTaken = ctrlKey || metaKey || altKey || target.matches(key === "Enter" ? "select, input, a, button" : "select, input");
  if (mode === "solve" && !isTaken && /^(\S|Enter|Backspace)$/.test(key)) $("answer").focus();
};
window.onpopstate = run(open);
await run(open)();
