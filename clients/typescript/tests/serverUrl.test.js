import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseServerUrl, parseServerUrlOnPage } from "../dist/serverUrl.js";

test("a server's URL means what it does to every client", () => {
  const table = readFileSync(`${import.meta.dirname}/../../server-urls.txt`, "utf8");
  const rows = [...table.matchAll(/^(".*") +(\S+)$/gm)];
  assert.equal(rows.length, table.match(/^"/gm).length);
  for (const [row, quoted, meaning] of rows) {
    const parse = () => parseServerUrl(JSON.parse(quoted));
    if (meaning === "refused") assert.throws(parse, /URL must be/, row);
    else assert.equal(parse(), new URL(meaning).href, row);
  }
});

test("a URL with no scheme needs a port", () => {
  assert.throws(() => parseServerUrl("localhost"), /URL must be/);
});

test("a URL keeps its path, for a server behind a proxy", () => {
  assert.equal(parseServerUrl("https://example.test/game/"), "https://example.test/game/");
});

test("on a page, a URL may also be relative", () => {
  for (const relative of ["", "/", "/game", "../game", "game", "//example.test:8080"]) {
    assert.equal(parseServerUrlOnPage(relative), relative);
  }
  assert.equal(parseServerUrlOnPage(" localhost:50051\n"), "http://localhost:50051/");
  assert.throws(() => parseServerUrlOnPage("ftp://localhost"), /URL must be/);
});
