// Runs the solver in a worker, one question at a time. The worker is kept, since it remembers its answers.
export class Solver {
  #bar; #worker;

  // The `bar` shows its progress.
  constructor(bar = document.createElement("progress")) {
    this.#bar = Object.assign(bar, { className: "idle" });
  }

  #dismiss() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }

  // Stops the work, if there is any. A dropped question is never answered.
  drop() {
    if (this.#bar.className !== "idle") this.#dismiss();
    this.#bar.className = "idle";
  }

  // worker.js says what may be asked.
  ask(message) {
    this.drop();
    this.#bar.removeAttribute("value");
    this.#bar.className = "";
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => {
      const finish = ({ answer, failure }) => {
        this.#bar.className = "idle";
        if (answer) return resolve(answer);
        if (!failure) this.#dismiss();
        reject(new Error(failure ?? "The solver did not load. Check your connection, and try again."));
      };
      this.#worker.onerror = () => finish({});
      this.#worker.onmessage = ({ data }) => {
        // Until the library tells a share, the bar has no value, and so keeps moving.
        if (!("done" in data)) finish(data);
        else if (data.done > 0) this.#bar.value = data.done;
      };
    });
  }
}
