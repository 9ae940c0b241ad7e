import type { Messages } from "../messages.js";
import { installPython, runScript } from "../python.js";
import { comparison, type Table } from "../table.js";

export function measurePythonModels({ snake, camel }: Messages): Table[] {
  installPython();
  const input = { snake_case: snake, camelCase: camel };
  const races = runScript<Record<string, Record<string, number>>>("models", input);
  return Object.entries(races).map(([title, medians]) => comparison(title, "ms", medians));
}
