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

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ENTRY_POINTS,
  // The hash in each name is what lets browsers cache the files for ever.
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  // Importing a .later.css file gives its address, for a screen that fetches its own styles.
  loader: { ".svg": "copy", ".png": "copy", ".later.css": "file" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["es2022", "safari16"],
  minify: true,
  metafile: true,
  plugins: [wholeFirstScreen, tournamentsLater],
});
const outputs = Object.keys(metafile.outputs);

/** A source file's text, with the hashed name in place of each such as "app.js". */
function withHashedNames(file) {
  const hashed = (text, name) =>
    text.replace(`"${name.split("-")[0]}${extname(name)}"`, `"${name}"`);
  return outputs.map((output) => basename(output)).reduce(hashed, readFileSync(file, "utf8"));
}

/** Has the browser fetch the code that the first screen shares with the others, without waiting. */
function preloads() {
  const { imports } = metafile.outputs[outputs.find((output) => output.startsWith("dist/app-"))];
  return imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `  <link rel="modulepreload" href="${basename(path)}">\n  `)
    .join("");
}

const page = withHashedNames("src/index.html").replace("</head>", `${preloads()}</head>`);
writeFileSync("dist/index.html", page);
// These two keep their names, since a browser knows an installed app and its worker by them.
writeFileSync("dist/app.webmanifest", withHashedNames("src/app.webmanifest"));
copyFileSync("src/worker.js", "dist/worker.js");

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))]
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
