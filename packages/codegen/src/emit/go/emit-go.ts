import { banner, type Emitter } from "../emitter.js";
import { packageName } from "../package-name.js";
import { runtimeFiles } from "../runtime-files.js";

/** One package for each family. None imports another of them, so they work under any module path. */
export const emitGo: Emitter = async ({ families }) => {
  // Loaded late, because its names come from quicktype, which other languages need not load.
  const { familyDeclarations } = await import("./declarations.js");
  const runtime = runtimeFiles("go");
  return families.flatMap((family) => {
    const name = packageName(family);
    const header = `// ${banner(`the ${family.name} schemas`)}\n\n`;
    const summary = `// Package ${name} holds the types of the ${family.name} family.
//
// Reading checks JSON types, union tags and required keys, and never changes a value. It does not
// check enum values, bounds, formats or any other constraint.`;
    const types = [`${header}${summary}\npackage ${name}`, ...familyDeclarations(family)];
    return [
      { path: `${name}/types.go`, text: `${types.join("\n\n")}\n` },
      ...runtime.map(({ path, text }) => ({
        path: `${name}/${path}`,
        text: header + text.replace("package runtime", `package ${name}`),
      })),
    ];
  });
};
