// A first look at the built command: a good file, a bad file, and a conversion.
import { spawnSync } from "node:child_process";

const root = new URL("..", import.meta.url);

function show(title: string, command: string, expectedStatus: number): void {
  console.log(`\n# ${title}\n$ turnwire ${command}`);
  const args = ["dist/cli/bin.js", ...command.split(" ")];
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  if (status === expectedStatus) return;
  console.error(`expected exit status ${expectedStatus}, got ${status}`);
  process.exit(1);
}

const good = "examples/conversation/conversation.jsonl";
const bad = "examples/conversation/faulty.jsonl";

show("A conversation as Python writes it: snake_case, with nulls", `validate ${good}`, 0);
show("A faulty one, on purpose: each fault has its line and path", `validate ${bad}`, 1);
show(
  "The good one as TypeScript reads it; tool arguments stay as they are",
  `convert --to camel ${good}`,
  0,
);
