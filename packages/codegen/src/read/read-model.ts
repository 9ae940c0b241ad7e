import type { Model } from "../model/model.js";
import { holdsFields } from "../model/query.js";
import { checkFamiliesReferOneWay } from "./check-families.js";
import { checkSamples } from "./check-samples.js";
import { DEFINITION_KEYWORDS } from "./keywords.js";
import { checkTitle, nameTypes } from "./name-types.js";
import { referTo } from "./read-shape.js";
import { Registry } from "./registry.js";
import { checkEach } from "./schema-error.js";
import type { SchemaNode } from "./schema-node.js";
import { settleChoices } from "./settle-choices.js";
import type { SchemaSources } from "./sources.js";

/** Turns schema files into the model. Throws `SchemaErrors` for anything that it cannot model. */
export function readModel(sources: SchemaSources): Model {
  const registry = new Registry(sources);
  checkEach([...sources.files.keys()].sort(), (file) => {
    const root = registry.documents.root(file);
    if (root) registerFile(registry, root);
  });
  // Reading one definition may register more, which this same loop then reaches.
  checkEach(registry.entries.values(), ({ type, node, read }) => {
    registry.documents.chain(node);
    type.definition = read();
  });
  settleChoices(registry);
  checkEach(registry.opaques, ([definition, node]) => {
    if (!holdsFields(definition)) return;
    node.fail(
      "an opaque value is never respelled or defaulted, so it holds no properties",
      "x-opaque",
    );
  });
  nameTypes([...registry.entries.values()]);
  checkSamples(registry);

  const families = [...registry.families.values()].filter((family) => !family.external);
  checkFamiliesReferOneWay(families);
  for (const family of families) family.types.sort(byName);
  return { families: families.sort(byName) };
}

function registerFile(registry: Registry, root: SchemaNode): void {
  checkTitle(root);
  const dialect = root.text("$schema");
  if (dialect && !/draft\/20(20-12|19-09)\/schema|draft-07\/schema/.test(dialect)) {
    root.fail("expected JSON Schema 2020-12", "$schema");
  }
  const definitions = DEFINITION_KEYWORDS.flatMap((keyword) => root.childMap(keyword));
  for (const node of [root, ...definitions.map(([, node]) => node)]) referTo(registry, node);
}

/** By code unit, since a locale's order would differ between machines. */
function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1;
}
