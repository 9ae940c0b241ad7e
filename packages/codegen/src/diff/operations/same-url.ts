const ANYWHERE = "https://document.invalid/";

/** A URL without a scheme or a host takes the document's, which may be those of the other. */
export function mayBeSameUrl(one: string, other: string): boolean {
  if (one === other) return true;
  if (!URL.canParse(one, ANYWHERE) || !URL.canParse(other, ANYWHERE)) return false;
  const beside = (url: string, base: string): string | undefined =>
    URL.parse(url, new URL(base, ANYWHERE).href)?.href;
  return beside(one, other) === beside(other, one);
}
