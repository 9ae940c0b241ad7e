import type { Field, Scalar } from "../../model/model.js";
import { jsonTypes, nullMeansAbsent } from "../../model/query.js";

/** What `keyOf` in `json.go` reads. */
export function structTag(field: Field): string {
  const nullable = jsonTypes(field.shape).includes("null") && !nullMeansAbsent(field);
  const tag = [
    `json:${goLiteral(field.presence === "required" ? field.name : `${field.name},omitzero`)}`,
    ...(field.snakeName === field.name ? [] : [`snake:${goLiteral(field.snakeName)}`]),
    ...(nullable ? ['nullable:"true"'] : []),
  ].join(" ");
  return tag.includes("`") ? goLiteral(tag) : `\`${tag}\``;
}

/** JSON's syntax is Go's, except that Go allows no byte order mark inside a file. */
export function goLiteral(value: Scalar): string {
  if (typeof value === "number") return `float64(${value})`;
  return JSON.stringify(value).replaceAll("\ufeff", "\\ufeff");
}
