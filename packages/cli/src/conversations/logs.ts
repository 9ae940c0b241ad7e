import type { Loss } from "@turnwire/core";
import { findBranch, type SentMessage, sentMessages } from "@turnwire/core/internal";
import { type Path, ValidationError } from "@turnwire/validators";
import { MessageSchema } from "@turnwire/validators/chat";
import { asObject } from "@turnwire/validators/internal";
import { Option } from "commander";
import { DataError } from "../errors.js";
import { type AnyProblem, type FileProblem, recordProblem, withPath } from "../problem.js";
import type { Input } from "../read/input.js";
import type { Terminal } from "../write/terminal.js";
import { tally } from "../write/text.js";
import type { LogSource } from "./sources.js";

export interface LogOptions {
  readonly asRecorded?: boolean | undefined;
}

export function asRecordedOption(): Option {
  const description =
    "of a log, take the messages as recorded: no compactions and no context edits";
  return new Option("--as-recorded", description);
}

/** Runs core's log functions on a file's log, and gives their errors and warnings a line. */
export class LogReader {
  constructor(
    private readonly input: Input,
    private readonly log: LogSource,
    private readonly terminal: Terminal,
  ) {}

  /** The branch that the log ends in, and the entries on other branches. */
  async branch(): Promise<ReturnType<typeof findBranch>> {
    const branch = this.#locatingErrors(() => findBranch(this.log.entries));
    await this.#warn(branch.losses);
    return branch;
  }

  /** The chat messages on that branch as they were recorded. Notes what that leaves out. */
  async recordedMessages(): Promise<SentMessage[]> {
    const { entries } = this.log;
    const { current, others } = await this.branch();
    const skipped = [
      ...entries.filter(({ type }) => type === "session").map(({ type }) => type),
      ...others.map(() => "on other branches"),
    ];
    const messages: SentMessage[] = [];
    for (const { entry, index } of current) {
      const message = entry.type === "message" ? entry.message : undefined;
      const kind = message ? `${message.role} message` : entry.type;
      if (MessageSchema.is(message)) messages.push({ message, index });
      else skipped.push(kind);
    }
    if (skipped.length > 0) {
      this.#note(`skipped ${skipped.length} of ${entries.length} entries: ${tally(skipped)}`);
    }
    return messages;
  }

  /** The messages of `logToContext`. Notes how many it left out or replaced, and why. */
  async messagesAsSent(): Promise<SentMessage[]> {
    const { value, losses } = this.#locatingErrors(() => sentMessages(this.log.entries));
    await this.#warn(losses.filter(({ code }) => code === "warning"));
    const reasons = losses.filter(({ code }) => code !== "warning").map(({ reason }) => reason);
    if (reasons.length > 0) this.#note(`not sent as recorded: ${tally(reasons)}`);
    return value;
  }

  /** The message as the file has it. An edited message or a summary has no such form. */
  asWritten({ message, index }: SentMessage): unknown {
    const entry = this.log.entries[index];
    const isUnchanged = entry?.type === "message" && entry.message === message;
    return isUnchanged ? asObject(this.log.records[index]?.value).message : undefined;
  }

  #note(text: string): void {
    this.terminal.note(`${this.input.name}: ${text}`);
  }

  #warn(losses: Loss[]): Promise<void> {
    return this.terminal.warn(
      losses.flatMap(({ path, reason }) => this.#locate(recordProblem("warning", reason), path)),
    );
  }

  #locatingErrors<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      throw new DataError(error.issues.flatMap((issue) => this.#locate(issue, issue.path)));
    }
  }

  #locate(problem: AnyProblem, [index, ...inEntry]: Path): FileProblem[] {
    const record = this.log.records[Number(index)] ?? { line: 1 };
    return this.input.locate(record, [withPath(problem, inEntry)]);
  }
}
