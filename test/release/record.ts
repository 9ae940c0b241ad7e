// Records what a release does, in fixtures/. See README.md.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { root, writeFiles } from "../support/generated-project.js";
import { shell, succeed } from "../support/shell.js";
import { fixtures, runCommands } from "./fixtures.js";

const STORED_TYPES = [
  "chat/Message",
  "chat/Context",
  "chat/Model",
  "log/LogEntry",
  "output/LLMOutput",
];

const checkout = resolve(process.argv[2]);
const work = join(checkout, "recording");
const PATH = [join(work, "bin"), join(root, "node_modules/.bin"), process.env.PATH].join(delimiter);
const run = (script) => succeed(script, work, { PATH });
const readJson = (path) => JSON.parse(readFileSync(join(checkout, path), "utf8"));

rmSync(work, { recursive: true, force: true });
cpSync(fixtures, work, { recursive: true });
mkdirSync(join(work, "bin"));
symlinkSync(join(checkout, "dist/cli/bin.js"), join(work, "bin/turnwire"));
symlinkSync(join(checkout, "packages/codegen/dist/bin.js"), join(work, "bin/turnwire-codegen"));
run("chmod +x bin/*; rm -rf stored program/generated; mkdir stored");

run("turnwire-codegen generate --schemas program/schemas --out program/generated");
run("rm -r program/generated/json-schema; tsx program/main.ts > results.jsonl");

for (const type of STORED_TYPES) {
  const name = type.split("/")[1];
  const examples = examplesOf(type).map((example) =>
    JSON.stringify({ ...example, my_key: { a_b: 1 } }),
  );
  writeFiles(work, { "examples.jsonl": examples.join("\n") });
  for (const spelling of ["camel", "snake"]) {
    run(
      `turnwire convert --to ${spelling} --type ${type} examples.jsonl > stored/${name}.${spelling}.jsonl`,
    );
  }
}
run(`turnwire compact inputs/events.jsonl > stored/StreamDelta.camel.jsonl
  turnwire convert --to snake stored/StreamDelta.camel.jsonl > stored/StreamDelta.snake.jsonl`);

writeFiles(fixtures, {
  "commands.json": runCommands((script) => shell(script, work, { PATH })),
  "exports.json": `{\n${Object.entries(await listExports())
    .map(([path, names]) => `"${path}": ${JSON.stringify(names)}`)
    .join(",\n")}\n}\n`,
});
for (const path of ["results.jsonl", "stored", "program/generated"]) {
  cpSync(join(work, path), join(fixtures, path), { recursive: true });
}

buildSync({
  stdin: {
    contents: `export { createAssembler } from "./dist/core.js";
      export { ContextSchema, MessageSchema } from "./dist/validators/chat.js";`,
    resolveDir: checkout,
  },
  banner: { js: "// Turnwire 0.1.0, frozen. See ../README.md." },
  outfile: join(fixtures, "reader.js"),
  packages: "external",
  format: "esm",
  bundle: true,
  minify: true,
  lineLimit: 500,
});

/** A type's examples or, for a union, those of its members, each with its tag. */
function examplesOf(type) {
  const { examples, oneOf = [], properties = {} } = readJson(`schemas/${type}.schema.json`);
  const members = oneOf.map(({ $ref }) => join(type, "..", $ref.replace(".schema.json", "")));
  if (members.length > 0) return members.flatMap(examplesOf);
  const tags = Object.entries(properties).map(([key, property]) => [key, property.const]);
  return examples.map((example) => ({ ...Object.fromEntries(tags), ...example }));
}

/** The values and the types of each import path. */
async function listExports() {
  const found = {};
  for (const file of readdirSync(join(checkout, "dist"), { recursive: true }).sort()) {
    const [, path] = /^(?!declarations)(.*)\.d\.ts$/.exec(file) ?? [];
    if (!path) continue;
    const values = Object.keys(await import(join(checkout, "dist", `${path}.js`)));
    const names = declaredNames(join(checkout, "dist", file));
    found[`turnwire/${path}`] = {
      values,
      types: names.filter((name) => !values.includes(name)).sort(),
    };
  }
  return found;
}

function declaredNames(file) {
  const text = readFileSync(file, "utf8");
  const matches = (pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  return [
    ...matches(/^export (?:type|interface) (\w+)/gm),
    ...matches(/^export (?:type )?\{([^}]*)\}/gm).flatMap(
      (list) => list.match(/\w+(?=\s*(,|$))/g) ?? [],
    ),
    ...matches(/^export (?:type )?\* from "(.*)\.js"/gm).flatMap((path) =>
      declaredNames(join(file, "..", `${path}.d.ts`)),
    ),
  ];
}
