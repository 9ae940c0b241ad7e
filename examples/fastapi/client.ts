// With the server running, first:
//   curl -o support.json http://127.0.0.1:8000/openapi.json
//   turnwire-codegen generate --schemas support.json --source-case snake --out generated
import { createClient } from "./generated/client/support/index.js";
import { TicketSchema } from "./generated/validators/support/index.js";

const api = createClient({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

const ticket = await api.openTicket({
  body: {
    replyTo: { channel: "phone", officeHours: [9, 17] },
    messages: [{ role: "user", content: "The tide table is wrong.", timestamp: Date.now() }],
  },
});
console.log(`Ticket ${ticket.ticketId} has urgency ${ticket.urgencyLevel}, due ${ticket.dueOn}`);
if (ticket.replyTo.channel === "phone") console.log(`Call at ${ticket.replyTo.officeHours[0]}`);
for (const message of ticket.messages) {
  if (message.role === "assistant") console.log(`The answer ended with ${message.stopReason}`);
}

const faulty = TicketSchema.safeParse({ ...ticket, ticketId: "17", urgencyLevel: 9 });
for (const issue of faulty.issues ?? []) console.log(issue.message);
