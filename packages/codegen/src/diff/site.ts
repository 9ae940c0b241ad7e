import type { Definition } from "../model/model.js";
import type { Lineage } from "./lineage.js";
import { type Break, type Conditions, type RuleId, verdict } from "./rules.js";
import { quote } from "./wording.js";

export interface Change {
  rule: RuleId;
  /** Such as `shop/Order`: its name in NEW, if it is still there. */
  type: string;
  /** Inside a value of that type, such as `lines[].sku`; empty for the type itself. */
  path: string;
  breaks: Break[];
  /** Starts with the path. */
  message: string;
}

/** The place in a type that is being compared, and the way to report a change there. */
export class Site {
  constructor(
    readonly lineage: Lineage,
    private readonly changes: Change[],
    private readonly type: string,
    private readonly path = "",
    private readonly visited = new Map<Definition, Set<Definition>>(),
  ) {}

  field(name: string): Site {
    if (!/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name)) return this.inside(`[${quote(name)}]`);
    return this.inside(this.path === "" ? name : `.${name}`);
  }

  inside(step: string): Site {
    // Each field of a type starts afresh, so that two with the same edit are both reported.
    const visited = this.path === "" ? new Map() : this.visited;
    return new Site(this.lineage, this.changes, this.type, this.path + step, visited);
  }

  /** False for a pair that has been here before, which is what ends a recursion. */
  isFirstVisit(before: Definition, after: Definition): boolean {
    const partners = this.visited.get(before) ?? new Set();
    if (partners.has(after)) return false;
    this.visited.set(before, partners.add(after));
    return true;
  }

  report<Id extends RuleId>(rule: Id, detail: string, ...[holds]: Conditions<Id>): void {
    const { type, path } = this;
    const message = path === "" ? detail : `${path}: ${detail}`;
    this.changes.push({ rule, type, path, breaks: verdict(rule, holds), message });
  }
}
