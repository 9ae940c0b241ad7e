import type { Messages } from "../messages.js";
import type { Table } from "../table.js";
import { measureCommands } from "./commands.js";
import { measureGenerate } from "./generate.js";
import { measureImport } from "./import.js";
import { measureMcp } from "./mcp.js";
import { measureIs, measureParse } from "./parse.js";
import { measurePythonImport } from "./python-import.js";
import { measurePythonModels } from "./python-models.js";
import { measurePythonStream } from "./python-stream.js";
import { measurePythonTranslate } from "./python-translate.js";
import { measureRoundTrip } from "./round-trip.js";
import { measureScaling } from "./scaling.js";
import { measureSize } from "./size.js";
import { measureStream } from "./stream.js";
import { measureTranslate } from "./translate.js";
import { measureValidate } from "./validate.js";

export const MEASURES = new Map<string, (messages: Messages) => Table[]>([
  ["parse", measureParse],
  ["is", measureIs],
  ["size", measureSize],
  ["import", measureImport],
  ["stream", measureStream],
  ["round-trip", measureRoundTrip],
  ["translate", measureTranslate],
  ["validate", measureValidate],
  ["commands", measureCommands],
  ["scaling", measureScaling],
  ["generate", measureGenerate],
  ["mcp", measureMcp],
  ["python-models", measurePythonModels],
  ["python-stream", measurePythonStream],
  ["python-translate", measurePythonTranslate],
  ["python-import", measurePythonImport],
]);
