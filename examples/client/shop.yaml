openapi: 3.1.0
info: { title: Shop, version: "1" }
paths:
  /shops/{shop_id}/cards:
    post:
      operationId: issue_card
      parameters:
        - { name: shop_id, in: path, required: true, schema: { type: string } }
        - { name: dry_run, in: query, schema: { type: boolean } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Card" }
      responses:
        "201":
          description: The new card.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Card" }
        "404":
          description: There is no such shop.
          content:
            application/json:
              schema:
                type: object
                required: [nearest_shop]
                properties:
                  nearest_shop: { type: string }
  /orders:
    get:
      operationId: watch_orders
      responses:
        "200":
          description: Each order, as it is placed.
          content:
            text/event-stream:
              schema:
                type: object
                required: [order_id]
                properties:
                  order_id: { type: integer }
components:
  schemas:
    Card:
      type: object
      required: [card_id, holder_name]
      properties:
        card_id: { type: integer, readOnly: true }
        holder_name: { type: string }
