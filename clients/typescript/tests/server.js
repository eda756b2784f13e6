import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY =
  process.env.PICAFIJA_BINARY ?? join(import.meta.dirname, "../../../target/debug/picafija");

/** The real binary, on a port and a database of its own. */
export class Server {
  port = 0;
  flags = [];
  folder = mkdtempSync(join(tmpdir(), "picafija-"));
  #process;

  get url() {
    return `http://game.test:${this.port}/`;
  }

  get loopback() {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start() {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--log-level", "error", ...this.flags];
    this.#process = spawn(resolve(BINARY), flags, {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [greeting] = await once(createInterface(this.#process.stdout), "line");
    this.port = Number(/:(\d+)/.exec(greeting)[1]);
    this.consoleUrl = /console is at ([^\s;]+)/.exec(greeting)?.[1];
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Copies the running server's database. */
  backUp() {
    execFileSync(resolve(BINARY), ["backup", "copy.db"], { cwd: this.folder });
  }

  /** Stops the server, and serves the copy on the same port. */
  async restore() {
    await this.kill();
    this.flags = [...this.flags, "--database=copy.db"];
    await this.start();
  }

  signal(name) {
    this.#process.kill(name);
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
