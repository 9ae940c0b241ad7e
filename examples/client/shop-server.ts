/** Answers as the server of shop.yaml would, so that the examples need no network. */
export async function shopServer(url: string, init: RequestInit): Promise<Response> {
  if (url.endsWith("/orders")) {
    const headers = { "content-type": "text/event-stream" };
    return new Response('data: {"order_id": 41}\n\n', { headers });
  }
  if (!url.includes("/shops/quay/"))
    return Response.json({ nearest_shop: "quay" }, { status: 404 });
  return Response.json({ card_id: 7, ...JSON.parse(String(init.body)) }, { status: 201 });
}
