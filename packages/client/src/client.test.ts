import { describe, expect, test } from "vitest";
import { importClient } from "#support/generated-client";
import { modelOfDocument } from "#support/generated-project";

const text = { type: "string" };
const note = {
  type: "object",
  properties: { note_id: { type: "integer" } },
  required: ["note_id"],
};
const size = { properties: { size_id: { ...text, readOnly: true }, full_name: text } };
const list = { type: "array", items: text };
const reply = (content) => ({ 200: { content } });
const json = { "application/json": { schema: note } };
const form = { "application/x-www-form-urlencoded": { schema: note } };

const paths = {
  "/notes/{name}?v=2": {
    get: {
      operationId: "find",
      parameters: [
        { name: "name", in: "path", schema: text },
        { name: "tags", in: "query", style: "pipeDelimited", schema: list },
        { name: "where", in: "query", content: json },
        { name: "X-Label", in: "header", schema: text },
      ],
      responses: { ...reply(json), 202: {}, 204: {}, "4XX": { content: json } },
    },
  },
  "/sizes/{sizes}": {
    put: {
      operationId: "resize",
      parameters: [{ name: "sizes", in: "path", style: "label", explode: true, schema: list }],
      requestBody: { content: { "application/json": { schema: { type: "array", items: size } } } },
    },
  },
  "/notes": {
    post: {
      operationId: "add",
      requestBody: { content: { "application/xml": { schema: note }, ...json, "image/*": {} } },
      responses: reply({ ...json, "application/x-ndjson": { schema: note } }),
    },
    get: { operationId: "watch", responses: reply({ "text/event-stream": { schema: note } }) },
    put: { operationId: "touch", responses: { 200: {} } },
    query: {
      operationId: "search",
      parameters: [{ name: "all", in: "querystring", content: form }],
    },
  },
};
const { createClient } = await importClient(
  modelOfDocument({ openapi: "3.1.0", paths }, { sourceCase: "snake" }),
);

/** A client whose every call is answered with these pieces of text. */
function answering(pieces = ['{"note_id":1}'], type = "application/json", status = 200) {
  const sent = [];
  const fetch = async (url, init) => {
    sent.push({ url, ...init, headers: Object.fromEntries(init.headers) });
    const body = ReadableStream.from(pieces.map((piece) => Buffer.from(piece)));
    return new Response(status === 204 ? null : body, {
      status,
      headers: { "content-type": type },
    });
  };
  return {
    sent,
    ...createClient({ baseUrl: "/v1/", headers: { "x-label": "all", key: "k" }, fetch }),
  };
}

async function collect(call) {
  const items = [];
  for await (const item of await call) items.push(item);
  return items;
}

const path = { name: "a" };

describe("a request", () => {
  test("has the base, the path's own query, and the call's headers over the client's", async () => {
    const { find, sent } = answering();
    await find({
      path: { name: "../a/b" },
      query: { where: { noteId: 1 }, tags: null },
      header: { "X-Label": "one" },
    });
    expect(sent[0].url).toBe("/v1/notes/..%2Fa%2Fb?v=2&where=%7B%22note_id%22%3A1%7D");
    expect(sent[0].headers).toEqual({ accept: "application/json", key: "k", "x-label": "one" });
  });

  test.each([
    [{ path: { name: ".." } }, 'cannot be ".."'],
    [{ path: { name: "." } }, 'cannot be "."'],
    [{ path: { name: "" } }, 'cannot be ""'],
    [{}, "needs path.name"],
    [{ path, query: { tags: ["a|b"] } }, 'an item of tags holds "|"'],
    [{ path, query: { where: { noteId: Number.NaN } } }, "where holds NaN"],
    [{ path, header: { "X-Label": "a\r\nb: c" } }, "the header X-Label takes one line"],
    [{ path, header: { "X-Label": "a " } }, "the header X-Label takes one line"],
    [{ path, body: {} }, "takes no body"],
  ])("is not sent if a value would change on the way: %j", async (input, reason) => {
    const { find, sent } = answering();
    await expect(find(input)).rejects.toThrow(reason);
    expect(sent).toEqual([]);
  });

  test("has the keys of a parameter that is the whole query string", async () => {
    const { search, sent } = answering();
    await search({ query: { all: { noteId: 1 } } });
    expect(sent[0]).toMatchObject({ method: "QUERY", url: "/v1/notes?note_id=1" });
  });

  test("has no dot inside an item of a label", async () => {
    const call = answering().resize({ path: { sizes: ["1.5", "2"] } });
    await expect(call).rejects.toThrow('an item of sizes holds "."');
  });

  test("leaves out the readOnly keys of a value that was fetched", async () => {
    const { resize, sent } = answering();
    await resize({ path: { sizes: ["s"] }, body: [{ sizeId: "1", fullName: "small" }] });
    expect(sent[0].body).toBe('[{"full_name":"small"}]');
  });

  test("is JSON unless contentType names another of its forms", async () => {
    const { add, sent } = answering();
    const image = new Blob(["x"], { type: "image/png" });
    await add({ body: { noteId: 1 } });
    await add({ contentType: "image/*", body: image });
    expect(sent.map(({ headers, body }) => [headers["content-type"], body])).toEqual([
      ["application/json", '{"note_id":1}'],
      ["image/png", image],
    ]);
  });
});

describe("a reply", () => {
  test("is read by its status and its media type", async () => {
    expect(await answering([], "", 204).find({ path })).toBeUndefined();
    expect(await answering(undefined, "text/plain", 201).find({ path })).toEqual({ noteId: 1 });
    const lines = answering(
      ['{"note_id":1}\r\n\n{"note', '_id":2}'],
      "application/x-ndjson; charset=utf-8",
    );
    expect(await collect(lines.add())).toEqual([{ noteId: 1 }, { noteId: 2 }]);
  });

  test("that the document does not describe is returned as it came", async () => {
    expect(await answering(['{"big_id":12345678901234567890}']).touch()).toEqual({
      big_id: 12345678901234567890n,
    });
    expect(await answering(["done"], "text/plain").touch()).toBe("done");
    expect(await answering([]).touch()).toBeUndefined();
  });

  test("that is not JSON breaks the contract", async () => {
    await expect(answering(["<html>"], "text/html").find({ path })).rejects.toMatchObject({
      name: "ValidationError",
    });
    await expect(answering().watch()).rejects.toThrow(
      'expected server-sent events, got "application/json"',
    );
  });

  test("with an error status is an ApiError, even if its body breaks the contract", async () => {
    await expect(answering(["<html>"], "text/html", 403).find({ path })).rejects.toMatchObject({
      name: "ApiError",
      status: 403,
      body: "<html>",
      cause: { name: "ValidationError" },
    });
  });

  test("of events ends at [DONE], and fails if it is cut short", async () => {
    const events = (...pieces) => collect(answering(pieces, "text/event-stream").watch());
    expect(await events(': hi\n\ndata: {"note_', 'id":1}\n\ndata: [DONE]\n\n')).toEqual([
      { noteId: 1 },
    ]);
    await expect(events('data: {"note_')).rejects.toThrow("not JSON");
  });
});

test.each([
  ['{"note_id":1}', { noteId: 1 }],
  ["null", undefined],
  ["", undefined],
])("a success that lists no body gives the usual one if it fits: %j", async (body, result) => {
  const api = answering([body], "application/json", 202);
  expect(await api.find({ path: { name: "a" } })).toEqual(result);
});
