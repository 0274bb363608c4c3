// The page: draws a Game, and turns clicks and keys into calls.
import { Game, presets } from "./mastermind.js";

const $ = (id) => document.getElementById(id);
let game, colorNames, draft, cursor;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const colorWord = () => game.colors.every(({ name }) => /^\d$/.test(name)) ? "digit" : "color";

function peg(color, onclick) {
  const { symbol = "", name = "unfilled", paint = "", ink = "" } = game.colors[color] ?? {};
  const hole = !symbol || name === "empty";
  const made = element(onclick ? "button" : "span", hole ? "peg hole" : "peg", name === "empty" ? "_" : symbol);
  if (!hole) Object.assign(made.style, { backgroundColor: paint, color: ink });
  return Object.assign(made, { title: name, ariaLabel: name, onclick });
}

function row(label, pegs, feedback = "") {
  const pins = pegs.map((_, i) => {
    const letter = "bw".includes(feedback[i]) ? feedback[i] : "";
    return element("span", `pin ${letter}`, letter);
  });
  return element("li", "", element("span", "turn", label), element("span", "pegs", ...pegs),
    element("span", "pins", ...pins));
}

function draw(message = "") {
  const rows = game.rows, playing = game.state === "playing";
  const lines = rows.map((each, i) => row(i + 1, each.guess.map((color) => peg(color)), each.feedback));
  if (playing) {
    const holes = draft.map((color, place) => peg(color, () => { cursor = place; draw(); }));
    holes[cursor].classList.add("cursor");
    lines.push(Object.assign(row(rows.length + 1, holes), { id: "draft" }));
    message ||= game.limit ? `Guess ${rows.length + 1} of ${game.limit}.` : `Pick ${colorWord()}s, then guess.`;
  } else if (game.state === "won") {
    message = `You won with guess ${rows.length}!`;
  } else {
    lines.push(Object.assign(row("", game.secret.map((color) => peg(color))), { id: "secret" }));
    message = "Not this time. That was the secret.";
  }
  $("board").replaceChildren(...lines);
  $("message").textContent = message;
  $("controls").hidden = !playing;
  $("afterwards").hidden = playing;
  $("message").scrollIntoView({ block: "nearest" });
}

function clearDraft() {
  draft = Array(game.pegs).fill(null);
  cursor = 0;
}

function place(color) {
  draft[cursor] = color;
  cursor = Math.min(cursor + 1, game.pegs - 1);
}

// Wraps an action: what it returns or throws becomes the message.
const action = (run) => () => {
  try {
    draw(run());
  } catch (refusal) {
    draw(refusal.message);
  }
};

const actions = {
  guess() {
    game.guess(draft.filter((color) => color !== null));
    clearDraft();
  },
  erase() {
    if (draft[cursor] === null && cursor > 0) cursor--;
    draft[cursor] = null;
  },
  hint() {
    const hint = game.hint();
    draft = hint.guess;
    return `Secrets left: ${hint.left}. Try this one.`;
  },
  resign: () => game.resign(),
  review() {
    const paragraphs = game.review().trim().split("\n\n");
    $("verdicts").replaceChildren(element("p", "summary", paragraphs.pop()), ...paragraphs.map((words) => {
      const [move, ...sentences] = words.split("\n");
      return element("p", "", element("code", "", move), sentences.join(""));
    }));
  },
  again: () => start($("preset").value, colorNames),
};

function drawLegend() {
  const bulls = colorWord() === "digit" && !game.repeats;
  $("black").textContent = `${bulls ? "bull: " : ""}right ${colorWord()}, right place`;
  $("white").textContent = `${bulls ? "cow: " : ""}right ${colorWord()}, wrong place`;
}

function start(preset, names, seed = crypto.getRandomValues(new Uint32Array(1))[0]) {
  const next = new Game(preset, BigInt(seed), names);
  game?.destroy();
  [game, colorNames] = [next, names];
  history.replaceState(null, "", `?${new URLSearchParams({ preset, ...(names && { colors: names }), seed })}`);
  drawLegend();
  $("preset").value = preset;
  $("seed").textContent = seed;
  $("verdicts").replaceChildren();
  $("palette").replaceChildren(...game.colors.map((_, color) => peg(color, action(() => place(color)))));
  const colors = game.colors.length;
  document.body.style.cssText = `--pegs: ${game.pegs}; --pin-columns: ${Math.ceil(game.pegs / 2)};
    --palette-columns: ${colors > 6 ? Math.ceil(colors / 2) : colors}`;
  clearDraft();
}

function keyAction(key) {
  const count = game.colors.length, color = key.length === 1 ? game.colorOf(key) : undefined;
  const slide = (step) => () => { cursor = (cursor + step) % game.pegs; };
  const turn = (step) => () => { draft[cursor] = ((draft[cursor] ?? count - step) + step) % count; };
  if (color !== undefined) return () => place(color);
  return {
    Enter: actions.guess, Backspace: actions.erase, "?": actions.hint,
    ArrowLeft: slide(game.pegs - 1), ArrowRight: slide(1), ArrowUp: turn(1), ArrowDown: turn(count - 1),
  }[key];
}

// A click leaves the focus alone, so Enter guesses unless the player tabbed to a button.
document.onmousedown = (event) => { if (event.target.matches("button")) event.preventDefault(); };
document.onkeydown = (event) => {
  const taken = event.target.matches(event.key === "Enter" ? "select, button" : "select");
  const run = keyAction(event.key);
  if (!run || taken || event.ctrlKey || event.metaKey || event.altKey || game.state !== "playing") return;
  event.preventDefault();
  document.activeElement.blur();
  action(run)();
};
for (const [name, run] of Object.entries(actions)) $(name).onclick = action(run);
$("preset").append(...presets.map((name) => new Option(name.replaceAll("-", " "), name)));
$("preset").onchange = action(() => { start($("preset").value); $("preset").blur(); });

const asked = new URLSearchParams(location.search);
const preset = asked.get("preset") ?? presets[0], seed = asked.get("seed") ?? undefined;
const goodSeed = seed === undefined || (/^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n);
const open = (names) => start(presets.includes(preset) ? preset : presets[0], names, goodSeed ? seed : undefined);
try {
  open(asked.get("colors"));
  draw(!presets.includes(preset) ? `There is no preset "${preset}", so this is ${presets[0]}.`
    : goodSeed ? "" : `"${seed}" is not a seed, which is a whole number. This is a new game.`);
} catch (refusal) {
  open();
  draw(`${refusal.message} This game has the usual colors.`);
}
