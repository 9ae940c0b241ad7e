import type { Family, NamedType } from "../../model/model.js";
import { banner, type Emitter } from "../emitter.js";
import { runtimeFiles } from "../runtime-files.js";
import { needsAdapter, typeAdapter, typeAlias } from "./alias.js";
import { checkDefinitions } from "./checks.js";
import { formatPatterns } from "./format-patterns.js";
import { modelClass } from "./model-class.js";
import { enumClass, isEnumClass } from "./named-values.js";
import { adapterName, className, moduleName } from "./names.js";
import { declarationOrder, incompleteClasses } from "./order.js";
import { ModuleScope } from "./scope.js";
import { bracket, layOut, literal } from "./syntax.js";

/** A package of pydantic models, one module per family. Its imports are relative: any name fits. */
export const emitPython: Emitter = ({ families }) => {
  const header = `# ${banner("the schemas")}\n`;
  const modules = families.map((family) => `\`${moduleName(family)}\``).join(", ");
  return [
    { path: "__init__.py", text: `${header}"""Pydantic models, by family: ${modules}."""\n` },
    { path: "py.typed", text: "" },
    ...runtimeFiles("python").map(({ path, text }) => ({ path, text: header + text })),
    { path: "_runtime/format_patterns.py", text: header + formatPatterns() },
    ...families.map((family) => ({ path: `${moduleName(family)}.py`, text: moduleText(family) })),
  ];
};

/** A schema may change an inherited key in ways that type checkers forbid, such as narrowing it. */
const ALLOW_OVERRIDES = [
  '# mypy: disable-error-code="assignment, misc"',
  "# pyright: reportIncompatibleVariableOverride=false, reportGeneralTypeIssues=false",
];
const ALLOW_EXTRAS = "# pyright: reportIncompatibleVariableOverride=false";

function moduleText(family: Family): string {
  const types = declarationOrder(family);
  const scope = new ModuleScope(family, types);
  const declarations = types.map((type) => declaration(type, scope));
  const definitions = checkDefinitions(scope);
  const incomplete = scope.defersBuilds ? [] : incompleteClasses(types);
  const rebuilds = incomplete.map((type) => `${className(type)}.model_rebuild()`);
  const unions = family.types.filter(needsAdapter);
  const adapters = unions.map((type) => typeAdapter(type, scope));
  const exported = [...family.types.map(className), ...unions.map(adapterName)].sort();
  const comments = [
    `# ${banner(`the ${family.name} schemas`)}`,
    ...(scope.overridesFields ? ALLOW_OVERRIDES : scope.typesExtras ? [ALLOW_EXTRAS] : []),
  ];
  const head = [
    [...comments, `"""The types of the \`${family.name}\` family."""`].join("\n"),
    "from __future__ import annotations",
    scope.imports.toString(),
    layOut("", "__all__ = ", bracket("[", exported.map(literal), "]")),
  ];
  const sections = [
    head.filter(Boolean).join("\n\n"),
    definitions,
    ...declarations,
    rebuilds.join("\n"),
    adapters.join("\n"),
  ];
  return `${sections.filter(Boolean).join("\n\n\n")}\n`;
}

function declaration(type: NamedType, scope: ModuleScope): string {
  const { definition } = type;
  if (definition.kind === "object") return modelClass(type, definition, scope);
  if (isEnumClass(type)) return enumClass(type, className(type), scope);
  return typeAlias(type, definition, scope);
}
