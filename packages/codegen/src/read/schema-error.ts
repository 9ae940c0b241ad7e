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

  constructor({ file, pointer }: Place, cause: string) {
    super(`${file}#${pointer}: ${cause}`);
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
}

/** Visits every item even after a fault, so that one run reports all that it can. */
export function checkEach<Item>(items: Iterable<Item>, check: (item: Item) => void): void {
  const errors: SchemaError[] = [];
  for (const item of items) {
    try {
      check(item);
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      errors.push(error);
    }
  }
  if (errors.length > 0) throw new SchemaErrors(errors);
}
