// Answers one question, "hint" or "review", about a saved game.
onmessage = async ({ data: { saved, question } }) => {
  try {
    // Imported here, because a message that arrives while a module is still loading is lost.
    const { Game } = await import("./mastermind.js");
    postMessage({ answer: Game.load(saved)[question]((done) => postMessage({ done })) });
  } catch (failure) {
    postMessage({ failure: failure.message });
  }
};
