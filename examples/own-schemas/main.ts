// First: turnwire-codegen generate --schemas schemas --out generated
import type { Ticket } from "./generated/types/support/index.js";
import { TicketSchema } from "./generated/validators/support/index.js";

const fromPython = {
  ticket_id: "T-17",
  customer: { display_name: "Harbour office", crm_fields: { account_no: 4 } },
  messages: [{ role: "toolResult", tool_call_id: "call_1", tool_name: "get_tides", details: null }],
  usage_by_model: { "gpt-5": { cache_read: 1000 } },
  notes: [{ note_text: "Urgent?", replies: [{ note_text: "Yes." }] }],
};

const ticket: Ticket = TicketSchema.parse(fromPython);
console.log(ticket.priority, ticket.usageByModel["gpt-5"]?.cacheRead);
console.log(JSON.stringify(TicketSchema.toSnakeCase(ticket).customer));

const faulty = TicketSchema.safeParse({ ...fromPython, priority: 9, messages: [{ role: "user" }] });
for (const issue of faulty.issues ?? []) console.log(issue.message);
