import { memoize } from "../../model/graph.js";
import type { Family, NamedType } from "../../model/model.js";
import { dependenciesFirst, referencedTypes, typeId } from "../../model/query.js";
import { literal } from "./syntax.js";

/**
 * The type whose validator this one shares: the one that it is an alias of, or an earlier one that
 * differs only in names and documentation. Otherwise it is the type itself.
 */
export function originalOf(type: NamedType): NamedType {
  return originalsIn(type.family).get(type) ?? type;
}

const originalsIn = memoize((family: Family) => {
  const originals = new Map<NamedType, NamedType>();
  const bySignature = new Map<string, NamedType>();
  const idOf = (type: NamedType): string =>
    `${type.family.external} ${typeId(originals.get(type) ?? type)}`;
  const ordered = dependenciesFirst(family, family.types, (t) => referencedTypes(t.definition));
  for (const type of ordered.filter((each) => !aliasedBy(each))) {
    const signature = signatureOf(type, (each) => idOf(unaliased(each)));
    const original = bySignature.get(signature) ?? type;
    bySignature.set(signature, original);
    originals.set(type, original);
  }
  for (const type of ordered) originals.set(type, originals.get(unaliased(type)) ?? type);
  return originals;
});

function aliasedBy({ definition, family }: NamedType): NamedType | undefined {
  const isAlias = definition.kind === "ref" && definition.target.family === family;
  return isAlias ? definition.target : undefined;
}

function unaliased(type: NamedType): NamedType {
  const target = aliasedBy(type);
  return target ? unaliased(target) : type;
}

/** All that a validator is made from. A key that the model gains counts unless it is listed here. */
function signatureOf({ definition }: NamedType, idOf: (type: NamedType) => string): string {
  return JSON.stringify(definition, (key, value) => {
    switch (key) {
      case "title":
      case "description":
      case "deprecated":
      case "examples":
      case "documentedDefault":
      case "knownValues":
      case "parents":
        return undefined;
      case "target":
      case "type":
        return idOf(value);
      // These hold the user's JSON, whose keys may be any of the above.
      case "default":
      case "schema":
        return value === undefined ? undefined : literal(value);
      default:
        return value;
    }
  });
}
