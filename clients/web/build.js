// Builds dist/, which is committed and embedded in the server.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { app: "src/main.tsx", style: "src/styles/index.css", icon: "src/icon.svg" },
  // The hash in each name is what lets browsers cache the files for ever.
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: ["es2022", "safari16"],
  minify: true,
  metafile: true,
});

let page = readFileSync("src/index.html", "utf8");
for (const output of Object.keys(metafile.outputs)) {
  const name = basename(output);
  page = page.replace(`"${name.split("-")[0]}${extname(name)}"`, `"${name}"`);
}
writeFileSync("dist/index.html", page);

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
