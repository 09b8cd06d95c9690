import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    {ignores: ["build/", "build-*/"]},
    js.configs.recommended,
    ...typescript.configs.recommended,
    {rules: {"max-len": ["error", {code: 120}]}},
    {files: ["ports/web/library.js"], languageOptions: {globals: {addToLibrary: "readonly", Module: "readonly"}}},
    // Parts of these run in the page.
    {
        files: ["tests/web/**", "tests/vscode/**", "benchmarks/**"],
        languageOptions: {globals: {...globals.node, ...globals.browser}},
    },
];
