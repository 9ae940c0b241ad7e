// With the server running, first:
//   curl -o support.json http://127.0.0.1:8000/openapi.json
//   turnwire-codegen generate --schemas support.json --source-case snake --out generated
import type { Ticket } from "./generated/types/support/index.js";
import { NewTicketSchema, TicketSchema } from "./generated/validators/support/index.js";

const server = process.argv[2] ?? "http://127.0.0.1:8000";

const request = NewTicketSchema.parse({
  replyTo: { channel: "phone", officeHours: [9, 17] },
  messages: [{ role: "user", content: "The tide table is wrong.", timestamp: Date.now() }],
});
const response = await fetch(`${server}/tickets`, {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify(NewTicketSchema.toSnakeCase(request)),
});
if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);

const ticket: Ticket = TicketSchema.parse(await response.json());
console.log(`Ticket ${ticket.ticketId} has urgency ${ticket.urgencyLevel}, due ${ticket.dueOn}`);
if (ticket.replyTo.channel === "phone") console.log(`Call at ${ticket.replyTo.officeHours[0]}`);
for (const message of ticket.messages) {
  if (message.role === "assistant") console.log(`The answer ended with ${message.stopReason}`);
}

const faulty = TicketSchema.safeParse({ ...ticket, ticketId: "17", urgencyLevel: 9 });
for (const issue of faulty.issues ?? []) console.log(issue.message);
