import type { Model, NamedType } from "../model/model.js";
import { typeId } from "../model/query.js";
import { compareDeprecation } from "./compare-fields.js";
import { compareShapes } from "./compare-shapes.js";
import { isFile, Lineage } from "./lineage.js";
import { type Change, Site } from "./site.js";

/** Every change from one model to the other, by type. Each is reported where it was made. */
export function compareModels(before: Model, after: Model): Change[] {
  const changes: Change[] = [];
  const lineage = new Lineage(before, after);
  const siteOf = (type: NamedType): Site => new Site(lineage, changes, typeId(type));

  const compared = new Set<NamedType>();
  const compareSuccessors = (): void => {
    // Comparing one pair may link more, which this same loop then reaches.
    for (const [old, type] of lineage.successors) {
      if (compared.has(old)) continue;
      compared.add(old);
      const site = siteOf(type);
      if (typeId(old) !== typeId(type)) site.report("type-renamed", `was named ${typeId(old)}`);
      compareDeprecation(site, old, type);
      compareShapes(site, old.definition, type.definition);
    }
  };
  compareSuccessors();
  lineage.linkLookalikes();
  compareSuccessors();

  for (const type of lineage.removed) {
    const backward = isFile(type) && !lineage.replaced.has(type);
    siteOf(type).report("type-removed", "the type is removed", { backward });
  }
  for (const type of lineage.added) siteOf(type).report("type-added", "the type is added");
  return changes.sort((a, b) => Number(a.type > b.type) - Number(a.type < b.type));
}
