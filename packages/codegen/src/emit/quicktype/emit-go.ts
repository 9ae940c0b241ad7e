import { banner, type Emitter } from "../emitter.js";
import { runtimeSource } from "../runtime-source.js";
import { packageName } from "./package-name.js";

/** One package for each family. None imports another, so they work under any module path. */
export const emitGo: Emitter = async ({ families }) => {
  const { renderGo } = await import("./go-renderer.js");
  return families.flatMap((family) => {
    const name = packageName(family);
    const header = `// ${banner(`the ${family.name} schemas`)}\n\n`;
    const types = renderGo(family);
    const summary = `// Package ${name} holds the types of the ${family.name} family.`;
    return [
      { path: `${name}/types.go`, text: `${header}${summary}\npackage ${name}\n\n${types}` },
      {
        path: `${name}/json.go`,
        text: header + runtimeSource("go/json.go").replace("package runtime", `package ${name}`),
      },
    ];
  });
};
