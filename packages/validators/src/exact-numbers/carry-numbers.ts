import { noteNumber } from "./note-numbers.js";
import { type Container, hasNumberTexts, isContainer, numberText } from "./number-texts.js";
import { LONG_NUMBER } from "./rounding.js";

interface NumberAt {
  readonly container: Container;
  readonly key: string;
}

/** How numbers are paired with their copies: under the same key if possible, else by value. */
const PAIRINGS: readonly ((number: NumberAt) => string | undefined)[] = [
  ({ container, key }) => `${key}:${container[key]}`,
  // A small integer under another key is more likely a default or a count than a copy.
  ({ container, key }) => (Number.isSafeInteger(container[key]) ? undefined : `${container[key]}`),
];

/**
 * Notes the long numbers of `source` on `result`, which was made from it. Opaque values come
 * through with their notes; this is for the objects that were rebuilt, such as a message.
 */
export function carryNumbers(source: unknown, result: unknown): void {
  if (!hasNumberTexts(source)) return;
  const shared = findShared(source, result);
  const originals = numbersIn(source, shared);
  if (![...originals].some(longText)) return;
  const copies = numbersIn(result, shared);
  for (const idOf of PAIRINGS) {
    const waiting = new Map<string | undefined, NumberAt[]>();
    for (const original of [...originals].reverse()) {
      const stack = waiting.get(idOf(original)) ?? [];
      waiting.set(idOf(original), stack);
      stack.push(original);
    }
    waiting.delete(undefined);
    for (const copy of copies) {
      const original = waiting.get(idOf(copy))?.pop();
      if (!original) continue;
      originals.delete(original);
      copies.delete(copy);
      const text = longText(original);
      if (text) noteNumber(copy.container, copy.key, text);
    }
  }
}

/** The noted text, if a double may not hold its value. */
function longText({ container, key }: NumberAt): string | undefined {
  const text = numberText(container, key);
  return text && LONG_NUMBER.test(text) ? text : undefined;
}

/** The objects and lists that both values hold. Going level by level spares their insides. */
function findShared(source: unknown, result: unknown): Set<Container> {
  const [seen, shared] = [new Set<Container>(), new Set<Container>()];
  for (let level = [source, result].filter(isContainer); level.length > 0; ) {
    for (const container of level) (seen.has(container) ? shared : seen).add(container);
    level = level.flatMap((each) =>
      shared.has(each) ? [] : Object.values(each).filter(isContainer),
    );
  }
  return shared;
}

/** The numbers in `value`, in order, apart from those inside `except`. */
function numbersIn(
  value: unknown,
  except: Set<Container>,
  found = new Set<NumberAt>(),
): Set<NumberAt> {
  if (!isContainer(value) || except.has(value)) return found;
  for (const [key, item] of Object.entries(value)) {
    if (typeof item === "number") found.add({ container: value, key });
    else numbersIn(item, except, found);
  }
  return found;
}
