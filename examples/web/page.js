// The page: shows the game at its address, and turns clicks and keys into calls.
import { query, randomSeed, readAddress, today } from "./address.js";
import { Draft } from "./draft.js";
import { presets } from "./mastermind.js";
import { element, paintPeg, pegs, row } from "./pegs.js";
import { Play, recordFor, survey } from "./play.js";
import { drawReview } from "./review.js";
import { exportRecord, importRecord, status, takeLosses } from "./shelf.js";
import { ask, dropQuestion } from "./solver.js";
import * as words from "./words.js";

const $ = (id) => document.getElementById(id);
let play, draft, day, said = [];

// The message is a live region, so this is also what a screen reader hears.
function say(...sentences) {
  said = sentences;
  const warning = status.failing && "This browser is not keeping the game: save it to a file before you leave.";
  $("message").textContent = [...sentences, warning].filter(Boolean).join(" ");
}

const isOpen = ({ game }) => game.state === "playing";
const unfinished = () => survey().filter(({ state, id }) => state === "playing" && id !== play.game.id);

function drawRecord() {
  $("record").textContent = words.sayRecord(recordFor(play.game));
  $("resume").hidden = !unfinished().length;
}

function drawBoard() {
  const { game } = play, playing = isOpen(play);
  const rows = game.rows.map(({ guess, feedback }, i) => row("li", i + 1, pegs(game, guess), feedback));
  draft.row.firstChild.textContent = rows.length + 1;
  draft.row.hidden = !playing;
  if (game.state === "lost") rows.push(Object.assign(row("li", "Secret", pegs(game, game.secret)), { id: "secret" }));
  while (draft.row.previousSibling) draft.row.previousSibling.remove();
  draft.row.before(...rows);
  if (rows.length) $("help").open = false;
  $("question").close();
  $("controls").hidden = !playing;
  $("afterwards").hidden = playing;
  $("review").hidden = !game.rows.length;
  if (!playing) drawRecord();
}

// A result takes the focus, because a screen reader would drop it to name any other thing that did.
function show(...news) {
  dropQuestion();
  drawBoard();
  say(...news);
  (isOpen(play) ? draft.row : draft.row.previousSibling).scrollIntoView({ block: "nearest" });
  if (!isOpen(play)) $("message").focus();
}

function drawRules() {
  const { address, game } = play;
  const word = words.colorWord(game), bulls = word === "digit" && !game.repeats, colors = game.colors.length;
  $("black").textContent = `${bulls ? "bull: " : ""}right ${word}, right place`;
  $("white").textContent = `${bulls ? "cow: " : ""}right ${word}, wrong place`;
  $("preset").value = address.preset;
  $("title").textContent = words.sayTitle(address, day);
  $("palette").replaceChildren(...game.colors.map((_, color) => Object.assign(
    paintPeg(element("button", "peg"), game, color), { onclick: () => edit(() => draft.place(color)) })));
  document.body.style.cssText = `--pegs: ${game.pegs}; --pin-columns: ${Math.ceil(game.pegs / 2)};
    --palette-columns: ${colors > 6 ? Math.ceil(colors / 2) : colors}`;
}

// An address that names no game leads to the latest that is unfinished or today's, or else to a new one.
function chooseGame({ address, namesBoard }) {
  const fits = (other) => !namesBoard || (other.preset === address.preset && other.colors === address.colors);
  const latest = survey().findLast((each) => fits(each.address) && (each.state === "playing" || each.day === today()));
  return latest?.address ?? { ...address, seed: randomSeed() };
}

function open() {
  const asked = readAddress(location.search);
  play?.game.destroy();
  play = new Play(asked.address.seed === null ? chooseGame(asked) : asked.address);
  draft = new Draft(play.game, play.takePegs());
  // A seed may look like a date by chance, but hardly like one of this year or those beside it.
  day = asked.namesDay || Math.abs(play.game.day - today()) <= 10000 ? play.game.day : 0;
  history.replaceState(null, "", query(play.address, day));
  $("board").replaceChildren(draft.row);
  $("verdicts").replaceChildren();
  drawRules();
  show(...asked.complaints, words.sayDamage(play, takeLosses()), words.sayOpening(play.game),
    words.sayStreak(day, play.begun));
}

// The game that was being played stays in the history, so Back returns to it.
function start(address, date) {
  const next = query(address, date);
  if (next !== location.search) history.pushState(null, "", next);
  open();
  draft.focus();
}

// Shows what another tab has played, and says whether there was anything. This tab's pegs stay.
function catchUp() {
  const position = () => `${play.game.state} ${play.game.rows.length}`, before = position();
  play.refresh();
  if (!isOpen(play)) drawRecord();
  if (position() === before) return false;
  show("This game went on in another tab.", words.sayTurn(play.game));
  return true;
}

// Every change to the game or the pegs goes through here, so that none is made to a stale game. `make`
// returns what to say, and `tell` says it.
function change(make, tell) {
  if (catchUp() || !isOpen(play)) return;
  const news = make();
  play.keep();
  play.keepPegs(draft.colors);
  tell(news);
}

