import type { LogEntry } from "@turnwire/types/log";
import { ValidationError } from "@turnwire/validators";
import { createIssue, describeValue } from "@turnwire/validators/internal";
import { createLoss, type Loss } from "../loss.js";

/** An entry other than the header, and its position in the log. */
export interface BranchEntry {
  readonly entry: Exclude<LogEntry, { type: "session" }>;
  readonly index: number;
}

export interface Branch {
  /** The log's last entry and its ancestors, oldest first. */
  readonly current: BranchEntry[];
  /** The entries on other branches. */
  readonly others: BranchEntry[];
  /** Holds a warning if the branch starts at an entry whose parent is missing. */
  readonly losses: Loss[];
}

/** Finds the branch that a log ends in. Throws `ValidationError` if its parents form a cycle. */
export function findBranch(log: readonly LogEntry[]): Branch {
  const all = log.flatMap((entry, index) => (entry.type === "session" ? [] : [{ entry, index }]));
  // Version 1 has no ids, and so no branches.
  if (all.every(({ entry }) => entry.id === undefined)) {
    return { current: all, others: [], losses: [] };
  }

  const byId = new Map(all.map((item) => [item.entry.id, item]));
  const current = new Set<BranchEntry>();
  const losses: Loss[] = [];
  for (let item = all.at(-1); item; ) {
    current.add(item);
    const { parentId } = item.entry;
    if (!parentId) break;
    const parent = byId.get(parentId);
    if (!parent) {
      const reason = `the parent ${describeValue(parentId)} is not in the log, so the branch starts here`;
      losses.push(createLoss("warning", [item.index], reason));
    } else if (current.has(parent)) {
      const detail = `the entry ${describeValue(parentId)} is its own ancestor`;
      throw new ValidationError([createIssue("invalid_value", [item.index, "parentId"], detail)]);
    }
    item = parent;
  }
  const others = all.filter((item) => !current.has(item));
  return { current: [...current].reverse(), others, losses };
}
