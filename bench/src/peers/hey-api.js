// node hey-api.js OPENAPI OUT: types, zod schemas and a fetch client that validates with them.
import { createClient } from "@hey-api/openapi-ts";

const [input, output] = process.argv.slice(2);
await createClient({
  input,
  output,
  logs: { level: "silent", file: false },
  plugins: ["@hey-api/typescript", "zod", { name: "@hey-api/sdk", validator: true }],
});
