import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import adapters from "../../packages/adapters/package.json" with { type: "json" };
import core from "../../packages/core/package.json" with { type: "json" };
import providers from "../../packages/providers/package.json" with { type: "json" };
import { root, writeFiles } from "./generated-project.js";
import { succeed } from "./shell.js";

/**
 * Packs the tarballs and the wheel, and installs them in a new project. Every test project of one
 * run shares it. `TURNWIRE_PACK_TO` names a folder in which the packed files are kept.
 */
export default function installPackages({ provide }) {
  const isFirst = !process.env.TURNWIRE_INSTALLED;
  process.env.TURNWIRE_INSTALLED ??= install();
  const { project, ...files } = JSON.parse(process.env.TURNWIRE_INSTALLED);
  provide("project", project);
  for (const [name, path] of Object.entries(files)) provide(name, path);
  if (isFirst) return () => rm(project, { recursive: true, force: true });
}

function install() {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "turnwire-installed-")));
  const packed = process.env.TURNWIRE_PACK_TO ?? project;
  const [turnwire, codegen] = [root, join(root, "packages/codegen")].map((folder) => {
    const printed = succeed(`npm pack --silent --pack-destination "${packed}"`, folder);
    return join(packed, printed.trim());
  });
  writeFiles(project, {
    "package.json": {
      type: "module",
      dependencies: { turnwire: `file:${turnwire}`, "@turnwire/codegen": `file:${codegen}` },
      // What the examples in the docs import besides.
      devDependencies: {
        "@types/node": manifest.devDependencies["@types/node"],
        ai: adapters.devDependencies.ai,
        // The declarations of `ai` import these, and it does not list them.
        "@types/json-schema": "^7.0.15",
        openai: providers.devDependencies.openai,
        tsx: manifest.devDependencies.tsx,
        zod: core.devDependencies.zod,
      },
    },
  });
  succeed("npm install --prefer-offline --no-audit --no-fund", project);

  succeed(
    `uv build --quiet --wheel --no-create-gitignore --out-dir "${packed}" bindings/python`,
    root,
  );
  const wheel = join(packed, `turnwire-${manifest.version}-py3-none-any.whl`);
  succeed(`uv pip install --quiet --no-deps --target site-packages "${wheel}"`, project);
  process.env.PYTHONPATH = join(project, "site-packages");
  return JSON.stringify({ project, tarball: turnwire, codegenTarball: codegen, wheel });
}
