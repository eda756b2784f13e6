// The package in a browser. This file has only `export *`, as messages.ts does. With anything else
// in either, esbuild puts the services that a page uses later into its first bundle.

export * from "./index.js";
export * from "./messages.js";
export * from "./web.js";
