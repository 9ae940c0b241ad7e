import { expect, test } from "vitest";
import { everyType } from "#support/families";
import { migrate } from "../../../packages/core/src/index.js";
import released from "./0.1.0/keys.json" with { type: "json" };

const reply = (content) => ({ role: "assistant", content });
const inReply = (block) => reply([block]);

/** A record that holds a value of each type that is not a record itself. */
const HOLDERS = {
  TextContent: ["Message", inReply],
  ThinkingContent: ["Message", inReply],
  ToolCall: ["Message", inReply],
  ImageContent: ["Message", (image) => ({ role: "user", content: [image], timestamp: 0 })],
  Usage: ["Message", (usage) => ({ ...reply([]), usage })],
  Tool: ["Context", (tool) => ({ messages: [], tools: [tool] })],
  MessageMeta: ["StreamDelta", (meta) => ({ type: "start", meta })],
};

const named = (name) => everyType.find(({ id }) => id === `chat/${name}`);
const addedKeys = Object.entries(released).flatMap(([name, keys]) =>
  named(name)
    .type.definition.fields.filter((field) => !keys.includes(field.name))
    .flatMap((field) => [...new Set([field.name, field.snakeName])].map((key) => [name, key])),
);

test.each([...addedKeys, ["UserMessage", "extraParts"], ["TextStartDelta", "extra_parts"]])(
  "a %s with a key of the user's own named %s still opens",
  (name, key) => {
    const { schema, type } = named(name);
    const [holder, hold] = HOLDERS[name] ?? [name, (value) => value];
    const value = { ...schema.parse(type.examples[0]), [`own_${key}`]: "taken" };
    delete value[key];
    const stored = hold({ ...value, [key]: [0.5] });
    expect(named(holder).schema.safeParse(stored).success).toBe(false);
    const [migrated] = migrate([stored]);
    expect(migrated).toEqual(hold({ ...value, [`own_own_${key}`]: [0.5] }));
    expect(named(holder).schema.safeParse(migrated).success).toBe(true);
  },
);
