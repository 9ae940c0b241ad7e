import { toRequest } from "turnwire/providers/openai-chat";
import type { Messages } from "../messages.js";
import { installPython, runScript } from "../python.js";
import { figure, type Table } from "../table.js";
import { loadTraffic } from "../traffic.js";

/** By the name that bench/python/translate.py gives each. */
const FAULTS = { raises: "Raises", loses: "Loses content", illegal: "Breaks a rule" };

/** LiteLLM may download a file that a request links to, and the benchmark sends no request. */
const LINKED_FILE = /":"https?:/;

type Results = Record<string, { milliseconds: number; faults: Record<string, number> }>;

export function measurePythonTranslate({ camel }: Messages): Table[] {
  installPython();
  const messages = camel.slice(0, 100).map((line) => JSON.parse(line));
  const recorded = (isOpenAI: boolean): unknown[] =>
    loadTraffic("openai-chat")
      .filter(({ provider = "openai" }) => (provider === "openai") === isOpenAI)
      .flatMap(({ request }) => request ?? [])
      .filter((request) => !LINKED_FILE.test(JSON.stringify(request)));
  const [own, others] = [recorded(true), recorded(false)];
  const sets = {
    [`${own.length} requests that OpenAI accepted`]: own,
    [`${others.length} requests that other vendors accepted`]: others,
    "an agent's 100 messages": [toRequest({ messages }, { model: "gpt-5" }).value],
  };
  return Object.entries(sets)
    .filter(([, requests]) => requests.length > 0)
    .map(([name, requests]) => ({
      title: `Python: Chat Completions to Anthropic, for ${name}`,
      columns: ["Contender", "Each request", ...Object.values(FAULTS)],
      rows: Object.entries(runScript<Results>("translate", requests)).map(
        ([contender, { milliseconds, faults }]) => [
          contender,
          `${figure(milliseconds)} ms`,
          ...Object.keys(FAULTS).map((fault) => String(faults[fault] ?? 0)),
        ],
      ),
    }));
}
