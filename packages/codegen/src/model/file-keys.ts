import type { Definition } from "./model.js";
import type { Content } from "./operation.js";
import { alternatives } from "./subschemas.js";

/** The keys of a multipart body that hold files. */
export function fileKeys({ encoding, shape }: Content): string[] {
  if (encoding !== "multipart") return [];
  const isFile = (value: Definition): boolean =>
    alternatives([value]).some((each) =>
      each.kind === "array" ? alternatives([each.items]).some(isBinary) : isBinary(each),
    );
  const fields = alternatives([shape]).flatMap((each) =>
    each.kind === "object" ? each.fields : [],
  );
  return [...new Set(fields.filter((field) => isFile(field.shape)).map(({ name }) => name))];
}

function isBinary(shape: Definition): boolean {
  return shape.kind === "string" && shape.format === "binary";
}
