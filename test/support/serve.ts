import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { environment } from "./shell.js";

/** Runs a script until the test ends. Resolves once each of `urls` answers. */
export async function serve(script: string, urls: string[], cwd: string, env = {}) {
  // In a process group of its own, so that the servers that it starts end with it.
  const child = spawn("bash", ["-ec", `exec 2>&1\n${script}`], {
    cwd,
    env: { ...environment, ...env },
    detached: true,
  });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  onTestFinished(() => void (child.exitCode === null && process.kill(-child.pid, "SIGKILL")));

  for (const url of urls) {
    while (!(await fetch(url).catch(() => false))) {
      if (child.exitCode !== null) throw new Error(`${script}\nended:\n${output}`);
      await setTimeout(100);
    }
  }
}
