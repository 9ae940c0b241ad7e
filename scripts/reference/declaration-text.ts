import type { ClassDeclaration, Node } from "typescript/ast";
import {
  isClassDeclaration,
  isFunctionDeclaration,
  isPrivateIdentifier,
  isVariableDeclaration,
} from "typescript/ast/is";

/** The parts that functions, class members and variables may have. */
type Declaration = Node & { name?: Node; type?: Node; body?: Node; initializer?: Node };

/** A declaration as its source has it, without bodies and private members. */
export function declarationText(node: Node): string {
  if (isVariableDeclaration(node)) return `const ${signatureOf(node)}`;
  if (isFunctionDeclaration(node)) return withoutExport(signatureOf(node));
  if (!isClassDeclaration(node)) return withoutExport(node.getText());

  const head = node.getSourceFile().text.slice(node.getStart(), node.members.pos);
  const members = publicMembers(node).flatMap((member) => {
    const doc = jsDocOf(member).replaceAll("\n", " ");
    return [...(doc ? [`  /** ${doc} */`] : []), `  ${signatureOf(member)}`];
  });
  return [withoutExport(head), ...members, "}"].join(members.length > 0 ? "\n" : "");
}

/** The nodes that make up the signatures of a function, class or constant. */
export function signatureNodes(node: Node): Node[] {
  if (isClassDeclaration(node)) return publicMembers(node).flatMap(childrenBeforeBody);
  return isFunctionDeclaration(node) || isVariableDeclaration(node) ? childrenBeforeBody(node) : [];
}

/** The text of a declaration's JSDoc, without the comment marks. */
export function jsDocOf(node: Node): string {
  const documented = isVariableDeclaration(node) ? node.parent.parent : node;
  const comment = documented.jsDoc?.at(-1)?.getText() ?? "";
  return comment
    .replace(/^\/\*\*|\*\/$/g, "")
    .replace(/^ *\* ?/gm, "")
    .trim();
}

function signatureOf(node: Declaration): string {
  // A property with no annotation has the type of its value, so there the value stays.
  const omitted = node.body ?? (node.type && node.initializer);
  const text = node.getSourceFile().text.slice(node.getStart(), omitted?.pos ?? node.end);
  return `${text.replace(/[\s=;]+$/, "")};`;
}

function childrenBeforeBody(node: Declaration): Node[] {
  const children: Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children.filter((child) => child !== node.body && child !== node.initializer);
}

function publicMembers({ members }: ClassDeclaration): Declaration[] {
  return members.filter(({ name }: Declaration) => !name || !isPrivateIdentifier(name));
}

function withoutExport(text: string): string {
  return text.replace(/^export /, "");
}
