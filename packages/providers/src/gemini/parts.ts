import type { CallBlock, ProseBlock } from "../shared/read/blocks.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";
import { NO_SIGNATURE } from "./no-signature.js";
import { PartialArguments } from "./partial-arguments.js";

/**
 * Reads the parts of a model's turn, and keeps each thought signature with the part that had it.
 */
export class PartReader {
  readonly #reply: Reply;
  readonly #joinText: boolean;
  #prose: ProseBlock | undefined;
  #call: { block: CallBlock; partial: PartialArguments } | undefined;

  /** In a stream, neighbouring parts are pieces of one text, so they are joined. */
  constructor(reply: Reply, { joinText }: { joinText: boolean }) {
    this.#reply = reply;
    this.#joinText = joinText;
  }

  read(part: Field): void {
    const signature = part.get("thoughtSignature").string("");
    const call = part.get("functionCall");
    const isLost = part.loseOtherKeys(["text", "thought", "thoughtSignature", "functionCall"]);
    if (call.present) this.#readCall(call, signature);
    // The signature of a part that was lost is no use on any other.
    else if (isLost && !part.get("text").present) this.end();
    else this.#readText(part, signature);
  }

  /** Ends the block that is open. */
  end(): void {
    this.#prose?.end();
    this.#call?.block.end(this.#call.partial.finish());
    this.#prose = this.#call = undefined;
  }

  #readText(part: Field, signature: string): void {
    const text = part.get("text").string("");
    if (!text && !signature) return;
    const kind = part.get("thought").filled ? "thinking" : "text";
    const open = this.#prose;
    const overwrites = signature && open?.signature && open.signature !== signature;
    if (!this.#joinText || open?.kind !== kind || overwrites) this.end();
    this.#prose ??= this.#reply.prose(kind);
    this.#prose.append(text).signature ||= signature;
  }

  /** A call comes whole, or as its name and then parts with `partialArgs`, while `willContinue`. */
  #readCall(call: Field, signature: string): void {
    const name = call.get("name").string("");
    if (name) {
      this.end();
      const block = this.#reply.call(call.get("id").string(""), name);
      this.#call = { block, partial: new PartialArguments() };
    }
    const pieces = call.get("partialArgs").items();
    const whole = call.get("args");
    if (!this.#call) {
      if (pieces.length > 0 || whole.filled)
        call.get("name").fail("missing_key", "expected a name");
      return;
    }
    const { block, partial } = this.#call;
    if (signature !== NO_SIGNATURE) block.signature ||= signature;
    for (const piece of pieces) block.append(partial.add(piece));
    if (whole.filled) block.end(JSON.stringify(whole.object()));
    if (whole.filled || !call.get("willContinue").filled) this.end();
  }
}
