// quicktype's index would load every language and its schema reader.
import { namingFunction } from "quicktype-core/dist/language/Golang/utils.js";

/** In Go's style, such as `ResponseID`. Go exports only names that start with a capital. */
export function exportedName(text: string): string {
  const name = namingFunction.nameStyle(text);
  return /^\p{Lu}/u.test(name) ? name : `X${name}`;
}

export interface NameRequest {
  text: string;
  /** The name of the type that it belongs to. */
  owner: string;
}

/** A free name for each request, which is added to `taken`. A clash gets its owner's name, then a number. */
export function assignNames<Request extends NameRequest>(
  requests: Request[],
  taken: Set<string>,
): Map<Request, string> {
  const names = new Map<Request, string>();
  const assign = (request: Request, text: string): void => {
    if (names.has(request)) return;
    const name = exportedName(text);
    if (taken.has(name)) return;
    taken.add(name);
    names.set(request, name);
  };
  for (const request of requests) {
    assign(request, request.text);
    assign(request, `${request.owner}_${request.text}`);
  }
  for (const request of requests.filter((each) => !names.has(each))) {
    names.set(request, claimName(exportedName(request.text), taken));
  }
  return names;
}

/** The name, with a number after it if it is taken. */
export function claimName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}${number}`;
  taken.add(free);
  return free;
}
