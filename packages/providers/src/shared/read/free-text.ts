/** OpenAI's custom tools take free text. This writes it as pi-ai stores it: `{ "input": text }`. */
export class FreeText {
  #opening = '{"input":"';

  /** The JSON text that a piece adds. */
  add(piece: string): string {
    const json = this.#opening + JSON.stringify(piece).slice(1, -1);
    this.#opening = "";
    return json;
  }

  close(): string {
    return `${this.add("")}"}`;
  }
}
