import { relative, resolve, sep } from "node:path";
import type { Node } from "typescript/ast";
import { isExportDeclaration, isTypeReferenceNode } from "typescript/ast/is";
import { API, type Checker, SymbolFlags, type Symbol as TsSymbol } from "typescript/sync";
import { behaviour, facades } from "../build/entries.js";
import { declarationText, jsDocOf, signatureNodes } from "./declaration-text.js";

export interface PublicName {
  /** The file and name of the declaration, which several entry points may share. */
  id: string;
  name: string;
  kind: "function" | "class" | "type";
  /** The JSDoc, as Markdown. */
  doc: string;
  /** The source without bodies, with every overload. */
  declaration: string;
  /** The ids of the hand-written types that a function's or class's signatures name. */
  uses: string[];
}

export interface EntryPoint {
  /** What follows `turnwire/` in an import. */
  path: string;
  hasExportStar: boolean;
  names: PublicName[];
}

/** The hand-written entry points. `runtime` is left out, since only generated code calls it. */
const SOURCES = Object.entries({ ...facades, ...behaviour })
  .filter(([path]) => !/^(types|runtime)\b/.test(path))
  .sort(([a], [b]) => a.localeCompare(b, "en"));
const HAND_WRITTEN = /^packages\/[^/]+\/src\/(?!generated\/)/;

/** Reads what each entry point exports, from the source. Runs in the repository's root. */
export function readPublicApi(): EntryPoint[] {
  const api = new API({ cwd: process.cwd() });
  try {
    const config = resolve("tsconfig.build.json");
    const project = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
    if (!project) throw new Error(`TypeScript could not open ${config}`);
    const { program, checker } = project;
    return SOURCES.map(([path, source]) => {
      const file = program.getSourceFile(resolve(source));
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) throw new Error(`${source} is not a module in tsconfig.build.json`);
      return {
        path,
        hasExportStar: file.statements.some((s) => isExportDeclaration(s) && !s.exportClause),
        names: checker.getExportsOfModule(module).map((symbol) => readName(symbol, checker)),
      };
    });
  } finally {
    api.close();
  }
}

function readName(exported: TsSymbol, checker: Checker): PublicName {
  const symbol = followAlias(exported, checker);
  const nodes = nodesOf(symbol);
  // An overloaded function's last declaration is its implementation, which callers do not see.
  const isOverloaded = (symbol.flags & SymbolFlags.Function) !== 0 && nodes.length > 1;
  const visible = isOverloaded ? nodes.slice(0, -1) : nodes;
  const kind = kindOf(symbol);
  const used = visible.flatMap(signatureNodes).flatMap((node) => namedTypes(node, checker));
  return {
    id: idOf(symbol),
    name: exported.name,
    kind,
    doc: [...new Set(visible.map(jsDocOf))].filter(Boolean).join("\n\n"),
    declaration: visible.map(declarationText).join("\n"),
    uses: [...new Set(used.map(idOf))].filter((id) => HAND_WRITTEN.test(id)),
  };
}

function kindOf({ flags }: TsSymbol): PublicName["kind"] {
  if (flags & SymbolFlags.Class) return "class";
  return flags & SymbolFlags.Value ? "function" : "type";
}

function namedTypes(node: Node, checker: Checker): TsSymbol[] {
  const named = isTypeReferenceNode(node) ? checker.getSymbolAtLocation(node.typeName) : undefined;
  const isDeclared = named && !(named.flags & SymbolFlags.TypeParameter);
  const found = isDeclared ? [followAlias(named, checker)] : [];
  node.forEachChild((child) => void found.push(...namedTypes(child, checker)));
  return found;
}

function followAlias(symbol: TsSymbol, checker: Checker): TsSymbol {
  return symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function nodesOf(symbol: TsSymbol): Node[] {
  return symbol.declarations.flatMap((handle) => handle.resolve() ?? []);
}

function idOf(symbol: TsSymbol): string {
  const file = symbol.declarations[0]?.resolve()?.getSourceFile().fileName ?? "";
  return `${relative(".", file).replaceAll(sep, "/")}#${symbol.name}`;
}
