// Runs the solver in a worker, one question at a time, and shows its progress. The worker is kept,
// since it remembers its answers.
const bar = document.getElementById("progress");
let worker;

function dismiss() {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = undefined;
}

// Stops the work, if there is any. A dropped question is never answered.
export function dropQuestion() {
  if (bar.className !== "idle") dismiss();
  bar.className = "idle";
}

export function ask(game, question) {
  dropQuestion();
  bar.removeAttribute("value");
  bar.className = "";
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ saved: game.save(), question });
  return new Promise((resolve, reject) => {
    const finish = ({ answer, failure }) => {
      bar.className = "idle";
      if (answer) return resolve(answer);
      if (!failure) dismiss();
      reject(new Error(failure ?? "The solver did not load. Check your connection, and try again."));
    };
    worker.onerror = () => finish({});
    worker.onmessage = ({ data }) => {
      // Until the library tells a share, the bar has no value, and so keeps moving.
      if (!("done" in data)) finish(data);
      else if (data.done > 0) bar.value = data.done;
    };
  });
}
