import type { Family } from "../model/model.js";

/** Reserved in Go, Java, Kotlin, Scala or C++, or a package name that Go cannot import. */
const RESERVED = new Set(
  `abstract and as assert auto bool boolean break byte case catch chan char class concept const
  continue def default defer delete do double else enum explicit export extends extern fallthrough
  false final finally float for friend fun func given go goto if implements implicit import in init
  inline instanceof int interface internal is lazy long main map match namespace native new not null
  object operator or override package private protected public range register requires return
  sealed select short signed static struct super switch synchronized template then this throw throws
  trait transient true try type typedef union unsigned using val var vendor virtual void volatile
  when while with yield`.split(/\s+/),
);

/** A family's package, namespace and folder. */
export function packageName(family: Family): string {
  const name = family.name.toLowerCase().replaceAll("-", "_");
  return RESERVED.has(name) ? `${name}types` : name;
}
