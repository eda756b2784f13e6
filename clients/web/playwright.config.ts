import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The headless shell is the same engine with no windows to draw, and is twice as quick.
const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
const chromium = onPath(names);

function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

const inChromium = {
  launchOptions: {
    executablePath: chromium,
    // Unlike localhost, game.test is not a secure context: it is as limited as a LAN address.
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  },
};

// The system's own Firefox, through WebDriver BiDi. Playwright 1.66 needs a command that 153 lacks.
const inFirefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: onPath(["firefox-esr", "firefox"]),
    firefoxUserPrefs: { "network.dns.forceResolve": "127.0.0.1" },
  },
};

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
  },
  projects: [
    { name: "firefox", use: inFirefox, grep: /@firefox/ },
    { name: "spanish", use: { ...inChromium, locale: "es-CO" }, grep: /@spanish/ },
    { name: "english", use: inChromium, grepInvert: /@only-grpc-web/ },
    // A proxy refuses each WebSocket, so the page falls back.
    { name: "grpc-web", use: { ...inChromium, upgrades: "refuse" }, grep: /@(only-)?grpc-web/ },
  ],
});
