import { expect, test } from "vitest";
import { EventStreamParser, writeEventStream } from "./event-stream.js";

test("named events and data of several lines are written, and read back", async () => {
  const events = [{ event: "message_start", data: "{}" }, { data: "one\n\nevent: two" }];
  const body = await new Response(writeEventStream(events)).text();
  expect(body).toBe("event: message_start\ndata: {}\n\ndata: one\ndata: \ndata: event: two\n\n");
  expect(new EventStreamParser().push(body)).toEqual(events);
});

test("a line break in a name starts no field", async () => {
  const body = new Response(writeEventStream([{ event: "a\ndata: b", data: "c" }]));
  expect(await body.text()).toBe("event: a data: b\ndata: c\n\n");
});
