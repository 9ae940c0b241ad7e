/** The call is at fault, not the schemas. The command exits with status 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
