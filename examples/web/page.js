// The game's page: shows the game at its address, and turns clicks and keys into calls.
import { dashed, query, randomSeed, readAddress, today } from "./address.js";
import { drawBoard, drawRules } from "./board.js";
import { Draft } from "./draft.js";
import { presets } from "./mastermind.js";
import { $, animate, element, unseen } from "./pegs.js";
import { Play, recordFor, survey } from "./play.js";
import { drawRecord } from "./record.js";
import { drawReview } from "./review.js";
import { exportRecord, importRecord, status, takeLosses } from "./shelf.js";
import { Solver } from "./solver.js";
import * as words from "./words.js";

const solver = new Solver($("progress"));
const ask = (question) => solver.ask({ question, saved: play.game.save() });
const isOpen = () => play.game.state === "playing";
let play, draft, day, said = [];

// ---- Showing ----

// The message is a live region, so this is also what a screen reader hears.
function say(...sentences) {
  said = sentences;
  const warning = status.failing && "This browser is not keeping the game: save it to a file before you leave.";
  $("message").className = "";
  $("message").replaceChildren(...[...sentences, warning].filter(Boolean).flatMap((each) => [each, " "]).slice(0, -1));
}

// A daily game that was only looked at before its day is not one to go back to.
const isUnfinished = ({ state, rows, day: date }) => state === "playing" && (rows.length > 0 || date <= today());
const otherUnfinished = () => survey().findLast((each) => isUnfinished(each) && each.id !== play.game.id);

function drawRecords() {
  const { game } = play, record = recordFor(game);
  const latest = game.state === "won" && play.counts ? game.rows.length + game.undos : 0;
  $("record-board").textContent = words.sayPreset(play.address);
  $("streaks").textContent = words.sayStreaks(record);
  if ($("keeping").open) drawRecord($("kept-counts"), $("kept-chart"), game, record, latest);
  else drawRecord($("record"), $("chart"), game, record, latest);
  $("record").dataset.board = words.sayPreset(play.address);
  $("resume").hidden = !otherUnfinished();
}

// A result takes the focus, because a screen reader would drop it to name any other thing that did.
function show(...news) {
  solver.drop();
  $("question").close();
  drawBoard(play.game, draft);
  $("controls").hidden = !isOpen();
  $("afterwards").hidden = isOpen();
  $("review").hidden = !play.game.rows.length;
  say(...news);
  if (isOpen()) return draft.row.scrollIntoView({ block: "nearest" });
  drawRecords();
  $("message").focus();
}

// The end of a game is the news, and so comes first. The eye sees the row for itself.
function showMove(isGuess) {
  const row = isGuess && unseen(words.sayLastRow(play.game)), turn = words.sayTurn(play.game);
  show(...isOpen() ? [row, turn] : [turn, words.sayOtherPlays(play), row]);
  if (isGuess) animate(draft.row.previousSibling, "played");
  if (!isOpen()) animate($("secret"), "uncovered");
}

// ---- Opening ----

// An address that names no game leads to the latest that is unfinished or today's, or else to a new one.
function chooseGame({ address, namesBoard, complaints }) {
  const fits = (other) => !namesBoard || (other.preset === address.preset && other.colors === address.colors);
  const latest = survey().findLast((each) => fits(each.address) && (isUnfinished(each) || each.day === today()));
  if (location.search) complaints.push(words.sayNoGame(!latest));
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
  $("grading").close();
  $("preset").value = play.address.preset;
  $("title").replaceChildren(words.sayPreset(play.address),
    ...day ? [", ", element("time", "", dashed(day))] : [unseen(`, game ${play.address.seed}`)]);
  drawRules(play.game, (color) => run(() => edit(() => draft.place(color))));
  show(...asked.complaints, words.sayDamage(play, takeLosses()), words.sayOpening(play.game),
    !isOpen() && words.sayOtherPlays(play), words.sayStreak(day, play.begun));
}

// The game that was being played stays in the history, so Back returns to it.
function start(address, date) {
  const next = query(address, date);
  if (next !== location.search) history.pushState(null, "", next);
  open();
  draft.focus();
}

// ---- Changing ----

// Shows what another tab has played, and says whether there was anything. This tab's pegs stay.
function catchUp() {
  const position = () => `${play.game.state} ${play.game.rows.length}`, before = position();
  play.refresh();
  if (position() !== before) show("This game went on in another tab.", words.sayTurn(play.game));
  else if (!isOpen() || $("keeping").open) drawRecords();
  return position() !== before;
}

// Every change to the game or the pegs goes through here, so that none is made to a stale game. `tell` gets
// what `make` returns.
function change(make, tell) {
  if (catchUp() || !isOpen()) return;
  const news = make();
  play.keep();
  play.keepPegs(draft.colors);
  tell(news);
}

