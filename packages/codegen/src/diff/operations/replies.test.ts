import { expect, it } from "vitest";
import { importClient } from "#support/generated-client";
import { modelOfDocument } from "#support/generated-project";
import { object, string } from "#support/schema-builders";
import { compareModels } from "../compare-models.js";

const job = object({ id: string }, "id");

/** Each body's media type, its schema, and a text that fits it. */
const BODIES = {
  job: ["application/json", job, '{"id":"a"}'],
  count: ["application/json", { type: "integer" }, "7"],
  any: ["application/json", {}, "[]"],
  vendor: ["application/vnd.job+json", job, '{"id":"a"}'],
  text: ["text/plain", string, "done"],
  events: ["text/event-stream", job, 'data: {"id":"a"}\n\n'],
  lines: ["application/jsonl", job, '{"id":"a"}\n{"id":"b"}\n'],
};

/** An operation's bodies by status. */
const VERSIONS = [
  ...Object.keys(BODIES).map((body) => ({ 200: [body] })),
  ...[["job", "events"], ["events", "job"], ["text", "job"], ["any", "events"], []].map(
    (bodies) => ({ 200: bodies }),
  ),
  ...[[], ["job"], ["count"], ["events"]].map((bodies) => ({ 200: ["job"], 202: bodies })),
  { 200: ["job"], 202: ["job", "events"] },
  { 200: ["job"], 204: [] },
  { 200: ["job"], "2XX": ["count"] },
  { 200: [], 201: ["job"] },
  { 201: ["job"] },
  { 204: [] },
  { "2XX": ["job"] },
  { default: ["job"] },
  { 200: ["count"], default: ["job"] },
];

function operation(version) {
  const reply = (names) => ({
    content: Object.fromEntries(
      names.map((name) => [BODIES[name][0], { schema: BODIES[name][1] }]),
    ),
  });
  const responses = Object.entries(version).map(([status, names]) => [status, reply(names)]);
  return { get: { responses: Object.fromEntries(responses) } };
}

const modelOf = (paths) => modelOfDocument({ openapi: "3.1.0", paths });

/** A `fetch` for each success of a version. It honours `Accept` where it can. */
function serversOf(version) {
  const stated = Object.keys(version).filter((status) => status.startsWith("2"));
  return (stated.length > 0 ? stated : ["default"]).map((key) => async (_url, { headers }) => {
    const bodies = version[key].map((name) => BODIES[name]);
    const [type, , text] =
      bodies.find(([type]) => headers.get("accept")?.includes(type)) ?? bodies[0] ?? [];
    return new Response(text, {
      status: Number(key) || 207,
      headers: type && { "content-type": type },
    });
  });
}

async function read(call) {
  const reply = await call;
  if (reply?.[Symbol.asyncIterator]) for await (const _ of reply);
}

it("passes no edit of statuses or media types after which the generated client fails", async () => {
  const paths = VERSIONS.map((version, at) => [`/v${at}`, operation(version)]);
  const { createClient } = await importClient(modelOf(Object.fromEntries(paths)));
  const models = VERSIONS.map((version) => modelOf({ "/jobs": operation(version) }));
  const failures = [];
  let passed = 0;
  for (const [old, before] of models.entries()) {
    for (const [next, after] of models.entries()) {
      if (compareModels(before, after).some(({ breaksClient }) => breaksClient)) continue;
      passed++;
      for (const fetch of serversOf(VERSIONS[next])) {
        await read(createClient({ baseUrl: "", fetch })[`getV${old}`]()).catch(({ message }) =>
          failures.push(JSON.stringify([VERSIONS[old], VERSIONS[next], message])),
        );
      }
    }
  }
  expect(failures).toEqual([]);
  expect(passed).toBeGreaterThan(VERSIONS.length * 2);
});
