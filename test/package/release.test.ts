import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { root } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import manifest from "../../package.json" with { type: "json" };

const read = (path) => readFileSync(join(root, path), "utf8");

test.each(readdirSync(join(root, "packages")))("packages/%s has the root's version", (name) => {
  expect(JSON.parse(read(`packages/${name}/package.json`)).version).toBe(manifest.version);
});

test.each([
  "turnwire --version",
  "turnwire-codegen --version",
  `python -c 'from importlib.metadata import version; print(version("turnwire"))'`,
])("%s prints that version", (command) => {
  expect(userFolder().run(command).output).toBe(`${manifest.version}\n`);
});

test("the wheel has the repository's licence", () => {
  expect(read("bindings/python/LICENSE")).toBe(read("LICENSE"));
});

test.each(["tarball", "codegenTarball"])("publint finds nothing in the %s", (name) => {
  const { status, output } = userFolder().run(`publint run --strict "${inject(name)}"`);
  expect(status, output).toBe(0);
});

test("code from the installed generator runs on the installed packages, in each language", () => {
  const { status, output } = userFolder().run(`cd examples/own-schemas
    turnwire-codegen generate --schemas schemas --out generated
    tsx main.ts
    turnwire-codegen generate --schemas schemas --lang python --out models
    python -c 'from models.support import Ticket; Ticket.model_json_schema()'
    turnwire-codegen generate --schemas schemas --lang go --out go
    go -C go mod init example
    go -C go vet ./...`);
  expect(status, output).toBe(0);
});
