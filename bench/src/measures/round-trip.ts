import { isDeepStrictEqual } from "node:util";
import * as lingua from "@braintrust/lingua";
import * as anthropic from "turnwire/providers/anthropic";
import * as chat from "turnwire/providers/openai-chat";
import * as responses from "turnwire/providers/openai-responses";
import { canonicalBody } from "../../../test/support/canonical-body.js";
import { figure, type Table } from "../table.js";
import { race } from "../timing.js";
import { type Exchange, loadTraffic } from "../traffic.js";

type Body = Record<string, unknown>;
type Request = Exchange & { request: Body };

/** lingua's package converts the turns of these three formats. A request's other keys are passed on untouched, and count as right. */
const FORMATS = [
  [
    "openai-chat",
    chat,
    "messages",
    (turns: never) =>
      lingua.linguaToChatCompletionsMessages(lingua.chatCompletionsMessagesToLingua(turns)),
  ],
  [
    "openai-responses",
    responses,
    "input",
    (turns: never) => lingua.linguaToResponsesMessages(lingua.responsesMessagesToLingua(turns)),
  ],
  [
    "anthropic",
    anthropic,
    "messages",
    (turns: never) => lingua.linguaToAnthropicMessages(lingua.anthropicMessagesToLingua(turns)),
  ],
] as const;

export function measureRoundTrip(): Table[] {
  const rows = FORMATS.flatMap(([format, { fromRequest, toRequest }, key, convertTurns]) => {
    const distinct = new Map(
      loadTraffic(format).map((each) => [JSON.stringify(each.request), each]),
    );
    const requests = [...distinct.values()].filter(
      (each): each is Request => each.request !== undefined,
    );
    if (requests.length === 0) return [];
    const contenders = {
      turnwire({ request, provider, model }: Request): Body {
        const { value, options } = fromRequest(request, { provider, model });
        return toRequest(value, { ...options, provider, model }).value;
      },
      lingua: ({ request }: Request): Body => ({
        ...request,
        [key]: convertTurns(request[key] as never),
      }),
    };
    const [own, peer] = [contenders.turnwire, contenders.lingua].map((run) =>
      requests.map((each) => attempt(() => run(each))),
    );
    const share = (results: (Body | undefined)[] = []): string => {
      const right = requests.filter(
        ({ request }, at) =>
          results[at] &&
          isDeepStrictEqual(canonicalBody(format, request), canonicalBody(format, results[at])),
      );
      return `${figure((100 * right.length) / requests.length)}%`;
    };
    // A request on which either throws is timed for neither.
    const common = requests.filter((_, at) => own?.[at] && peer?.[at]);
    // lingua converts only the turns, so for the ratio Turnwire is given only those too.
    const turns = common.map((each) => ({
      ...each,
      request: { max_tokens: each.request.max_tokens, [key]: each.request[key] },
    }));
    const times = race({
      whole: () => common.map(contenders.turnwire),
      turnwire: () => turns.map(contenders.turnwire),
      lingua: () => turns.map(contenders.lingua),
    });
    const each = (time: number): string => `${figure((1000 * time) / common.length)} µs`;
    const ratio = `${figure(times.lingua / times.turnwire)}×`;
    const timings = [each(times.whole), each(times.turnwire), each(times.lingua), ratio];
    return [[format, String(requests.length), share(own), share(peer), ...timings]];
  });
  const columns = [
    "Format",
    "Requests",
    "Turnwire right",
    "lingua right",
    "Turnwire, all of it",
    "Turnwire, the turns",
    "lingua, the turns",
    "Ratio",
  ];
  return rows.length > 0
    ? [{ title: "A recorded request, read and written again", columns, rows }]
    : [];
}

function attempt(run: () => Body): Body | undefined {
  try {
    return JSON.parse(JSON.stringify(run()));
  } catch {
    return undefined;
  }
}
