import type { Loss } from "@turnwire/core";
import { type Path, ValidationError } from "@turnwire/validators";
import { createIssue } from "@turnwire/validators/internal";

/** Turns a path into a body or a stream into a path into the whole recording. */
export type PathMapper = (path: Path) => Path;

/** Runs `read`, and maps the paths of the `ValidationError` that it may throw. */
export function mapErrorPaths<T>(toPath: PathMapper, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new ValidationError(
      error.issues.map((issue) => ({
        ...issue,
        ...createIssue(issue.code, toPath(issue.path), issue.detail ?? issue.message),
      })),
    );
  }
}

export function mapLossPaths(toPath: PathMapper, losses: readonly Loss[]): Loss[] {
  return losses.map((loss) => ({ ...loss, path: toPath(loss.path) }));
}
