// Answers questions, "hint", "clue" or "review", about saved games. A clue changes its game, which
// therefore goes back too. An empty reply means that the library did not load.
onmessage = async ({ data: { saved, question } }) => {
  // Imported here, because a message that arrives while a module is still loading is lost.
  const library = await import("./mastermind.js").catch(() => null);
  if (!library) return postMessage({});
  const game = library.Game.load(saved);
  try {
    postMessage({ answer: { ...game[question]((done) => postMessage({ done })), saved: game.save() } });
  } catch (failure) {
    postMessage({ failure: failure.message });
  }
  game.destroy();
};
