import { describeValue, setOwn } from "@turnwire/validators/internal";
import type { ToolNames } from "../options.js";
import type { Call } from "../prepared-parts.js";
import type { Target } from "../write/filter.js";
import { isLegal, legalNames, type NameRule, type Names } from "../write/names.js";
import type { DeclaredTool } from "../write/tools.js";

interface Named {
  name: string;
  namespace?: string | undefined;
}

/** No provider takes this in a name, so a name with a namespace always gets a legal one. */
const SEPARATOR = "\n";

export function qualifiedName({ name, namespace }: Named): string {
  return namespace ? namespace + SEPARATOR + name : name;
}

/** The name to send for each qualified name that is not legal. A namespace becomes a prefix. */
export function flatNames(qualified: readonly string[], rule: NameRule): Names {
  return legalNames(qualified, rule, (name) => name.replace(/_{0,2}\n/, "__"));
}

/** Gives tools and calls the names that the target takes, in place. Returns each new name's original. */
export function renameTools(
  tools: DeclaredTool[],
  calls: Call[],
  { rules, repairs, report }: Target,
): ToolNames {
  const toolNames: ToolNames = {};
  const isFine = ({ name, namespace }: Named): boolean =>
    !namespace && isLegal(name, rules.toolNames);
  if (tools.every(isFine) && calls.every(isFine)) return toolNames;
  const keepsNamespaces =
    rules.takesNamespaces || tools.some((tool) => tool.namespace && tool.verbatim);
  const flattened = new Set(
    keepsNamespaces ? [] : tools.filter((tool) => tool.namespace).map(qualifiedName),
  );
  const keyOf = (each: Named): string =>
    flattened.has(qualifiedName(each)) ? qualifiedName(each) : each.name;
  // The declared names alone decide what they become, so that `declaredTools` finds the same.
  const declared = new Set(tools.map(keyOf));
  const names = new Map(flatNames(repairs ? [...declared] : [...flattened], rules.toolNames));
  const undeclared = repairs ? calls.map(keyOf).filter((key) => !declared.has(key)) : [];
  if (undeclared.length > 0) {
    const taken = [...declared].map((key) => names.get(key) ?? key);
    for (const [key, name] of flatNames([...taken, ...undeclared], rules.toolNames))
      names.set(key, name);
  }
  for (const each of names.size > 0 ? [...tools, ...calls] : []) {
    const key = keyOf(each);
    const sent = names.get(key);
    if (sent === undefined) continue;
    // The model will call the tool by the name that it was sent, so the caller must hear of it.
    if (!Object.hasOwn(toolNames, sent)) {
      const why = flattened.has(key) ? "is in a namespace" : "is not legal";
      report(
        "rewritten",
        [...each.path, "name"],
        `the tool name ${describeValue(each.name)} ${why}, so it is sent as "${sent}"`,
      );
      setOwn(toolNames, sent, each.name);
    }
    each.name = sent;
    if (flattened.has(key)) each.namespace = undefined;
  }
  if (!keepsNamespaces) for (const tool of tools) showNamespace(tool);
  return toolNames;
}

/** A namespace's description is said once, by its first tool. */
function showNamespace(tool: DeclaredTool): void {
  tool.description = [tool.namespaceDescription, tool.description].filter(Boolean).join("\n\n");
}
