// The tools that a provider runs or defines are declared in the options' `providerData`.
import type { Path } from "@turnwire/validators";
import { asObject, describeValue, isRecord } from "@turnwire/validators/internal";
import { asList, isEmpty, type JsonObject } from "../json.js";
import type { FormatData } from "../provider-data.js";
import type { Target } from "../write/filter.js";
import { readWebSearch, writeWebSearch } from "./web-search.js";

/** A tool that was declared for another format or provider than the target. */
export interface ForeignTool {
  format: string;
  tool: JsonObject;
  path: Path;
}

export function hasServerTools(kept: FormatData): boolean {
  return [kept.tools, kept.mcp_servers, asObject(kept.toolConfig).tools].some(
    (list) => asList(list).length > 0,
  );
}

/** What people call a tool, in any format. */
export function toolLabel(tool: unknown): string {
  const keys = asObject(tool);
  const { name, server_label, mcp_server_name, type, systemTool } = keys;
  return String(
    name ??
      server_label ??
      mcp_server_name ??
      type ??
      asObject(systemTool).name ??
      Object.keys(keys)[0],
  );
}

/** Each tool of a list. One item of Gemini's may hold several. */
export function listTools(format: string, list: unknown, path: Path): ForeignTool[] {
  return asList(list).flatMap((item, index) => {
    const tool = asObject(item);
    if (format !== "gemini") return tool.cachePoint ? [] : { format, tool, path: [...path, index] };
    return Object.keys(tool).map((key) => ({
      format,
      tool: { [key]: tool[key] },
      path: [...path, index, key],
    }));
  });
}

/** Adds to `kept` the tools that the target has too, and reports the others. `maySearch` is false where it must not. */
export function carryTools(
  tools: ForeignTool[],
  kept: FormatData,
  maySearch: boolean,
  target: Target,
): void {
  let hasSearch = !maySearch;
  const all = [...asList(kept.tools)];
  for (const foreign of tools) {
    const { format, tool, path } = foreign;
    const search = readWebSearch(format, tool);
    const written = isPortable(foreign, target)
      ? { tools: [tool] }
      : search && !hasSearch && writeWebSearch(search, target.format.name, target);
    if (!written) {
      const why = search
        ? "the target has no web search that fits this request"
        : "only its own provider has it";
      target.report(
        "dropped_content",
        path,
        `the tool ${describeValue(toolLabel(tool))} is left out: ${why}`,
      );
      kept["~lostTools"] = true;
      continue;
    }
    all.push(...asList(written.tools));
    Object.assign(kept, written, written.tools && { tools: all });
    if (!search) continue;
    hasSearch = true;
    kept["~addedSearch"] = true;
    const unsent = {
      ...search.others,
      user_location: target.format.name === "gemini" ? search.location : undefined,
    };
    for (const [key, value] of Object.entries(unsent)) {
      if (value != null && value !== "medium")
        target.report(
          "dropped_setting",
          [...path, key],
          "the target's web search has no such setting",
        );
    }
  }
}

/** Whether it holds no id or key, and the model has it at any host of the format. */
function isPortable({ format, tool }: ForeignTool, target: Target): boolean {
  if (format !== target.format.name) return false;
  if (format === "gemini")
    return Object.values(tool).every((keys) => isRecord(keys) && isEmpty(keys));
  return (
    /^(bash|computer|memory|text_editor)_\d/.test(String(tool.type)) &&
    target.model.includes("claude")
  );
}

/** The written tools, with the server-side ones from the options where they stood, or else last. */
export function withServerTools(
  written: JsonObject[][],
  serverTools: unknown,
  settings: FormatData,
): unknown[] {
  if (!serverTools) return written.flat();
  const positions = asList(settings["~toolPositions"]);
  const all: unknown[][] = [];
  let next = 0;
  for (const [index, tool] of asList(serverTools).entries()) {
    const position = positions[index];
    while (next < written.length && (typeof position !== "number" || all.length < position)) {
      all.push(written[next++] ?? []);
    }
    all.push([tool]);
  }
  return [...all, ...written.slice(next)].flat();
}
