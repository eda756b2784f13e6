// Builds dist/, which is committed and embedded in the server.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, relative, resolve } from "node:path";
import { build } from "esbuild";

const ENTRY_POINTS = {
  app: "src/main.tsx",
  style: "src/styles/index.css",
  icon: "src/icon.svg",
  tile: "src/tile.png",
};
const CONSOLE_ENTRY_POINTS = {
  app: "src/console/main.tsx",
  style: "src/console/style.css",
  icon: "src/icon.svg",
};

/**
 * Has each module that is fetched later import the whole first screen, which is there by then.
 * Otherwise esbuild cuts the first screen into a file for each set of modules that share a part of
 * it, and small files compress worse.
 */
const wholeFirstScreen = {
  name: "whole-first-screen",
  setup(esbuild) {
    esbuild.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await esbuild.resolve(path, { kind: "import-statement", resolveDir });
      return { namespace: "later", path: `./${relative(".", found.path)}`, errors: found.errors };
    });
    esbuild.onLoad({ namespace: "later", filter: /./ }, ({ path }) => ({
      contents: `import "./${ENTRY_POINTS.app}"; export * from ${JSON.stringify(path)};`,
      resolveDir: ".",
    }));
  },
};

/** Has the client fetch the tournaments' generated code when it is first used. */
const tournamentsLater = {
  name: "tournaments-later",
  setup(esbuild) {
    const path = resolve("src/tournamentService.ts");
    esbuild.onResolve({ filter: /^\.\/tournamentService\.js$/ }, () => ({ path }));
  },
};

/** Bundles into a folder, and gives what went in and what came out. */
async function bundle(entryPoints, outdir, options) {
  const { metafile } = await build({
    entryPoints,
    // The hash in each name is what lets browsers cache the files for ever.
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    // Importing a .later.css file gives its address, for a screen that fetches its own styles.
    loader: { ".svg": "copy", ".png": "copy", ".later.css": "file" },
    outdir,
    bundle: true,
    format: "esm",
    target: ["es2022", "safari16"],
    minify: true,
    metafile: true,
    ...options,
  });
  return metafile;
}

/** A source file's text, with a bundle's hashed name in place of each such as "app.js". */
function withHashedNames(file, { outputs }) {
  const hashed = (text, name) =>
    text.replace(`"${name.split("-")[0]}${extname(name)}"`, `"${name}"`);
  const names = Object.keys(outputs).map((output) => basename(output));
  return names.reduce(hashed, readFileSync(file, "utf8"));
}

/** Has the browser fetch the code that the first screen shares with the others, without waiting. */
function preloads({ outputs }) {
  const [, { imports }] = Object.entries(outputs).find(([name]) => name.startsWith("dist/app-"));
  return imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `  <link rel="modulepreload" href="${basename(path)}">\n  `)
    .join("");
}

rmSync("dist", { recursive: true, force: true });
const game = await bundle(ENTRY_POINTS, "dist", {
  splitting: true,
  plugins: [wholeFirstScreen, tournamentsLater],
});
const page = withHashedNames("src/index.html", game).replace("</head>", `${preloads(game)}</head>`);
writeFileSync("dist/index.html", page);
// These two keep their names, since a browser knows an installed app and its worker by them.
writeFileSync("dist/app.webmanifest", withHashedNames("src/app.webmanifest", game));
copyFileSync("src/worker.js", "dist/worker.js");

const operators = await bundle(CONSOLE_ENTRY_POINTS, "dist/console");
writeFileSync("dist/console/index.html", withHashedNames("src/console/index.html", operators));

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [
  ...new Set(Object.keys({ ...game.inputs, ...operators.inputs }).flatMap(packageOf)),
]
  .sort()
  .map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [
      `${name} (${license})`,
      ...texts.map((file) => readFileSync(`${folder}/${file}`, "utf8")),
    ].join("\n\n");
  });
writeFileSync("dist/licenses.txt", notices.join("\n\n----\n\n"));
