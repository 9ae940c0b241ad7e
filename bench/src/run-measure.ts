// Each measure has a process of its own, so that none runs on code compiled for another's data.
import { MEASURES } from "./measures/all.js";
import { loadMessages } from "./messages.js";

const measure = MEASURES.get(process.argv[2] ?? "");
console.log(JSON.stringify(measure?.(loadMessages())));
