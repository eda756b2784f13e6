import { execFile } from "node:child_process";
import { promisify } from "node:util";

export const run = promisify(execFile);

/** Runs a program that must exit by itself, and gives what it printed. */
export async function printed(program, server) {
  const { stdout } = await run(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: import.meta.dirname,
    env: { PICAFIJA_SERVER: server.loopback },
    timeout: 20_000,
  });
  return stdout;
}
