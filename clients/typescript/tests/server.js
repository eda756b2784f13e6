import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";

const BINARY =
  process.env.PICAFIJA_BINARY ?? join(import.meta.dirname, "../../../target/debug/picafija");

/** The real binary, on a port and a database of its own. */
export class Server {
  binary = BINARY;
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
    this.#process = spawn(resolve(this.binary), flags, {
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

  /** Stops the server as an operator would. */
  async shutDown() {
    if (this.#process.kill("SIGTERM")) await once(this.#process, "exit");
  }

  /** Copies the running server's database. */
  backUp() {
    execFileSync(resolve(this.binary), ["backup", "copy.db"], { cwd: this.folder });
  }

  /** Stops the server, and serves the copy on the same port. */
  async restore() {
    await this.kill();
    this.flags = [...this.flags, "--database=copy.db"];
    await this.start();
  }

  /** Pauses the server. The signal is sent before its threads have stopped, so this waits for them. */
  async freeze() {
    this.#process.kill("SIGSTOP");
    while (!hasStopped(this.#process.pid)) await setImmediate();
  }

  thaw() {
    this.#process.kill("SIGCONT");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** Whether every thread of a process has stopped. With no /proc to ask, it is taken on trust. */
function hasStopped(pid) {
  if (process.platform !== "linux") return true;
  const threads = `/proc/${pid}/task`;
  const isStopped = (id) => /^State:\tT/m.test(readFileSync(`${threads}/${id}/status`, "utf8"));
  try {
    return readdirSync(threads).every(isStopped);
  } catch (error) {
    // A thread has just ended.
    if (["ENOENT", "ESRCH"].includes(error.code) && existsSync(threads)) return false;
    throw error;
  }
}
