import type { Family, NamedType } from "../../model/model.js";
import { isRecursive, referencedTypes, resolve } from "../../model/query.js";
import { SchemaError } from "../../read/schema-error.js";
import { banner, type Emitter } from "../emitter.js";
import { runtimeSource } from "../runtime-source.js";
import { adapter, declaration } from "./declaration.js";
import { Imports } from "./imports.js";
import { adapterName, className, moduleName } from "./names.js";
import { UntranslatablePattern } from "./pattern.js";
import { bracket, layOut, literal } from "./syntax.js";

/** A package of pydantic models, one module per family. Its imports are relative: any name fits. */
export const emitPython: Emitter = ({ families }) => {
  const header = `# ${banner("the schemas")}\n`;
  const modules = families.map((family) => `\`${moduleName(family)}\``).join(", ");
  return [
    { path: "__init__.py", text: `${header}"""Pydantic models, by family: ${modules}."""\n` },
    { path: "_runtime.py", text: header + runtimeSource("python/_runtime.py") },
    { path: "py.typed", text: "" },
    ...families.map((family) => ({ path: `${moduleName(family)}.py`, text: moduleText(family) })),
  ];
};

function moduleText(family: Family): string {
  const imports = new Imports(family);
  const types = inOrderOfUse(family);
  const declarations = types.map((type) => declare(type, imports));
  const rebuilds = types
    .filter((type) => type.definition.kind === "object" && isRecursive(type))
    .map((type) => `${className(type)}.model_rebuild()`);
  const unions = family.types.flatMap((type) => {
    const shape = resolve(type.definition);
    return shape.kind === "union" ? [{ type, shape }] : [];
  });
  const adapters = unions.map(({ type, shape }) => adapter(type, shape, imports));
  const exported = [
    ...family.types.map(className),
    ...unions.map(({ type }) => adapterName(type)),
  ].sort();
  const head = [
    `# ${banner(`the ${family.name} schemas`)}\n"""The types of the \`${family.name}\` family."""`,
    "from __future__ import annotations",
    imports.toString(),
    layOut("", "__all__ = ", bracket("[", exported.map(literal), "]")),
  ];
  const sections = [
    head.filter(Boolean).join("\n\n"),
    ...declarations,
    rebuilds.join("\n"),
    adapters.join("\n"),
  ];
  return `${sections.filter(Boolean).join("\n\n\n")}\n`;
}

function declare(type: NamedType, imports: Imports): string {
  try {
    return declaration(type, imports);
  } catch (error) {
    throw error instanceof UntranslatablePattern ? new SchemaError(type, error.message) : error;
  }
}

/** Each type after those that it names, as far as recursion allows. */
function inOrderOfUse(family: Family): NamedType[] {
  const seen = new Set<NamedType>();
  const visit = (type: NamedType): NamedType[] => {
    if (type.family !== family || seen.has(type)) return [];
    seen.add(type);
    return [...referencedTypes(type.definition).flatMap(visit), type];
  };
  return family.types.flatMap(visit);
}
