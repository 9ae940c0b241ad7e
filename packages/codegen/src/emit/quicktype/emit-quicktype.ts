import type { TargetLanguage } from "quicktype-core";
import type { Family } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { UsageError } from "../../usage-error.js";
import { banner, type EmittedFile, type Emitter } from "../emitter.js";
import { packageName } from "../package-name.js";
import { inputSchema } from "./input-schema.js";

const EXTENSIONS: Record<string, string> = { "C++": "hpp", Haskell: "hs" };

/** The languages whose output is compiled and run in Turnwire's tests. */
const TESTED = ["rust", "rs", "rustlang", "java"];

export function untestedNote(lang: string): string | undefined {
  return TESTED.includes(lang)
    ? undefined
    : `${lang} is quicktype's output as it comes, and is untested`;
}

/** Any of quicktype's languages, as quicktype writes it, in one folder for each family. */
export async function quicktypeEmitter(name: string): Promise<Emitter> {
  const { defaultTargetLanguages } = await import("quicktype-core");
  const lang = defaultTargetLanguages.find(({ names }) => names.some((each) => each === name));
  if (!lang) {
    const known = defaultTargetLanguages
      .map(({ names }) => names[0])
      .sort()
      .join(", ");
    throw new UsageError(`unknown language ${JSON.stringify(name)}; expected one of ${known}`);
  }
  return async ({ families }) => {
    const files: EmittedFile[] = [];
    // One at a time: quicktype keeps its naming state in a global.
    for (const family of families) files.push(...(await render(family, lang)));
    return files;
  };
}

async function render(family: Family, lang: TargetLanguage): Promise<EmittedFile[]> {
  const { InputData, JSONSchemaInput, quicktypeMultiFile } = await import("quicktype-core");
  const { withOwnRenderer } = await import("./renderers.js");
  const source = new JSONSchemaInput(undefined);
  const schema = JSON.stringify(inputSchema(family));
  await source.addSource({ name: "", uris: ["#/definitions/"], schema });
  const inputData = new InputData();
  inputData.addInput(source);
  const header = banner(`the ${family.name} schemas`);
  const extension = EXTENSIONS[lang.displayName] ?? lang.extension;
  const files = await quicktypeMultiFile({
    lang: withOwnRenderer(lang, family),
    inputData,
    combineClasses: false,
    inferMaps: false,
    outputFilename: `${pascalCase(family.name)}.${extension}`,
    // Rust's usual comment would document the first item.
    leadingComments: [
      lang.displayName === "Rust"
        ? { customLines: [header], lineStart: "// " }
        : { lines: [header] },
    ],
    rendererOptions: rendererOptions(family)[lang.displayName] ?? {},
  }).catch((error: Error) => {
    throw new UsageError(
      `quicktype cannot write ${family.name} in ${lang.displayName}: ${error.message}`,
    );
  });
  return [...files].map(([path, { lines }]) => {
    const text = lines.join("\n");
    // Java's and Swift's files do not start with the header, and without it a stale one would stay.
    const isMarked = text.slice(0, 300).includes(header) || lang.displayName === "JSON Schema";
    return {
      path: `${packageName(family)}/${path}`,
      text: isMarked ? text : `// ${header}\n\n${text}`,
    };
  });
}

/** By language: what lets two families live in one program, and be used from outside it. */
function rendererOptions(family: Family): Record<string, Record<string, string>> {
  const name = packageName(family);
  return {
    // A bare `Output` would be hidden by a property of that name, and `log` is a function in C++.
    "C#": { namespace: `${pascalCase(family.name)}Types` },
    "C++": { namespace: `${name}_types` },
    Java: { package: name },
    Kotlin: { package: name },
    Rust: { visibility: "public" },
    Scala3: { package: name },
    Swift: { "access-level": "public" },
  };
}
