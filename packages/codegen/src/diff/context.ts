import type { Definition, Spelling } from "../model/model.js";
import { quote } from "./describe.js";
import {
  type Break,
  type Conditions,
  type Direction,
  type RuleId,
  verdict,
  withAdvice,
} from "./rules.js";

export interface Change {
  rule: RuleId;
  /** Such as `shop/Order` or `POST /orders`: its name in NEW, if it is still there. */
  type: string;
  /** Inside a value of that type, such as `lines[].sku`; empty for the type itself. */
  path: string;
  breaks: Break[];
  /** Set where an operation carries the change to a deployed client, and it breaks that client. */
  breaksClient?: true;
  /** Starts with the path. */
  message: string;
}

/** Says which pairs of shapes are compared elsewhere, and so need no comparing here. */
export interface Matcher {
  isMatch(before: Definition, after: Definition): boolean;
  /** Like `isMatch`, for two shapes in the same place. It may record them as a new match. */
  matchInPlace(before: Definition, after: Definition): boolean;
}

/** The type or operation that is being compared. */
export interface Subject {
  id: string;
  /** How its schema spells its keys. */
  sourceCase: Spelling;
  /** Empty for a type that no operation uses, whose data may travel either way. */
  directions: Direction[];
  /** Whether its readers keep an enum value that they do not know. */
  openEnums: boolean;
}

/** The place in a subject that is being compared, and the way to report a change there. */
export class DiffContext {
  constructor(
    readonly matcher: Matcher,
    private readonly changes: Change[],
    readonly subject: Subject,
    readonly depth = 0,
    private readonly path = "",
    private readonly visited = new Map<Definition, Set<Definition>>(),
  ) {}

  /** A context for a comparison in both directions, whose changes go to another list. */
  fork(matcher: Matcher, changes: Change[]): DiffContext {
    return new DiffContext(matcher, changes, { ...this.subject, directions: [] }, this.depth + 1);
  }

  field(name: string): DiffContext {
    if (!/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name)) return this.inside(`[${quote(name)}]`);
    return this.inside(this.path === "" ? name : `.${name}`);
  }

  inside(step: string): DiffContext {
    const { matcher, changes, subject, depth, path } = this;
    // Each field of a type gets its own set, so that two with the same edit are both reported.
    const visited = path === "" && step !== "" ? new Map() : this.visited;
    return new DiffContext(matcher, changes, subject, depth + 1, path + step, visited);
  }

  /** False for a pair that was already compared, which ends the recursion of recursive types. */
  isFirstVisit(before: Definition, after: Definition): boolean {
    const partners = this.visited.get(before) ?? new Set();
    if (partners.has(after)) return false;
    this.visited.set(before, partners.add(after));
    return true;
  }

  report<Id extends RuleId>(rule: Id, detail: string, ...[holds]: Conditions<Id>): void {
    const {
      path,
      subject: { id: type, directions },
    } = this;
    const message = withAdvice(rule, path === "" ? detail : `${path}: ${detail}`);
    const breaks = verdict(rule, directions, holds);
    const breaksClient = directions.length > 0 && breaks.some((kind) => kind !== "source");
    this.changes.push({ rule, type, path, breaks, ...(breaksClient && { breaksClient }), message });
  }
}
