import { spawn } from "node:child_process";

/** Serves an app, such as `app:app`, on a free loopback port. */
export function startUvicorn(app: string, cwd: string) {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--no-access-log"];
  const server = spawn("uvicorn", [app, ...flags], { cwd });
  let log = "";
  const address = new Promise<string>((resolve, reject) => {
    server.on("error", reject).on("exit", () => reject(new Error(log)));
    server.stderr.on("data", (chunk) => {
      log += chunk;
      const found = log.match(/(http:\/\/127\.0\.0\.1:\d+) /)?.[1];
      if (found) resolve(found);
    });
  });
  return { address, stop: () => void server.kill("SIGKILL") };
}
