import { isRecord } from "@turnwire/validators/internal";
import type { RequestFormat } from "../format.js";
import { Field, httpShape, startReading } from "../read/field.js";
import { History } from "../read/history.js";
import { refuse } from "../read/wrong-format.js";
import { rulesFor } from "../rules/makers.js";
import type { BuiltIn } from "./built-in.js";
import { kindOfTool } from "./kinds.js";
import { flatNames, qualifiedName } from "./names.js";

/** A tool as its client declared it. For a built-in tool, `type` is that of its call's item. */
export interface ClientTool {
  name: string;
  namespace?: string;
  type: "function" | "legacy" | "custom" | `${BuiltIn}_call`;
}

/**
 * The tools of a client's request, by the name of the function that the upstream is sent for each.
 * An upstream that takes namespaces names one in its call, which then needs no look-up.
 */
export function declaredTools(
  client: RequestFormat,
  request: unknown,
  upstream: RequestFormat,
): Map<string, ClientTool> {
  const body = new Field(httpShape(client, request), startReading(client));
  if (!isRecord(request)) refuse(client, body, "a request");
  const history = new History(client, {}, { gathersTools: true });
  client.readTools(body, history);
  const { tools } = history.finish();
  const names = flatNames(tools.map(qualifiedName), rulesFor(upstream, { model: "" }).toolNames);
  return new Map(
    tools.map((tool) => {
      const { name, namespace } = tool;
      const kind = kindOfTool(tool);
      const type =
        kind === "function" || kind === "legacy" || kind === "custom"
          ? kind
          : (`${kind}_call` as const);
      return [
        names.get(qualifiedName(tool)) ?? name,
        { name, ...(namespace && { namespace }), type },
      ];
    }),
  );
}
