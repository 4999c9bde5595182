// @ts-check
// `make lint` names the files: those whose first line is the one above.
import { createRequire } from "node:module";

const tool = createRequire(new URL("../.tools/", import.meta.url));

export default [
  tool("@eslint/js").configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  {
    // A page's scripts share their top-level names, which only tsc can follow from file to file.
    files: ["{gallery,maker}/**/*.{js,mjs}"],
    rules: { "no-undef": "off" },
  },
  {
    files: ["gallery/**/*.js", "maker/pupil.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2021 },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["tests/**/*.{js,mjs}", ".ci/*.mjs"], languageOptions: { globals: tool("globals").node } },
];
