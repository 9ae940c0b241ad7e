import { spawnSync } from "node:child_process";

// The script runner's settings would otherwise reach the npm and pnpm that tests start.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|verify|frozen|_jsr|call))/.test(name),
);
export const environment = {
  ...Object.fromEntries(inherited),
  NO_COLOR: "1",
  npm_config_loglevel: "error",
  // Some examples commit, and CI has no git identity.
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** Runs a script under `bash -e`, with standard error mixed into its output. */
export function shell(script: string, cwd: string, env = {}) {
  const { status, stdout } = spawnSync("bash", ["-ec", `exec 2>&1\n${script}`], {
    cwd,
    env: { ...environment, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, output: stdout };
}

export function succeed(script: string, cwd: string, env = {}) {
  const { status, output } = shell(script, cwd, env);
  if (status !== 0) throw new Error(`${script}\nended with ${status}:\n${output}`);
  return output;
}
