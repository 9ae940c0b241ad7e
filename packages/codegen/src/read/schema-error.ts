import { posix } from "node:path";
import { escapeControls } from "@turnwire/validators/internal";

export interface Place {
  /** Relative to the schemas folder. */
  file: string;
  pointer: string;
}

/** One fault in a schema: the file, the JSON pointer and the cause. */
export class SchemaError extends Error {
  override name = "SchemaError";
  readonly file: string;
  readonly pointer: string;

  constructor(
    { file, pointer }: Place,
    readonly reason: string,
  ) {
    super(escapeControls(`${file}#${pointer}: ${reason}`));
    this.file = file;
    this.pointer = pointer;
  }
}

/** All the faults that one run found, one to a line. */
export class SchemaErrors extends Error {
  override name = "SchemaErrors";

  constructor(readonly errors: SchemaError[]) {
    super([...new Set(errors.map((error) => error.message))].join("\n"));
  }

  /** The same faults, with the schemas folder put before each file. */
  under(folder: string): SchemaErrors {
    return new SchemaErrors(
      this.errors.map(
        ({ file, pointer, reason }) =>
          new SchemaError({ file: posix.join(folder, file), pointer }, reason),
      ),
    );
  }
}

/** Collects faults and warnings, so that one run reports all of them. */
export class Diagnostics {
  readonly errors: SchemaError[] = [];
  readonly warnings: SchemaError[] = [];

  error(place: Place, reason: string): void {
    this.errors.push(new SchemaError(place, reason));
  }

  warn(place: Place, reason: string): void {
    this.warnings.push(new SchemaError(place, reason));
  }

  add({ errors, warnings }: Diagnostics): void {
    for (const error of errors) this.errors.push(error);
    for (const warning of warnings) this.warnings.push(warning);
  }
}

/** The place of a value inside the one at `place`. */
export function inside({ file, pointer }: Place, ...path: (string | number)[]): Place {
  const steps = path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`);
  return { file, pointer: pointer + steps.join("") };
}

/** Runs a step whose recursion follows the schema, and turns a stack overflow into a fault there. */
export function withinStackLimit<Result>(place: Place, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new SchemaError(
      place,
      "this schema is too large or too deeply linked; split it into definitions",
    );
  }
}
