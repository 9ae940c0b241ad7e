import { posix } from "node:path";
import { printable } from "../printable.js";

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
    super(printable(`${file}#${pointer}: ${reason}`));
    this.file = file;
    this.pointer = pointer;
  }
}

/** All the faults that one pass over the schemas found, one to a line. */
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

/** Visits every item even after a fault, so that one run reports all that it can. */
export function checkEach<Item>(items: Iterable<Item>, check: (item: Item) => void): void {
  const errors: SchemaError[] = [];
  for (const item of items) {
    try {
      check(item);
    } catch (error) {
      if (error instanceof SchemaError) errors.push(error);
      else if (error instanceof SchemaErrors) for (const each of error.errors) errors.push(each);
      else throw error;
    }
  }
  if (errors.length > 0) throw new SchemaErrors(errors);
}