// A hint that is on its way would overwrite what the player does meanwhile.
const edit = (make) => change(make, (news) => {
  solver.drop();
  draft.row.scrollIntoView({ block: "nearest" });
  if ($("message").className) say(words.sayTurn(play.game));
  $("spoken").textContent = news;
});

async function help(question, take) {
  say(`Looking for a ${question}…`);
  $("message").className = "passing";
  const answer = await ask(question), { hints } = play.game;
  change(() => take(answer), (news) => say(news, words.sayCost(play.game.hints === hints)));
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
  return true;
}, showMove);

const resign = () => change(() => play.game.resign(), showMove);

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    say(!isOpen() && words.sayTurn(play.game), `Copied the ${what}.`);
  } catch {
    say(`This browser does not let the page copy. The ${what} is: ${text}`);
  }
}

async function loadRecord(file) {
  try {
    const counts = importRecord(await file.text());
    catchUp();
    $("loaded").textContent = words.sayLoaded(counts);
  } catch {
    $("loaded").textContent = `"${file.name}" is cut short, or is no record from this page. Nothing was changed.`;
  }
  say($("loaded").textContent);
  $("file").value = "";
}

// What each button does, by its id.
const actions = {
  guess() {
    if (!costsStreak() || draft.guess.length < play.game.pegs) return guess();
    confirmFirst(words.sayTooEarly(day), "Wait for its day", "Guess anyway", guess);
  },
  erase: () => edit(() => draft.erase()),
  hint: () => help("hint", (hint) => {
    play.noteHint();
    draft.fill(hint.guess);
    return words.sayHint(play.game, hint);
  }),
  clue: () => help("clue", (clue) => {
    play.game.become(clue.saved);
    return clue.sentence;
  }),
  resign: () => confirmFirst(words.sayGivingUp(costsStreak() && day), "Keep playing", "Give up", resign),
  async review() {
    say("Reviewing…");
    $("verdicts").replaceChildren(...drawReview(play.game, await ask("review")));
    say(words.sayTurn(play.game), unseen("The review is ready."));
    $("grading").showModal();
  },
  again() {
    const preset = $("preset").value;
    start({ preset, colors: preset === play.address.preset ? play.address.colors : null, seed: randomSeed() });
  },
  replay: () => start({ ...play.address, seed: randomSeed() }),
  today: () => start({ preset: $("preset").value }, today()),
  resume: () => start((otherUnfinished() ?? play).address),
  link: () => copy(location.href, "link"),
  share: () => copy(`${play.game.share()}${location.href}`, "result"),
  rules: () => $("help").showModal(),
  stats() {
    $("loaded").textContent = "";
    $("keeping").showModal();
    drawRecords();
  },
  export() {
    const href = URL.createObjectURL(new Blob([exportRecord()], { type: "application/json" }));
    Object.assign(element("a", ""), { href, download: "mastermind-record.json" }).click();
    $("loaded").textContent = "Your games go to the file mastermind-record.json.";
  },
  import: () => $("file").click(),
};

async function run(action) {
  try {
    await action();
  } catch (refusal) {
    say(refusal.message);
    $("message").className = "passing";
    if (isOpen()) animate(draft.row, "refused");
  }
}

// ---- Keys and clicks ----

function keyAction(name) {
  const color = name.length === 1 ? play.game.colorOf(name) : undefined;
  if (color !== undefined) return () => edit(() => draft.place(color));
  return {
    Enter: actions.guess, Backspace: actions.erase, "?": actions.hint,
    ArrowLeft: () => draft.slide(-1), ArrowRight: () => draft.slide(1),
    ArrowUp: () => edit(() => draft.turn(1)), ArrowDown: () => edit(() => draft.turn(-1)),
  }[name];
}

const openMenu = (isShown) => { $("menu").ariaExpanded = `${isShown}`; };

// A click leaves the focus off the button, so Enter guesses unless the player tabbed to one.
document.onmousedown = (event) => {
  if (!event.target.matches("button")) return;
  event.preventDefault();
  if (event.target.closest("#controls")) draft.focus();
};
document.onkeydown = (event) => {
  if (event.key === "Escape") openMenu(false);
  const taken = document.querySelector("dialog[open]") ||
    event.target.matches(event.key === "Enter" ? "select, a, button:not(#draft *)" : "select");
  const action = keyAction(event.key);
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey || !isOpen()) return;
  event.preventDefault();
  draft.focus();
  run(action);
};
// The second half of a double tap is a slip, unless it is on Erase or the first placed a peg.
let lastTapped;
document.onclick = ({ target }) => {
  lastTapped = target;
  if (!target.closest("#preset")) openMenu(target === $("menu") && $("menu").ariaExpanded === "false");
};
for (const [name, action] of Object.entries(actions)) {
  $(name).onclick = (event) => {
    if (event.detail < 2 || name === "erase" || lastTapped?.matches(".peg")) run(action);
  };
}
$("file").onchange = () => loadRecord($("file").files[0]);
$("keeping").onclose = () => { catchUp(); };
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
