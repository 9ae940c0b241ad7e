import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { importClient, writeProject } from "#support/generated-client";
import { modelOfDocument } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { startUvicorn } from "./uvicorn.js";

const server = startUvicorn("bakery:app", join(import.meta.dirname, "fixtures"));
afterAll(server.stop);
const baseUrl = await server.address;
const document = await (await fetch(`${baseUrl}/openapi.json`)).text();
const model = modelOfDocument(document, { sourceCase: "snake", strict: true });
const client = await importClient(model);
const api = client.createClient({ baseUrl });

const failure = (call) =>
  call.then(
    () => expect.unreachable(),
    (error) => error,
  );

async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

it("sends JSON with the document's keys, and parses the reply without losing a digit", async () => {
  const order = await api.placeOrder({ path: { shopName: "a" }, body: { loafCount: 2 } });
  expect(order).toEqual({ orderId: 2n ** 60n + 1n, loafCount: 2, isSliced: false });
});

it.each(["a b&c=d#e?f", "100%", "%2e%2e", "...", "é+😀", "a\\b", "{shop_name}"])(
  "keeps %s one value",
  async (text) => {
    const reply = await api.echo({
      path: { shopName: text },
      query: { freeText: text, grainKinds: [text, "rye,oat"] },
      header: { "x-trace": "a, b" },
      cookie: { visitId: "t+k/n==" },
    });
    expect(reply).toEqual([text, text, [text, "rye,oat"], "a, b", "t+k/n=="]);
  },
);

it("writes each style of parameter", async () => {
  const [list, object] = [["a", "b"], { minSize: 1 }];
  const reply = await api.styles({
    path: { plain: list, dotted: list, grid: list },
    query: { byComma: list, bySpace: list, byPipe: list, spread: object, nested: object },
  });
  expect(reply).toEqual([
    { plain: "a,b", dotted: ".a.b", grid: ";grid=a;grid=b" },
    { by_comma: "a,b", by_space: "a b", by_pipe: "a|b", min_size: "1", "nested[min_size]": "1" },
  ]);
});

it("sends a form and a file, and receives a file", async () => {
  expect(await api.signIn({ body: { userName: "a&b c", shopIds: [1, 2] } })).toEqual([
    "a&b c",
    [1, 2],
  ]);
  const recipeFile = new File([new Uint8Array([0, 255])], "rye.bin");
  expect(await api.uploadRecipe({ body: { recipeFile, ovenHeat: 230 } })).toEqual([
    "rye.bin",
    [0, 255],
    230,
  ]);
  expect([...new Uint8Array(await (await api.getLabel()).arrayBuffer())]).toEqual([137, 0, 255]);
});

it("gives undefined for an empty reply", async () => {
  expect(await api.cancelOrder({ path: { orderId: 1 } })).toBeUndefined();
});

it("throws ApiError with the parsed body, or the plain one for a status that is not described", async () => {
  const refused = await failure(
    api.placeOrder({ path: { shopName: "a" }, body: { loafCount: 0 } }),
  );
  expect(refused).toBeInstanceOf(client.ApiError);
  expect(refused).toMatchObject({
    status: 422,
    body: { detail: [{ loc: ["body", "loaf_count"] }] },
  });
  const cancel = (orderId) => failure(api.cancelOrder({ path: { orderId } }));
  expect(await cancel(409)).toMatchObject({ status: 409, body: { retryAfter: 3 } });
  expect(await cancel(404)).toMatchObject({ status: 404, body: { detail: "Not Found" } });
});

it("throws ValidationError, with the path, for a reply that breaks the contract", async () => {
  const error = await failure(api.listBroken());
  expect(error).toBeInstanceOf(client.ValidationError);
  expect(error.issues).toMatchObject([{ code: "invalid_type", path: [0, "loaf_count"] }]);
});

it("reads an event stream and JSON Lines", async () => {
  expect(await collect(await api.watchOrders())).toMatchObject([{ orderId: 1n }, { loafCount: 3 }]);
  expect(await collect(await api.exportOrders())).toMatchObject([{ orderId: 7n }]);
});

it("closes a stream when it is aborted, or when the loop is left", async () => {
  const controller = new AbortController();
  const events = await api.watchOrders({ query: { endless: true }, signal: controller.signal });
  const reading = async () => {
    for await (const { orderId } of events) if (orderId === 2n) controller.abort();
  };
  expect((await failure(reading())).name).toBe("AbortError");
  for await (const _ of await api.watchOrders({ query: { endless: true } })) {
    expect(await api.countStreams()).toBeGreaterThan(0);
    break;
  }
  await expect.poll(() => api.countStreams(), { timeout: 20_000 }).toBe(0);
});

it("types each call", async () => {
  const folder = scratchFolder();
  await writeProject(folder, model, {
    "main.ts": `
      import { createClient } from "./client/api/index.js";
      const api = createClient({ baseUrl: "", fetch, headers: { authorization: "t" } });
      const order = await api.placeOrder({ path: { shopName: "a" }, body: { loafCount: 1 } });
      order.isSliced satisfies boolean;
      for await (const event of await api.watchOrders()) event.orderId satisfies bigint;
      await api.uploadRecipe({ body: { recipeFile: new Blob([]), ovenHeat: 1 } });
      (await api.getLabel()) satisfies Blob;
      // @ts-expect-error: the path is required
      await api.placeOrder({ body: { loafCount: 1 } });
      // @ts-expect-error: a file is no string
      await api.uploadRecipe({ body: { recipeFile: "", ovenHeat: 1 } });
      // @ts-expect-error: there is no such key
      await api.watchOrders({ querry: {} });`,
  });
  expect(typeErrors(folder)).toBe("");
});
