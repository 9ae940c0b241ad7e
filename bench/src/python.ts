// The Python measures run in an environment of the benchmark's own, so that only it has the peers.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const VENV = join(ROOT, ".tools/bench-python");
export const PYTHON = join(VENV, "bin/python");

/** Otherwise LiteLLM downloads its price list as it is imported. */
const OFFLINE = { LITELLM_OFFLINE_MODE: "true", LITELLM_LOCAL_MODEL_COST_MAP: "true" };

/** Installs this checkout's package and the peers. Needs `python3`, 3.11 or later, on the PATH. */
export function installPython(): void {
  if (!existsSync(VENV)) execFileSync("python3", ["-m", "venv", VENV]);
  const wanted = ["-r", "bench/python/requirements.txt", "./bindings/python[providers]"];
  python(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...wanted]);
}

/** What Python prints. */
export function python(args: string[], input = ""): string {
  const env = { ...process.env, ...OFFLINE, PYTHONPATH: "" };
  return execFileSync(PYTHON, args, { cwd: ROOT, env, input, encoding: "utf8" });
}

/** Runs a script of bench/python, which reads and prints JSON. Call `installPython` first. */
export function runScript<Result>(name: string, input: unknown): Result {
  return JSON.parse(python([`bench/python/${name}.py`], JSON.stringify(input)));
}
