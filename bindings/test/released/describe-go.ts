import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Each exported type, field and constant of the packages in a folder, with its type. */
export function describeGo(folder: string): string[] {
  return ["chat", "log", "output"].flatMap((family) => {
    let struct = "";
    const lines = readFileSync(join(folder, family, "types.go"), "utf8").split("\n");
    return lines.flatMap((line) => {
      struct = line.match(/^type (\w+) struct/)?.[1] ?? (line === "}" ? "" : struct);
      const [, declaration] = line.match(/^(?:type |\t)([A-Z][^`{]*)/) ?? [];
      const owner = struct && line.startsWith("\t") ? `${struct}.` : "";
      return declaration ? `${family}.${owner}${declaration.trim().replace(/ +/g, " ")}` : [];
    });
  });
}
