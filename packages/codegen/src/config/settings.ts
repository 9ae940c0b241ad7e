import schema from "../../config.schema.json" with { type: "json" };
import type { ReadOptions } from "../read/options.js";
import { report } from "../report.js";

/** The values of the flags, or of the config file. `config.schema.json` describes each. */
export interface Settings extends Omit<ReadOptions, "onWarning">, Partial<Omit<Output, "lang">> {
  schemas?: string;
  outputs?: Output[];
  lang?: string[];
  verbose?: boolean;
  against?: string;
  failOn?: string[];
  json?: boolean;
}

export interface Output {
  lang: string;
  out?: string;
  typesOnly?: boolean;
  jsonSchema?: boolean;
}

/** The flags, of which `--config` alone is no setting. */
export interface Flags extends Settings {
  config?: string;
}

export type SettingName = keyof typeof schema.properties;

/** The settings that change what the schemas mean. */
export const READ_SETTINGS: SettingName[] = [
  "family",
  "root",
  "sourceCase",
  "dialect",
  "int64",
  "only",
  "defaults",
  "openEnums",
  "looseOneOf",
  "strict",
];

export const DEFAULT_SCHEMAS = schema.properties.schemas.default;
export const DEFAULT_OUT = schema.properties.out.default;
export const DEFAULT_LANG = schema.properties.lang.default;

/** The settings, with warnings printed to standard error. */
export function readOptions(settings: Settings): ReadOptions {
  return { ...settings, onWarning: ({ message }) => report(`warning: ${message}`) };
}

/** `a,b` as a list. */
export function splitNames(list: string): string[] {
  return list.split(",").map((name) => name.trim());
}
