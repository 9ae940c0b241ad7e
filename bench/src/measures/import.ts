import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { comparison, type Table } from "../table.js";
import { mediansInTurn } from "../timing.js";

export function measureImport(): Table[] {
  // As plain JavaScript, to be evaluated after the import without a further file to load.
  const source = readFileSync(join(import.meta.dirname, "../peers/valibot.ts"), "utf8");
  const schema = transformSync(source, { loader: "ts" }).code.replace(/^import .*|^export /gm, "");
  const medians = mediansInTurn(
    {
      "Turnwire, all of the chat family": () => coldImport("turnwire/validators/chat"),
      "Valibot, with Message built": () => coldImport("valibot", schema),
      "Valibot, imported only": () => coldImport("valibot"),
      "zod, imported only": () => coldImport("zod"),
    },
    31,
  );
  return [comparison("Cold import", "ms", medians)];
}

function coldImport(specifier: string, then = ""): number {
  const script = `const start = performance.now();
    const v = await import("${specifier}");
    ${then}
    const elapsed = performance.now() - start;
    console.log(String(elapsed));`;
  const args = ["--input-type=module", "--eval", script];
  return Number(execFileSync(process.execPath, args, { cwd: import.meta.dirname }));
}
