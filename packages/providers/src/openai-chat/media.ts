import { addProviderData } from "@turnwire/core/internal";
import { fileAt } from "../shared/files.js";
import type { FormatData } from "../shared/provider-data.js";
import { joinBase64 } from "../shared/read/base64.js";
import { providerPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";

/** Reads the sound and the images of a reply, whole or in pieces. */
export class MediaReader {
  readonly #reply: Reply;
  readonly #sound: Field[] = [];
  readonly #soundKeys: FormatData = {};

  constructor(reply: Reply) {
    this.#reply = reply;
  }

  /** Returns the transcript that the message or delta adds. */
  read(message: Field): string {
    for (const image of message.get("images").items()) {
      this.#reply.sources.part = image;
      const url = image.find(["image_url", "url"]);
      if (url.present) {
        image.skip(["type", "index"]);
        this.#reply.add(image.keepRest(fileAt(url.string(), "image/*"), { "~key": "images" }));
      } else
        this.#reply.add(
          addProviderData(providerPart("openai-chat", "image", image), "openai-chat", {
            "~key": "images",
          }),
        );
    }
    const audio = message.get("audio");
    // In a request it is only the id of an earlier reply's sound, which stays with the message.
    if (!audio.present || (this.#reply.isInRequest && !audio.get("data").filled)) return "";
    if (audio.get("data").string("")) this.#sound.push(audio.get("data"));
    const transcript = audio.get("transcript").string("");
    Object.assign(this.#soundKeys, audio.rest());
    audio.take();
    return transcript;
  }

  end(): void {
    const pieces = this.#sound.splice(0);
    if (pieces.length === 0) return;
    const data = joinBase64(pieces);
    this.#reply.sources.part = pieces[0];
    // The reply does not say which format the request asked for.
    const file = { type: "file", mimeType: "audio/*", data } as const;
    this.#reply.add(
      addProviderData({ ...file }, "openai-chat", { ...this.#soundKeys, "~key": "audio" }),
    );
  }
}
