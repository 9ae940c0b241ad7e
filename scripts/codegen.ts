import { fileURLToPath } from "node:url";
import { main } from "../packages/codegen/src/program.js";
import { turnwireWorkspace } from "../packages/codegen/src/workspace.js";

await main(process.argv.slice(2), turnwireWorkspace(fileURLToPath(new URL("..", import.meta.url))));
