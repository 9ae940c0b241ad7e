import { partsOf } from "@turnwire/core";
import { ValidationError } from "@turnwire/validators";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { describe, expect, it } from "vitest";
import { text } from "#test/conversations";
import { deltasOf, isWholePart } from "#test/deltas";
import { blocksOf, FORMATS, frozen, restream } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";

const NAMES = Object.keys(FORMATS);
const richReply = (name) => frozen(FORMATS[name].fromResponse(RICH_RESPONSES[name]).value);

describe.each(NAMES)("%s", (name) => {
  const { fromResponse, toResponse } = FORMATS[name];
  const own = richReply(name);

  it("writes its own response as it came, from either spelling", () => {
    expect(toResponse(own)).toMatchObject({ value: RICH_RESPONSES[name], losses: [] });
    expect(toResponse(AssistantMessageSchema.toSnakeCase(own))).toEqual(toResponse(own));
  });

  it("streams its own reply with every part, and its usage", () => {
    const { value, losses } = restream(name, deltasOf(own, 5));
    expect([partsOf(value), value.usage, losses]).toEqual([partsOf(own), own.usage, []]);
  });

  it.each(NAMES.filter((other) => other !== name))(
    "carries or reports the files, citations and blocks of %s, and none of its secrets",
    (other) => {
      const reply = richReply(other);
      const written = toResponse(reply);
      const whole = { ...written, value: fromResponse(written.value).value };
      for (const { value, losses } of [whole, restream(name, deltasOf(reply))]) {
        const lost = (key) => losses.filter(({ path }) => path.at(-2) === key).length;
        const cited = blocksOf(value, "text").flatMap(({ citations = [] }) => citations);
        expect(cited.length + lost("citations")).toBe(1);
        const lostParts = losses.filter(
          ({ path }) => path.length === 2 && isWholePart(reply.content[path[1]] ?? {}),
        );
        expect(value.content.filter(isWholePart).length + lostParts.length).toBe(
          reply.content.filter(isWholePart).length,
        );
        expect(JSON.stringify(value)).not.toMatch(/U0VDUkVU|U0lH|SU1H|Q0FM|RU5D|SURY/);
      }
    },
  );

  it.each(["stop", "length"])("translates the stop reason %s and the usage", (stopReason) => {
    const usage = { input: 7, output: 5, cacheRead: 90, totalTokens: 102 };
    const { value, losses } = toResponse({ content: [text("Hi")], stopReason, usage });
    expect(fromResponse(value).value).toMatchObject({ stopReason, usage });
    expect(losses).toEqual([]);
  });

  it.each(["stop", "length"])("sends the stop reason as edited to %s", (stopReason) => {
    const { value } = toResponse({ ...own, content: [text("Hi")], stopReason });
    expect(fromResponse(value).value.stopReason).toBe(stopReason);
    expect(JSON.stringify(value)).not.toMatch(/eason":"tool_/);
  });

  it("refuses a malformed reply, naming the place", () => {
    const write = () => toResponse({ content: [text(7)] });
    expect(write).toThrow(ValidationError);
    expect(write).toThrow("content[0].text");
  });
});
