// The limits and tables that Python's hand-written code shares with TypeScript's.
import { banner, type EmittedFile } from "../packages/codegen/src/emit/emitter.js";
import { ADDED_KEYS, TYPES_BY_TAG } from "../packages/core/src/migration/added-keys.js";
import * as priceRules from "../packages/core/src/models/price-rules.js";
import * as limits from "../packages/core/src/streams/limits.js";
import { STEPS } from "../packages/core/src/streams/order.js";
import { STREAM_ERROR_CODES } from "../packages/core/src/streams/stream-error.js";
import { THROWN_MESSAGES } from "../packages/core/src/streams/thrown.js";
import { MAX_DEPTH, MAX_ISSUES } from "../packages/validators/src/limits.js";

const TABLES = {
  MAX_DEPTH,
  MAX_ISSUES,
  ...limits,
  ...priceRules,
  STEPS,
  THROWN_MESSAGES,
  ADDED_KEYS,
  TYPES_BY_TAG,
};

export function emitPythonTables(): EmittedFile[] {
  const lines = [
    `# ${banner("packages/core")}`,
    "# fmt: off",
    "from typing import Final, Literal, TypeAlias",
    "",
    `StreamErrorCode: TypeAlias = Literal${literal(Object.keys(STREAM_ERROR_CODES))}`,
    ...Object.entries(TABLES).map(([name, value]) => `${name}: Final = ${literal(value)}`),
  ];
  return [{ path: "_tables.py", text: `${lines.join("\n")}\n` }];
}

/** The tables hold only strings and numbers, whose JSON is also Python. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 4);
}
