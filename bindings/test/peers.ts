import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { root, writeFiles } from "#support/generated-project";
import { emitGo } from "../../packages/codegen/src/emit/go/emit-go.js";
import { packageName } from "../../packages/codegen/src/emit/package-name.js";
import { emitPython } from "../../packages/codegen/src/emit/python/emit-python.js";
import { className, moduleName } from "../../packages/codegen/src/emit/python/names.js";
import type { Model, NamedType } from "../../packages/codegen/src/model/model.js";
import { allTypes, typeId } from "../../packages/codegen/src/model/query.js";

/** A value to send, and the type to read it as. */
export interface Job {
  type: NamedType;
  input?: unknown;
  /** JSON text to send instead, with all its digits. */
  text?: string;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-bindings-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function run(cwd: string, [command, ...args]: string[], input = "") {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: {
      ...process.env,
      PYTHONPATH: [cwd, process.env.PYTHONPATH].join(delimiter),
      PYTHONWARNINGS: "error",
    },
  });
  // mypy, pytest and go test explain a failure on standard output.
  if (status !== 0) throw new Error(`${command}: ${stderr || stdout || error}`);
  return stdout;
}

const byPath = (files) => Object.fromEntries(files.map(({ path, text }) => [path, text]));

/** Writes a model's Python package, and returns its peer. */
export async function generatePython(folder: string, name: string, model: Model) {
  writeFiles(join(folder, name), byPath(await emitPython(model)));
  return pythonPeer(folder, name);
}

/** Writes a model's Python package and its Go module, both called `name`, and returns their peers. */
export async function generatePeers(folder: string, name: string, model: Model) {
  const goFolder = join(folder, "go", name);
  writeFiles(goFolder, { ...byPath(await emitGo(model)), "go.mod": `module ${name}\n\ngo 1.24\n` });
  run(goFolder, ["go", "vet", "./..."]);
  return { python: await generatePython(folder, name, model), go: goPeer(goFolder, name, model) };
}

/** Runs mypy and pyright, each of which fails on any error. pyright sees the runtime once, elsewhere. */
export function checkTypes(folder: string, ...paths: string[]) {
  const extraPaths = [join(root, "bindings/python")];
  writeFiles(folder, {
    "pyrightconfig.json": { extraPaths, exclude: ["**/_runtime"], pythonVersion: "3.11" },
  });
  run(folder, ["mypy", "--strict", ...paths]);
  run(folder, ["pyright", "--warnings", ...paths]);
}

function ask(cwd: string, command: string[], jobs: Job[], name: (type: NamedType) => string) {
  const lines = jobs.map(
    ({ type, input, text }) => `${name(type)} ${text ?? JSON.stringify(input)}\n`,
  );
  return parseJsonLines(run(cwd, command, lines.join("")));
}

/** Answers `{ aliased, plain, text }` or `{ errors }`, from a package that is installed or in `folder`. */
export const pythonPeer = (folder: string, packageName: string) => (jobs: Job[]) =>
  ask(
    folder,
    ["python", join(root, "bindings/test/echo.py")],
    jobs,
    (type) => `${packageName}.${moduleName(type.family)} ${className(type)}`,
  );

/** Answers `{ written }` or `{ error }`, from the packages of the Go module in `folder`. */
export function goPeer(folder: string, module: string, model: Model) {
  const imports = model.families.map((family) => `"${module}/${packageName(family)}"`);
  const entries = allTypes(model).map(
    (type) => `"${typeId(type)}": (*${packageName(type.family)}.${type.name})(nil),`,
  );
  writeFiles(folder, {
    "echo/main.go": `package main
      import ("bufio"; "bytes"; "encoding/json"; "os"; "reflect"; ${imports.join("; ")})

      var types = map[string]any{\n${entries.join("\n")}\n}

      func echo(pointer any, text []byte) ([]byte, error) {
        value := reflect.New(reflect.TypeOf(pointer).Elem())
        if err := json.Unmarshal(text, value.Interface()); err != nil { return nil, err }
        return json.Marshal(value.Elem().Interface())
      }

      func main() {
        lines, out := bufio.NewScanner(os.Stdin), json.NewEncoder(os.Stdout)
        lines.Buffer(nil, 1<<30)
        for lines.Scan() {
          name, text, _ := bytes.Cut(lines.Bytes(), []byte(" "))
          if written, err := echo(types[string(name)], text); err != nil {
            out.Encode(map[string]string{"error": err.Error()})
          } else {
            out.Encode(map[string]json.RawMessage{"written": written})
          }
        }
      }`,
  });
  // Without optimizing and debug data, thousands of types build several times faster.
  run(folder, [
    "go",
    "build",
    `-gcflags=${module}/...=-N -l -dwarf=false`,
    "-ldflags=-w",
    "-o",
    "echo/echo",
    "./echo",
  ]);
  return (jobs: Job[]) => ask(folder, [join(folder, "echo/echo")], jobs, typeId);
}
