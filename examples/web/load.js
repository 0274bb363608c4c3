// Loads a page's module, or says why it cannot. This is no module itself, so that an old browser runs it.
(function () {
  const message = document.getElementById("message");
  // A WebAssembly module with nothing but one type: a function that returns a vector.
  const usesSimd = Uint8Array.of(0, 0x61, 0x73, 0x6D, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7B);
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(usesSimd)) {
    message.textContent = "This browser lacks WebAssembly with SIMD, which this page needs. Please update it.";
    return;
  }
  import(document.currentScript.dataset.page).catch((failure) => {
    console.warn(failure);
    message.textContent = "The game did not load. Check your connection, and reload.";
  });
})();
