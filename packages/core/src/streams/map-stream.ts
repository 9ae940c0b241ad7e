import { drive } from "./drive.js";
import { MessageBuilder } from "./message-builder.js";
import type { Source } from "./source.js";

/** Maps one reply's stream item by item, and throws `StreamError` if it stops early. */
export function mapStream<In, Out>(
  source: Source<In>,
  step: (item: In, builder: MessageBuilder) => Out,
): Source<Out> {
  const builder = new MessageBuilder();
  return drive(source, {
    push: (item) => [step(item, builder)],
    end(): Out[] {
      builder.finish();
      return [];
    },
  });
}
