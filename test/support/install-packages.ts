import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import adapters from "../../packages/adapters/package.json" with { type: "json" };
import core from "../../packages/core/package.json" with { type: "json" };
import providers from "../../packages/providers/package.json" with { type: "json" };
import { root, writeFiles } from "./generated-project.js";
import { succeed } from "./shell.js";

/** Packs both packages and installs them in a new project, once for all the tests that need it. */
export default function installPackages({ provide }) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "turnwire-installed-")));
  const [turnwire, codegen] = [root, join(root, "packages/codegen")].map((folder) => {
    const printed = succeed(`npm pack --silent --pack-destination "${project}"`, folder);
    return join(project, printed.trim());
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
        zod: core.devDependencies.zod,
      },
    },
  });
  succeed("npm install --prefer-offline --no-audit --no-fund", project);
  provide("project", project);
  provide("tarball", turnwire);
  return () => rmSync(project, { recursive: true, force: true });
}
