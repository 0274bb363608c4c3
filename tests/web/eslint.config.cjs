// For `./dev lint`. CommonJS, because only require() finds the packages through NODE_PATH.
const globals = require("globals");

module.exports = [
  require("@eslint/js").configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["examples/**"], ignores: ["**/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
