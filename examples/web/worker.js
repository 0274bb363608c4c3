// Answers the questions that may take long: one of a saved game, such as "hint", or a function of puzzle.js.
// A clue changes its game, which therefore goes back too. An empty reply means that the library did not load.
onmessage = async ({ data: { question, saved, given } }) => {
  // Imported here, because a message that arrives while a module is still loading is lost.
  const library = await import(saved ? "./mastermind.js" : "./puzzle.js").catch(() => null);
  if (!library) return postMessage({});
  const progress = (done) => postMessage({ done });
  const askGame = (game) => ({ ...game[question](progress), saved: game.save() });
  try {
    postMessage({ answer: saved ? library.using(library.Game.load(saved), askGame) : library[question](given, progress) });
  } catch (failure) {
    postMessage({ failure: failure.message });
  }
};
