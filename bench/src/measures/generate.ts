import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Cost, runNode, runPython, withFolder } from "../child.js";
import { installPython } from "../python.js";
import { comparison, figure, type Table } from "../table.js";
import { mediansInTurn } from "../timing.js";

const CODEGEN = join(import.meta.dirname, "../../../scripts/codegen.js");
const PEERS = join(import.meta.dirname, "../peers");
const OUTPUT_COLUMNS = ["Peak memory", "Files", "Output"];

const corpus = process.env.TURNWIRE_CORPUS;

/** Writes its output into the folder that it is given. */
type Generator = (out: string) => Cost;

export function generate(schemas: string, out: string, ...flags: string[]): Cost {
  return runNode([
    CODEGEN,
    "generate",
    "--schemas",
    schemas,
    "--out",
    out,
    "--family",
    "api",
    ...flags,
  ]);
}

export function measureGenerate(): Table[] {
  return [
    ...(corpus ? measureOpenApi(join(corpus, "schemas/openai/schema.json")) : []),
    measureGrowth("operations", withOperations),
    measureGrowth("linked types", linkedTypes),
  ];
}

function measureOpenApi(document: string): Table[] {
  installPython();
  const own =
    (...flags: string[]): Generator =>
    (out) =>
      generate(document, out, "--source-case", "snake", ...flags);
  const peer =
    (script: string): Generator =>
    (out) =>
      runNode([join(PEERS, script), document, out]);
  const pydantic = ["--input-file-type", "openapi", "--output-model-type", "pydantic_v2.BaseModel"];
  const scopes = ["--openapi-scopes", "schemas", "paths", "parameters"];
  return [
    compare("TypeScript from OpenAI's OpenAPI document", {
      "Turnwire: types, validators, mappers, client, JSON Schemas": own(),
      "hey-api: types, zod, client": peer("hey-api.js"),
      "Turnwire, `--types-only`": own("--types-only"),
      "json-schema-to-typescript: the components' types": peer("json-schema-to-typescript.js"),
    }),
    compare("Python from OpenAI's OpenAPI document", {
      Turnwire: own("--lang", "python"),
      "datamodel-code-generator": (out) =>
        runPython("datamodel_code_generator", [
          ...pydantic,
          ...scopes,
          "--input",
          document,
          "--output",
          join(out, "models.py"),
        ]),
    }),
  ];
}

function compare(title: string, generators: Record<string, Generator>): Table {
  const outputs = new Map<string | undefined, string[]>();
  const samplers = Object.entries(generators).map(([name, generator]) => [
    name,
    () => {
      const { seconds, output } = measure(generator);
      outputs.set(name, output);
      return seconds;
    },
  ]);
  const { columns, rows } = comparison(title, "s", mediansInTurn(Object.fromEntries(samplers), 3));
  return {
    title,
    columns: [...columns, ...OUTPUT_COLUMNS],
    rows: rows.map((row) => [...row, ...(outputs.get(row[0]) ?? [])]),
  };
}

function measureGrowth(unit: string, documentOf: (count: number) => object): Table {
  const rows = [200, 2000].map((count) =>
    withFolder((folder) => {
      const document = join(folder, "document.json");
      writeFileSync(document, JSON.stringify(documentOf(count)));
      const { seconds, output } = measure((out) => generate(document, out));
      return [figure(count), `${figure(seconds)} s`, ...output];
    }),
  );
  return {
    title: `Generating ten times the ${unit}, start-up included`,
    columns: ["Count", "Time", ...OUTPUT_COLUMNS],
    rows,
  };
}

/** `output` has a cell for each of `OUTPUT_COLUMNS`. */
function measure(generator: Generator): { seconds: number; output: string[] } {
  return withFolder((out) => {
    const { seconds, megabytes } = generator(out);
    const files = readdirSync(out, { recursive: true, encoding: "utf8" })
      .map((path) => statSync(join(out, path)))
      .filter((entry) => entry.isFile());
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    return {
      seconds,
      output: [`${figure(megabytes)} MB`, figure(files.length), `${figure(bytes / 1e6)} MB`],
    };
  });
}

/** Each operation has parameters, a body and a reply of its own, and all share one error. */
function withOperations(count: number): object {
  const json = (schema: object): object => ({
    description: "",
    content: { "application/json": { schema } },
  });
  const record = (key: string): object => ({
    type: "object",
    properties: { [key]: { type: "string" }, itemCount: { type: "integer", default: 0 } },
  });
  const paths = Array.from({ length: count }, (_, index) => {
    const post = {
      parameters: [
        { name: "id", in: "path", required: true, schema: { type: "string" } },
        { name: `filter${index}`, in: "query", schema: { type: "boolean" } },
      ],
      requestBody: json(record(`sentKey${index}`)),
      responses: {
        200: json(record(`repliedKey${index}`)),
        404: json({ $ref: "#/components/schemas/Fault" }),
      },
    };
    return [`/things${index}/{id}`, { post }];
  });
  return {
    openapi: "3.1.0",
    info: { title: "Things", version: "1" },
    paths: Object.fromEntries(paths),
    components: { schemas: { Fault: record("detail") } },
  };
}

/** Each type refers to three others, so that every type reaches all of them. */
function linkedTypes(count: number): object {
  const link = (index: number): object => ({ $ref: `#/$defs/Type${index % count}` });
  const types = Array.from({ length: count }, (_, index) => [
    `Type${index}`,
    {
      type: "object",
      properties: {
        itemCount: { type: "integer", default: 0 },
        nextOne: link(index + 1),
        farOne: link(index * 7 + 3),
        someMore: { type: "array", items: link(index * 13 + 5) },
      },
    },
  ]);
  return { $defs: Object.fromEntries(types) };
}
