import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

export default typescript.config({
  files: ["**/*.ts", "**/*.tsx"],
  extends: [
    js.configs.recommended,
    typescript.configs.strictTypeChecked,
    hooks.configs["recommended-latest"],
  ],
  languageOptions: {
    parserOptions: {
      project: [
        "web/tsconfig.json",
        "web/tests/tsconfig.json",
        "web/site/worker/tsconfig.json",
        "bench/tsconfig.json",
        "npm/tsconfig.json",
      ],
    },
  },
  rules: {
    eqeqeq: "error",
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
  },
});
