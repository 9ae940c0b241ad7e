import { bundleSize } from "../size/bundle.js";
import { FORMAT_IMPORTS, FORMATS } from "../size/formats.js";
import { comparison, figure, type Table } from "../table.js";

// zod/mini ships no wording for its issues until a locale is set.
const WORDED = `import { config } from "zod/mini"; import en from "zod/v4/locales/en.js"; config(en());`;

export function measureSize(): Table[] {
  const size = (contents: string): number => bundleSize(contents, import.meta.dirname);
  return [
    comparison("A gzipped bundle that validates a message", "KB", {
      Turnwire: size(`export { MessageSchema } from "turnwire/validators/chat";`),
      "zod/mini, from snake_case": size(`${WORDED} export * from "../peers/zod-mini.js";`),
      "zod/mini, the same without error messages": size(`export * from "../peers/zod-mini.js";`),
      "zod, camelCase only": size(`export * from "../peers/zod.js";`),
      "Valibot, camelCase only, no defaults": size(
        `export { is } from "valibot"; export * from "../peers/valibot.js";`,
      ),
    }),
    {
      title: "A gzipped bundle of one format",
      columns: ["Format", ...FORMAT_IMPORTS.map(({ title }) => title)],
      rows: FORMATS.map((format) => [
        format,
        ...FORMAT_IMPORTS.map(
          ({ names }) =>
            `${figure(size(`export ${names} from "turnwire/providers/${format}";`))} KB`,
        ),
      ]),
    },
  ];
}
