// Shows a reply as it arrives. The client and its types come from the server's OpenAPI document.
import { createAssembler } from "turnwire/core";
import type { AssistantContentItem, AssistantMessage } from "turnwire/types/chat";
import { createClient } from "./generated/client/harbour/index.js";

const api = createClient({ baseUrl: "" });
const form = document.querySelector("form") as HTMLFormElement;
const input = document.querySelector("input") as HTMLInputElement;
const button = document.querySelector("button") as HTMLButtonElement;
const main = document.querySelector("main") as HTMLElement;

function describe(part: AssistantContentItem, isLast: boolean): string {
  switch (part.type) {
    case "thinking":
      return part.thinking;
    case "text":
      return part.text;
    case "toolCall":
      return `${part.name}(${JSON.stringify(part.arguments)})`;
    case "provider":
      if (part.kind !== "server_tool_use") return "Found the sources.";
      return isLast ? "Searching the web…" : "Searched the web.";
    default:
      return `[${part.type}]`;
  }
}

function line(className: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement("p"), { className, textContent });
}

function show({ content, usage, errorMessage }: AssistantMessage): void {
  main.replaceChildren(
    ...content.map((part) => line(part.type, describe(part, part === content.at(-1)))),
  );
  if (errorMessage) main.append(line("error", errorMessage));
  if (usage.cost.total > 0) main.append(line("cost", `$${usage.cost.total.toFixed(4)}`));
}

const [harbour] = await api.listHarbours();
if (!harbour) throw new Error("The server knows no harbour.");
input.placeholder = `Ask about ${harbour.displayName}`;
button.disabled = false;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  button.disabled = true;
  try {
    const assembler = createAssembler();
    for await (const delta of await api.ask({ body: { harbour, questionText: input.value } })) {
      assembler.push(delta);
      show(assembler.message);
    }
    assembler.finish();
  } catch (error) {
    main.append(line("error", String(error)));
  } finally {
    button.disabled = false;
  }
});
