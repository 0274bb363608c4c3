// The page: shows the game at its address, and turns clicks and keys into calls.
import { Draft } from "./draft.js";
import { presets } from "./mastermind.js";
import { element, paintPeg, pegs, row } from "./pegs.js";
import { drawReview } from "./review.js";
import { keep, key, query, randomSeed, readAddress, take, todaysSeed } from "./shelf.js";
import { ask, dropQuestion } from "./solver.js";
import * as words from "./words.js";

const $ = (id) => document.getElementById(id);
let address, game, draft;

// The message is a live region, so this is also what a screen reader hears.
function say(message) {
  $("message").textContent = message;
}

function drawBoard() {
  const playing = game.state === "playing";
  const rows = game.rows.map(({ guess, feedback }, i) => row("li", i + 1, pegs(game, guess), feedback));
  draft.row.firstChild.textContent = rows.length + 1;
  draft.row.hidden = !playing;
  if (game.state === "lost") rows.push(Object.assign(row("li", "", pegs(game, game.secret)), { id: "secret" }));
  while (draft.row.previousSibling) draft.row.previousSibling.remove();
  draft.row.before(...rows);
  if (rows.length) $("help").open = false;
  $("controls").hidden = !playing;
  $("afterwards").hidden = playing;
  $("review").hidden = !game.rows.length;
  if (!playing) $(game.rows.length ? "review" : "again").focus();
  if (rows.length) $("table").scrollTop = $("table").scrollHeight;
}

function drawRules() {
  const word = words.colorWord(game), bulls = word === "digit" && !game.repeats, colors = game.colors.length;
  $("black").textContent = `${bulls ? "bull: " : ""}right ${word}, right place`;
  $("white").textContent = `${bulls ? "cow: " : ""}right ${word}, wrong place`;
  $("preset").value = address.preset;
  $("title").textContent = words.sayTitle(address).replace(", ", ",\n");
  $("palette").replaceChildren(...game.colors.map((_, color) => Object.assign(
    paintPeg(element("button", "peg"), game, color), { onclick: () => edit(() => draft.place(color)) })));
  document.body.style.cssText = `--pegs: ${game.pegs}; --pin-columns: ${Math.ceil(game.pegs / 2)};
    --palette-columns: ${colors > 6 ? Math.ceil(colors / 2) : colors}`;
}

function open({ address: wanted, complaint } = readAddress()) {
  let next;
  try {
    next = take(wanted);
  } catch (damage) {
    return open({ address: { ...wanted, seed: randomSeed() },
      complaint: `The kept game cannot be read, so this is a new one. ${damage.message}` });
  }
  dropQuestion();
  game?.destroy();
  [address, game, draft] = [wanted, next, new Draft(next)];
  history.replaceState(null, "", query(address));
  $("board").replaceChildren(draft.row);
  $("verdicts").replaceChildren();
  drawRules();
  drawBoard();
  say(complaint || `${words.sayTurn(game)}${game.state === "playing" ? ` ${words.sayRules(game)}.` : ""}`);
}

// The game that was being played stays in the history, so Back returns to it.
function start(seed, colors) {
  const next = query({ preset: $("preset").value, colors, seed });
  if (next !== location.search) history.pushState(null, "", next);
  open();
  draft.focus();
}

// A hint that is on its way would overwrite what the player does meanwhile.
function edit(change) {
  if (dropQuestion()) say(words.sayTurn(game));
  change();
  draft.row.scrollIntoView({ block: "nearest" });
}

function moved(news = "") {
  dropQuestion();
  draft.clear();
  drawBoard();
  say(`${news}${words.sayTurn(game)}${keep(address, game)}`);
}

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied the ${what}.`);
  } catch {
    say(`This browser does not let the page copy. The ${what} is: ${text}`);
  }
}

const actions = {
  guess() {
    game.guess(draft.guess);
    const { guess, feedback } = game.rows.at(-1);
    moved(`Row ${game.rows.length} (${words.sayCode(game, guess)}): ${words.sayFeedback(feedback)}. `);
  },
  erase: () => edit(() => draft.erase()),
  async hint() {
    say("Looking for a hint…");
    const { guess, left, exact } = await ask(game, "hint");
    game.noteHint();
    edit(() => draft.fill(guess));
    say(`Secrets left: ${words.about(exact)}${left}. Try ${words.sayCode(game, guess)}.${keep(address, game)}`);
  },
  resign() {
    if (!confirm("Give up and see the secret? This game cannot be played again.")) return;
    game.resign();
    moved();
  },
  async review() {
    say("Reviewing…");
    $("verdicts").replaceChildren(...drawReview(game, await ask(game, "review")));
    $("verdicts").focus({ preventScroll: true });
    $("verdicts").scrollIntoView();
    say("The review is ready.");
  },
  again: () => start(randomSeed(), $("preset").value === address.preset ? address.colors : null),
  today: () => start(todaysSeed()),
  link: () => copy(location.href, "link"),
  share: () => copy(`${words.sayResult(game, address)}\n${location.href}`, "result"),
};

async function run(action) {
  try {
    await action();
  } catch (refusal) {
    say(refusal.message);
  }
}

function keyAction(name) {
  const color = name.length === 1 ? game.colorOf(name) : undefined;
  if (color !== undefined) return () => edit(() => draft.place(color));
  return {
    Enter: actions.guess, Backspace: actions.erase, "?": actions.hint,
    ArrowLeft: () => draft.slide(-1), ArrowRight: () => draft.slide(1),
    ArrowUp: () => edit(() => draft.turn(1)), ArrowDown: () => edit(() => draft.turn(-1)),
  }[name];
}

// A click leaves the focus off the button, so Enter guesses unless the player tabbed to one.
document.onmousedown = (event) => {
  if (!event.target.matches("button")) return;
  event.preventDefault();
  if (event.target.closest("#controls")) draft.focus();
};
document.onkeydown = (event) => {
  const taken = event.target.matches(event.key === "Enter" ? "select, summary, button:not(#draft *)" : "select");
  const action = keyAction(event.key);
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey || game.state !== "playing") return;
  event.preventDefault();
  draft.focus();
  run(action);
};
for (const [name, action] of Object.entries(actions)) {
  // The second half of a double tap is a slip, on any button but Erase.
  $(name).onclick = (event) => { if (event.detail < 2 || name === "erase") run(action); };
}
$("boards").append(...presets.map((preset) => element("li", "", words.sayBoard(preset))));
$("preset").append(...presets.map((preset) => new Option(words.boardName(preset), preset)));
$("preset").onchange = () => say(`Press New game or Today's game for ${words.sayBoard($("preset").value)}.`);

// The kept game may have moved on in another tab, or while this page slept in the history.
window.onstorage = (event) => { if (event.key === key(address)) open(); };
window.onpageshow = (event) => { if (event.persisted) open(); };
window.onpopstate = () => open();
open();
