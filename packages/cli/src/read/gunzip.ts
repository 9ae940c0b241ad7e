import { finished } from "node:stream/promises";
import { createGunzip } from "node:zlib";

/** Unpacks gzip. Unlike a pipeline, it yields all that came before a fault, and then throws. */
export async function* gunzip(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  const unpacked: Buffer[] = [];
  const stream = createGunzip({ chunkSize: 128 * 1024 }).on("data", (chunk) =>
    unpacked.push(chunk),
  );
  const ending = finished(stream).catch((error: Error) => error);
  try {
    for await (const chunk of packed) {
      // After a fault zlib never calls back, and closes the stream.
      await new Promise((resolve) => {
        stream.once("close", resolve);
        stream.write(chunk, () => resolve(stream.off("close", resolve)));
      });
      yield* unpacked.splice(0);
      if (stream.destroyed) break;
    }
    stream.end();
    const fault = await ending;
    yield* unpacked;
    if (fault) throw fault;
  } finally {
    stream.destroy();
  }
}
