import type { Field } from "../../model/model.js";
import { acceptedKeys, keyIn, nullMeansAbsent, resolve } from "../../model/query.js";
import type { ModuleScope } from "./scope.js";
import { aliasCase } from "./spelling.js";
import { type Code, literal, namedArguments } from "./syntax.js";

interface KeySettings {
  /** For `Field(alias=...)`. */
  alias: string | undefined;
  keyMarks: Code[];
}

/** What a field must say about its key, beyond what the runtime makes of its attribute. */
export function keySettings(field: Field, attribute: string, scope: ModuleScope): KeySettings {
  const aliased = keyIn(aliasCase(scope.family), field);
  const accepted = acceptedKeys(field);
  // The runtime also reads a field that has no alias in camelCase.
  const implied = attribute.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const needsAlias = aliased !== attribute || !accepted.includes(implied);
  const known = [aliased, field.snakeName, attribute, ...(needsAlias ? [] : [implied])];
  const also = accepted.filter((key) => !known.includes(key));
  const shape = resolve(field.shape);
  const nullRule = nullRuleOf(field);
  const settings = namedArguments({
    plain: attribute === field.snakeName ? undefined : literal(field.snakeName),
    also: also.length > 0 ? scope.value(also) : undefined,
    null: nullRule && literal(nullRule),
    is_tag:
      scope.isTag(field) && shape.kind === "enum" && shape.values.length > 1 ? "True" : undefined,
  });
  const alias = needsAlias ? aliased : undefined;
  if (settings.length === 1 && (nullRule === "value" || nullRule === "refused")) {
    return { alias, keyMarks: [scope.helper(nullRule === "value" ? "Nullable" : "NotNull")] };
  }
  return { alias, keyMarks: settings.length > 0 ? [scope.call("Key", settings)] : [] };
}

/** What null means, where it does not mean an absent key. */
function nullRuleOf(field: Field): "default" | "refused" | "value" | undefined {
  if (field.default === null) return "default";
  if (field.presence === "required" || nullMeansAbsent(field)) return undefined;
  return field.refusesNull ? "refused" : "value";
}
