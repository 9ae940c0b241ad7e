import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { describeValue, nearest } from "@turnwire/validators/internal";
import type { DefinedError } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import schema from "../../config.schema.json" with { type: "json" };
import { isJsonObject, mapEntries } from "../model/json.js";
import type { Json } from "../model/model.js";
import { parseFile } from "../read/parse-file.js";
import { inside, SchemaError } from "../read/schema-error.js";
import { decodeText, isUrl, NO_URL } from "../read/sources.js";
import { UsageError } from "../usage-error.js";
import { DEFAULT_OUT, DEFAULT_SCHEMAS, type Flags, type Settings, splitNames } from "./settings.js";

export const CONFIG_FILE = "turnwire.config.json";

export interface Config {
  file: string;
  /** Its paths start at the current folder, as those of flags do. */
  settings: Settings;
}

/** The file that `--config` names, or else the one in the current folder, if there is one. */
export function loadConfig({ config: named }: Flags): Config | undefined {
  const file = named ?? CONFIG_FILE;
  if (named === undefined && !existsSync(file)) return undefined;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`${file} is not a file`);
  }
  const value = withLists(parse(file));
  const ajv = new Ajv2020({ allErrors: true, verbose: true, strict: false, validateSchema: false });
  const validate = ajv.compile<Settings>(schema);
  if (!validate(value)) {
    const errors = validate.errors as DefinedError[];
    throw new UsageError(errors.map((error) => describeError(file, error).message).join("\n"));
  }
  if (value.outputs && value.lang) {
    throw configError(file, "/lang", 'each of "outputs" names its own language; remove "lang"');
  }
  if (isUrl(value.schemas ?? "")) throw configError(file, "/schemas", NO_URL);
  return { file, settings: withPathsFrom(dirname(file), value) };
}

export function configError(file: string, pointer: string, reason: string): UsageError {
  return new UsageError(new SchemaError({ file, pointer }, reason).message);
}

/** The path of the schemas. One from the config file must exist, and is blamed there if not. */
export function schemasPath(flags: Flags, config: Config | undefined): string | undefined {
  const path = config?.settings.schemas;
  if (flags.schemas === undefined && config && path !== undefined && !existsSync(path)) {
    throw configError(config.file, "/schemas", `${path} does not exist`);
  }
  return flags.schemas ?? path;
}

function parse(file: string): Json {
  try {
    return parseFile(file, decodeText(readFileSync(file), file)).value;
  } catch (error) {
    throw error instanceof SchemaError ? new UsageError(error.message) : error;
  }
}

/** A list may be written as its flag is, with commas between the names. */
function withLists(config: Json): unknown {
  if (!isJsonObject(config)) return config;
  const lists = Object.entries(schema.properties).flatMap(([name, property]) =>
    "type" in property && Array.isArray(property.type) ? name : [],
  );
  return mapEntries(config, (name, value) => [
    name,
    typeof value === "string" && lists.includes(name) ? splitNames(value) : value,
  ]);
}

function withPathsFrom(folder: string, settings: Settings): Settings {
  const locate = (path: string): string => (isAbsolute(path) ? path : join(folder, path));
  const { schemas = DEFAULT_SCHEMAS, out = DEFAULT_OUT } = settings;
  const outputs = settings.outputs?.map((each) => ({ ...each, out: locate(each.out ?? out) }));
  return { ...settings, schemas: locate(schemas), out: locate(out), ...(outputs && { outputs }) };
}

function describeError(file: string, error: DefinedError): SchemaError {
  const place = { file, pointer: error.instancePath };
  if (error.keyword === "additionalProperties") {
    const key = error.params.additionalProperty;
    const names = Object.keys(error.parentSchema?.properties).filter((name) => name !== "$schema");
    const likely = nearest(key, names);
    const advice = likely === undefined ? "" : `; did you mean "${likely}"?`;
    return new SchemaError(inside(place, key), `there is no such setting${advice}`);
  }
  if (error.keyword === "required") return new SchemaError(place, `${error.message}`);
  const expected =
    error.keyword === "enum"
      ? `must be one of ${error.params.allowedValues.join(", ")}`
      : error.message;
  return new SchemaError(place, `${expected}, got ${describeValue(error.data)}`);
}
