import { dataKeys } from "@turnwire/core/internal";
import { describeValue } from "@turnwire/validators/internal";
import { isImage, mediaTypeOf, otherImageType, textOfFile } from "../files.js";
import { type File, type PreparedPart, type Text, textPart } from "../prepared-parts.js";
import type { Holder, Target } from "./filter.js";
import type { MessageTurn, ResultTurn } from "./turns.js";

/** An `ImageContent` goes as an image or not at all, whatever type it names. */
export function filterImage(image: File, holder: Holder, target: Target): File | Text {
  if (isImage(image)) return filterFile(image, holder, target);
  return placeholder(image, "image", describeFile(image, false, holder.role), target);
}

/** The file in the target's own form if it has one; else as text if it is text; else a placeholder. */
export function filterFile(
  file: File,
  { role, origin, verbatim }: Holder,
  target: Target,
): File | Text {
  const { format, rules, provider, report } = target;
  const isForeignId = file.fileId !== undefined && (file.provider ?? provider) !== provider;
  const hasSource = Boolean(file.data || file.url || file.fileId) || file.text !== undefined;
  if (hasSource && !isForeignId) {
    if (verbatim && target.repairs) return file;
    const normal = isImage(file) ? withTrueType(file, target) : file;
    // A result's file that only a user's message can hold is moved there by `moveFiles`.
    const goesAsUsers =
      role === "toolResult" ||
      (role === "assistant" && origin === "sameModel" && rules.takesOwnFiles);
    const fits = rules.takesFile(normal, role) || (goesAsUsers && rules.takesFile(normal, "user"));
    if (fits && (file.name === undefined || rules.takesFileName(normal))) return normal;
    if (fits) {
      report(
        "dropped_metadata",
        [...file.path, "name"],
        `${format.title} takes no name for this file`,
      );
      return { ...normal, name: undefined };
    }
  }
  const { path, cacheControl, name } = file;
  const text = textOfFile(file);
  if (text !== undefined) {
    const others = dataKeys(file.formatData).length > 0 ? ", without its provider data" : "";
    report("rewritten", path, `a text file is sent as text${others}`);
    return { ...textPart(name ? `${name}:\n${text}` : text, path), cacheControl };
  }
  return placeholder(
    file,
    isImage(file) ? "image" : "file",
    describeFile(file, isForeignId, role),
    target,
  );
}

/** Claude refuses an image whose bytes are of another type than it names. */
function withTrueType(image: File, { repairs, report }: Target): File {
  const actual = repairs ? otherImageType(image) : undefined;
  if (actual)
    report(
      "rewritten",
      [...image.path, "mimeType"],
      `its bytes are of type ${actual}, so that is named`,
    );
  return { ...image, mimeType: actual ?? mediaTypeOf(image) };
}

function placeholder(
  { path, cacheControl, name, url }: File,
  noun: string,
  which: string,
  { format, report }: Target,
): Text {
  report("dropped_content", path, `${format.title} takes no ${noun} ${which}`);
  const reference = url?.startsWith("data:") ? name : (url ?? name);
  return {
    ...textPart(`(${noun} left out${reference ? `: ${reference}` : ""})`, path),
    cacheControl,
  };
}

function describeFile(
  { data, url, fileId, mimeType }: File,
  isForeignId: boolean,
  role: string,
): string {
  if (isForeignId) return "by another provider's id";
  if (!data && !url && !fileId) return "without data";
  if (role === "assistant" || role === "system")
    return `in a message of role ${describeValue(role)}`;
  const type = mimeType ? `of type ${describeValue(mimeType)}` : "of unknown type";
  return url ? `${type} by this URL` : type;
}

/** Takes out the files that a result cannot hold, and returns the user's message that carries them. */
export function moveFiles(result: ResultTurn, { rules, repairs }: Target): MessageTurn | undefined {
  if (result.verbatim && repairs) return undefined;
  const isText = result.isError && rules.errorsAreText === true;
  const mustMove = (part: PreparedPart): part is File =>
    part.type === "file" &&
    (isText || !rules.takesFile(part, "toolResult") || rules.refusesInResult?.(part) === true);
  const files = result.parts.filter(mustMove);
  if (files.length === 0) return undefined;
  const { path } = result;
  const title = files.every(isImage) ? "Images" : "Files";
  result.parts = result.parts.filter((part) => !mustMove(part));
  if (result.parts.length === 0) result.parts = [textPart(seeFiles(files), path)];
  const caption = textPart(`${title} from the result of ${result.name}:`, path);
  return { role: "user", parts: [caption, ...files], verbatim: false, path, formatData: {} };
}

/** The text of a result that has only files. */
export function seeFiles(parts: readonly PreparedPart[]): string {
  const areImages = parts.every((part) => part.type === "file" && isImage(part));
  return `(see the ${areImages ? "images" : "files"} that follow)`;
}
