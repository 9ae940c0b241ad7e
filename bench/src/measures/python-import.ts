import { installPython, python } from "../python.js";
import { comparison, type Table } from "../table.js";
import { mediansInTurn } from "../timing.js";

const PROGRAMS = {
  "Turnwire's `providers`, with the engine started":
    "import turnwire.providers as p; p.detect_format({})",
  "Turnwire's `core`": "import turnwire.core",
  "Turnwire's `chat` models": "import turnwire.chat",
  anthropic: "import anthropic",
  litellm: "import litellm",
};

export function measurePythonImport(): Table[] {
  installPython();
  const samplers = Object.entries(PROGRAMS).map(([name, code]) => [name, () => coldRun(code)]);
  return [comparison("Python: cold import", "ms", mediansInTurn(Object.fromEntries(samplers), 7))];
}

function coldRun(code: string): number {
  const lines = ["from time import process_time as now", "start = now()", code];
  return Number(python(["-c", [...lines, "print((now() - start) * 1000)"].join("\n")]));
}
