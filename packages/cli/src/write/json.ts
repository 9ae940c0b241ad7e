/** What `JSON.stringify` leaves raw and a terminal may act on: DEL, C1 and the bidi overrides. */
const RAW_CONTROL = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

export type Replacer = (key: string, value: unknown) => unknown;

/** JSON that is safe to print. For a file's data use `Input.stringify`, which keeps digits. */
export function toJson(value: unknown, indent = "", replacer?: Replacer): string {
  return JSON.stringify(value, replacer, indent).replace(
    RAW_CONTROL,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