// A hint that is on its way would overwrite what the player does meanwhile.
const edit = (make) => change(make, (news) => {
  dropQuestion();
  draft.row.scrollIntoView({ block: "nearest" });
  say(news);
});

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied the ${what}.`);
  } catch {
    say(`This browser does not let the page copy. The ${what} is: ${text}`);
  }
}

// Asks before a move that cannot be taken back.
function confirmFirst(warning, stay, go, move) {
  $("warning").textContent = warning;
  $("stay").textContent = stay;
  $("concede").textContent = go;
  $("concede").onclick = () => {
    $("question").close();
    run(move);
  };
  $("question").showModal();
}

// A daily game that is begun before its day can never be part of the streak.
const costsStreak = () => day > today() && !play.game.rows.length && play.begun === today();

const guess = () => change(() => {
  // With no peg placed, this is a second Enter, and the feedback is told again.
  if (draft.guess.length || !play.game.rows.length) play.game.guess(draft.guess);
  draft.clear();
  return words.sayGuess(play.game);
}, show);

const resign = () => change(() => {
  play.game.resign();
  return words.sayTurn(play.game);
}, show);

const actions = {
  guess() {
    if (!costsStreak() || draft.guess.length < play.game.pegs) return guess();
    confirmFirst(words.sayTooEarly(day), "Wait for its day", "Guess anyway", guess);
  },
  erase: () => edit(() => draft.erase()),
  async hint() {
    say("Looking for a hint…");
    const { guess, left, exact } = await ask(play.game, "hint");
    edit(() => {
      play.noteHint();
      draft.fill(guess);
      return `Secrets left: ${words.about(exact)}${left}. Try ${words.sayCode(play.game, guess)}.`;
    });
  },
  async clue() {
    say("Looking for a clue…");
    const clue = await ask(play.game, "clue");
    edit(() => {
      play.game.become(clue.saved);
      return clue.sentence;
    });
  },
  resign: () => confirmFirst(words.sayGivingUp(costsStreak() && day), "Keep playing", "Give up", resign),
  async review() {
    say("Reviewing…");
    const review = await ask(play.game, "review");
    $("verdicts").replaceChildren(...drawReview(play.game, review));
    $("verdicts").focus({ preventScroll: true });
    $("verdicts").scrollIntoView();
    say("The review is ready.");
  },
  again() {
    const preset = $("preset").value;
    start({ preset, colors: preset === play.address.preset ? play.address.colors : null, seed: randomSeed() });
  },
  replay: () => start({ ...play.address, seed: randomSeed() }),
  today: () => start({ preset: $("preset").value }, today()),
  resume: () => start((unfinished().at(-1) ?? play).address),
  link: () => copy(location.href, "link"),
  share: () => copy(`${play.game.share()}${location.href}`, "result"),
  export() {
    const href = URL.createObjectURL(new Blob([exportRecord()], { type: "application/json" }));
    Object.assign(element("a", ""), { href, download: "mastermind-record.json" }).click();
    say("Your games go to the file mastermind-record.json.");
  },
  import: () => $("file").click(),
};

async function loadRecord(file) {
  try {
    const counts = importRecord(await file.text());
    catchUp();
    say(words.sayLoaded(counts));
  } catch {
    say(`"${file.name}" is cut short, or is no record from this page. Nothing was changed.`);
  }
  $("file").value = "";
}

async function run(action) {
  try {
    await action();
  } catch (refusal) {
    say(refusal.message);
  }
}

function keyAction(name) {
  const color = name.length === 1 ? play.game.colorOf(name) : undefined;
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
  const taken = $("question").open ||
    event.target.matches(event.key === "Enter" ? "select, summary, button:not(#draft *)" : "select");
  const action = keyAction(event.key);
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey || !isOpen(play)) return;
  event.preventDefault();
  draft.focus();
  run(action);
};
// The second half of a double tap is a slip, unless it is on Erase or the first placed a peg.
let lastTapped;
document.onclick = (event) => { lastTapped = event.target; };
for (const [name, action] of Object.entries(actions)) {
  $(name).onclick = (event) => {
    if (event.detail < 2 || name === "erase" || lastTapped?.matches(".peg")) run(action);
  };
}
$("file").onchange = () => loadRecord($("file").files[0]);
$("keeping").ontoggle = () => $("keeping").scrollIntoView({ block: "nearest" });
status.onchange = () => say(...said);
$("boards").append(...presets.map((preset) => element("li", "", words.sayBoard(preset))));
$("preset").append(...presets.map((preset) => new Option(words.boardName(preset), preset)));
$("preset").onchange = () => say(`Press New game or Today's game for ${words.sayBoard($("preset").value)}.`);

// The kept game may have moved on in another tab, or while this page slept in the history.
window.onpageshow = document.onvisibilitychange = () => { catchUp(); };
// Loading a file there fires an event for every key, and one look does for them all.
let nextLook;
window.onstorage = () => {
  clearTimeout(nextLook);
  nextLook = setTimeout(catchUp, 20);
};
window.onpopstate = () => open();
open();
