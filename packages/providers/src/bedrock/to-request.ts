import type { FilePart, Message } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import type { CacheStyle } from "../shared/cache-styles.js";
import { entry, type JsonObject } from "../shared/json.js";
import { type File, textPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import { withServerTools } from "../shared/tools/server-tools.js";
import { callsIn } from "../shared/write/arrange.js";
import { plainName } from "../shared/write/names.js";
import type { Plan } from "../shared/write/plan.js";
import type { Endpoint, RequestRules } from "../shared/write/rules.js";
import type { DeclaredTool } from "../shared/write/tools.js";
import { joinNeighbours, type Turn } from "../shared/write/turns.js";
import { mediaFormatOf } from "./media.js";
import { CACHE_POINT } from "./read-blocks.js";
import { isClaude, isNova } from "./settings.js";
import { withMark, writeBlocks } from "./write-blocks.js";

const NOVA_CACHE_POINT: CacheStyle = { ...CACHE_POINT, long: "5m", takes: ["reply"] };

export function requestRules(endpoint: Endpoint): RequestRules {
  const claude = isClaude(endpoint);
  return {
    callIds: plainName(64),
    toolNames: plainName(64),
    keepsOwnIds: true,
    startsWithUser: true,
    marksErrors: true,
    continuesStored: ({ promptVariables }) => promptVariables !== undefined,
    takesFile,
    takesOwnFiles: true,
    takesFileName: (file) => mediaFormatOf(file)?.kind === "document",
    takesCitations: true,
    cacheStyle: claude ? CACHE_POINT : isNova(endpoint) ? NOVA_CACHE_POINT : undefined,
    otherCacheStyles: [CACHE_POINT],
    replayable: (parts) =>
      parts.map(
        (part) =>
          part.type !== "thinking" || Boolean(part.thinkingSignature || part.thinking.trim()),
      ),
    takesStrict: true,
    toolsPath: ["toolConfig", "tools"],
  };
}

function takesFile(file: FilePart, role: Message["role"]): boolean {
  if (role === "assistant" || role === "system" || file.fileId !== undefined) return false;
  const kind = mediaFormatOf(file)?.kind;
  const hasSource = file.data !== undefined || /^s3:\/\//.test(file.url ?? "");
  return hasSource && kind !== undefined && !(role === "toolResult" && kind === "audio");
}

export function writeRequest(plan: Plan): JsonObject {
  const { settings, turns } = plan;
  if (plan.repairs) prepareDocuments(plan);
  const { toolConfig: keptTools, ...others } = settings;
  const { tools: serverTools, ...toolSettings } = asObject(keptTools);
  const tools = withServerTools(declaredTools(plan).map(writeTool), serverTools, settings);
  if (tools.length === 0 && toolSettings.toolChoice) {
    plan.report(
      "dropped_setting",
      ["options", "toolChoice"],
      "Bedrock takes no tool choice without tools",
    );
  }
  const body = {
    ...entry(
      "system",
      plan.system.flatMap(({ parts }) => writeBlocks(parts)),
    ),
    messages: joinNeighbours(
      turns.map((turn) => writeTurn(turn, plan)),
      "content",
    ),
    ...(tools.length > 0 && { toolConfig: { tools, ...toolSettings } }),
  };
  return withKeptKeys(withKeptKeys(body, others), plan.formatData);
}

/** A conversation that has calls must declare tools, so the called ones stand in if there are none. */
function declaredTools({ tools, turns, settings, repairs, report }: Plan): DeclaredTool[] {
  if (tools.length > 0 || !repairs || asObject(settings.toolConfig).tools) return tools;
  const names = new Set(callsIn(turns).map(({ name }) => name));
  if (names.size > 0)
    report(
      "repaired",
      ["tools"],
      "a conversation with calls must declare tools, so the called ones are declared",
    );
  return [...names].map((name) => ({
    name,
    givenName: name,
    kind: "function",
    description: "",
    parameters: { type: "object" },
    path: ["tools"],
    formatData: {},
  }));
}

/** A document needs a name that is legal and unique, and a text in the same message. */
function prepareDocuments({ turns, report }: Plan): void {
  const taken = new Set<string>();
  const isDocument = (file: File): boolean =>
    (mediaFormatOf(file)?.kind ?? "document") === "document";
  for (const turn of turns) {
    const documents = turn.parts.filter((part) => part.type === "file").filter(isDocument);
    for (const file of documents) {
      const legal = file.name
        ?.replace(/[^A-Za-z\d()[\]-]+/g, " ")
        .trim()
        .slice(0, 190);
      let name = legal || `Document ${taken.size + 1}`;
      for (let count = taken.size + 1; taken.has(name); count++)
        name = `${legal || "Document"} ${count}`;
      if (file.name !== undefined && name !== file.name)
        report("rewritten", [...file.path, "name"], `the document is named "${name}"`);
      taken.add(name);
      file.name = name;
    }
    if (
      turn.role === "user" &&
      documents.length > 0 &&
      !turn.parts.some(({ type }) => type === "text")
    ) {
      report("repaired", turn.path, "a document needs a text beside it, so one is added");
      turn.parts.unshift(textPart("(see the document)", turn.path));
    }
  }
}

function writeTurn(turn: Turn, { rules }: Plan): JsonObject {
  if (turn.role !== "toolResult")
    return withKeptKeys({ role: turn.role, content: writeBlocks(turn.parts) }, turn.formatData);
  const { id, parts, isError, formatData } = turn;
  const toolResult = {
    toolUseId: id,
    content: writeBlocks(parts, true),
    ...(isError && rules.marksErrors && { status: "error" }),
  };
  return withKeptKeys(
    { role: "user", content: withMark({ toolResult }, formatData) },
    formatData["~parent"],
  );
}

function writeTool({
  name,
  description,
  parameters,
  strict,
  formatData,
}: DeclaredTool): JsonObject[] {
  const schema = parameters && { inputSchema: { json: parameters } };
  return withMark(
    {
      toolSpec: {
        name,
        ...entry("description", description),
        ...schema,
        ...entry("strict", strict),
      },
    },
    formatData,
  );
}
