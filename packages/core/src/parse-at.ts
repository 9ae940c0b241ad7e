import { type Path, type Schema, ValidationError } from "@turnwire/validators";
import { createIssue } from "@turnwire/validators/internal";

/** Parses a part of a larger input. The paths of its issues start with `path`. */
export function parseAt<T>(schema: Pick<Schema<T>, "safeParse">, value: unknown, path: Path): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new ValidationError(
    result.issues.map((issue) => ({
      ...issue,
      ...createIssue(issue.code, [...path, ...issue.path], issue.detail),
    })),
  );
}
