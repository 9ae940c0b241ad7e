import { asObject } from "@turnwire/validators/internal";
import type { Requests } from "./body-types.js";
import { formatNamed } from "./formats.js";
import type { FormatName } from "./shared/format.js";
import type { WrittenRequest } from "./shared/options.js";
import { Locator } from "./shared/read/locate.js";
import { readRequest } from "./shared/read/request.js";
import { Trace } from "./shared/read/trace.js";
import { writeRequest } from "./shared/write/plan.js";
import { sourceFormat } from "./source-format.js";

export interface TranslateRequestOptions<To extends FormatName = FormatName> {
  /** By default it is detected. */
  from?: FormatName;
  /** Whom the body was written for, if not its format's vendor. Its ids and tokens go to no one else. */
  fromProvider?: string;
  to: To;
  /** The model to ask. By default it is the one that the request names. */
  model?: string;
  /** Who serves the target format, if not its vendor. */
  provider?: string;
}

/** Rewrites a request, with its settings, in another format. The losses' paths point into `body`. */
export function translateRequest<To extends FormatName>(
  body: unknown,
  options: TranslateRequestOptions<To>,
): WrittenRequest<Requests[To]> {
  const [from, to] = [sourceFormat(body, options.from, "request"), formatNamed(options.to, "to")];
  const trace = new Trace();
  const { fromProvider = from.provider, provider: toProvider = to.provider } = options;
  const gathersTools = from !== to || fromProvider !== toProvider;
  const read = readRequest(
    from,
    body,
    { provider: options.fromProvider },
    { trace, gathersTools, model: options.model },
  );
  const { provider, model = asObject(body).model ?? asObject(body).modelId } = options;
  const written = writeRequest<Requests[To]>(
    to,
    read.value,
    {
      ...read.options,
      provider,
      model: model as string,
    },
    { format: from.name, isStreamed: asObject(body).stream === true },
  );
  const locator = new Locator(from, body, read, trace);
  const losses = [
    ...read.losses.map((loss) => locator.inGiven(loss)),
    ...written.losses.flatMap((loss) => locator.locate(loss)),
  ];
  return { ...written, losses };
}
