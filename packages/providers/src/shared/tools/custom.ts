// OpenAI's custom tools take free text. Like pi-ai, Turnwire stores it as `{ "input": text }`.
import type { JsonObject } from "../json.js";
import type { Call } from "../prepared-parts.js";
import type { DeclaredTool } from "../write/tools.js";

export function customToolSchema(): JsonObject {
  return { type: "object", properties: { input: { type: "string" } }, required: ["input"] };
}

/** The names of the custom tools, if a request has any. */
export type CustomTools = Set<string> | undefined;

export function customToolNames(tools: readonly DeclaredTool[]): CustomTools {
  const custom = tools.filter(({ kind }) => kind === "custom");
  return custom.length > 0 ? new Set(custom.map(({ name }) => name)) : undefined;
}

/** The free text of a call, if its arguments are that and no more. */
export function freeTextOf({ arguments: { input, ...others } }: Call): string | undefined {
  return typeof input === "string" && Object.keys(others).length === 0 ? input : undefined;
}

/** Writes free text that arrives in pieces as the JSON text of its arguments. */
export class FreeText {
  #opening = '{"input":"';

  /** The JSON text that a piece adds. */
  add(piece: string): string {
    const json = this.#opening + JSON.stringify(piece).slice(1, -1);
    this.#opening = "";
    return json;
  }

  close(): string {
    return `${this.add("")}"}`;
  }
}
