import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  ...["game", "ui", "canvas", "foundry", "CONFIG", "CONST", "Hooks", "Handlebars", "PIXI", "Roll"],
  ...["fromUuid", "fromUuidSync", "Actor", "Item", "Combat", "Combatant", "ChatMessage", "TokenDocument", "Scene"],
];

export default defineConfig(
  { ignores: ["dist", ".table", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["test/**/*.ts", "*.config.ts"], extends: [ts.configs.recommended] },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      // There are no enums here, and looking for them takes a third of the linter's time.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-ignore": "allow-with-description" }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/foundry/**", "src/table/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
    },
  },
  {
    // Foundry's API is built on static handlers, async overrides and void hooks, which these rules mistake for faults.
    files: ["src/foundry/**/*.ts", "src/table/**/*.ts"],
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/unbound-method": "off",
      "@typescript-eslint/require-await": "off",
      "@typescript-eslint/no-invalid-void-type": "off",
      "@typescript-eslint/no-generated-empty-object-type": "off",
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
);
