// ConverseStream is not sent as server-sent events, but in AWS's binary framing:
// total length, length of the headers, CRC-32 of those two, headers, payload, CRC-32 of it all.
import { stringifyExact } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/json.js";

const STRING_HEADER = 7;
let table: Uint32Array | undefined;

export function frameEvent(event: JsonObject): Uint8Array {
  const [name = "", payload] = Object.entries(event)[0] ?? [];
  const kind = name.endsWith("Exception") ? "exception" : "event";
  const encoder = new TextEncoder();
  const headers = [
    [":message-type", kind],
    [`:${kind}-type`, name],
    [":content-type", "application/json"],
  ].flatMap(([key, value]) => {
    const [keyBytes, valueBytes] = [encoder.encode(key), encoder.encode(value)];
    return [
      keyBytes.length,
      ...keyBytes,
      STRING_HEADER,
      valueBytes.length >> 8,
      valueBytes.length & 255,
      ...valueBytes,
    ];
  });
  const body = encoder.encode(stringifyExact(payload));
  const frame = new Uint8Array(12 + headers.length + body.length + 4);
  const view = new DataView(frame.buffer);
  view.setUint32(0, frame.length);
  view.setUint32(4, headers.length);
  view.setUint32(8, crc32(frame.subarray(0, 8)));
  frame.set(headers, 12);
  frame.set(body, 12 + headers.length);
  view.setUint32(frame.length - 4, crc32(frame.subarray(0, -4)));
  return frame;
}

export function crc32(bytes: Uint8Array): number {
  table ??= Uint32Array.from({ length: 256 }, (_, byte) => {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
    return value;
  });
  let crc = -1;
  for (const byte of bytes) crc = (table[(crc ^ byte) & 255] as number) ^ (crc >>> 8);
  return ~crc >>> 0;
}
