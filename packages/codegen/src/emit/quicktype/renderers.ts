import {
  type ClassProperty,
  ClassType,
  getOptionValues,
  JacksonRenderer,
  JavaTargetLanguage,
  javaOptions,
  type Name,
  type RenderContext,
  RustRenderer,
  RustTargetLanguage,
  rustOptions,
  type TargetLanguage,
} from "quicktype-core";
import type { Family, NamedType } from "../../model/model.js";
import { keyIn, leafMembers } from "../../model/query.js";
import { namesInFamily } from "../family-view.js";
import { fieldsOf } from "../object-view.js";

type IsRequired = (owner: ClassType, key: string) => boolean;

/**
 * quicktype does not tell an optional key from a nullable one, so it writes null for both or for
 * neither. With this, Rust and Java write null only for a required key.
 */
export function withOwnRenderer(lang: TargetLanguage, family: Family): TargetLanguage {
  const types = new Map([...namesInFamily(family)].map(([type, name]) => [name, type]));
  const isRequired: IsRequired = (owner, key) => {
    const type = types.get(owner.getCombinedName());
    return type !== undefined && requires(type, key, family);
  };
  if (lang instanceof JavaTargetLanguage) return java(isRequired);
  return lang instanceof RustTargetLanguage ? rust(isRequired) : lang;
}

/** A union is one class, which requires a key only if all its members do. */
function requires(type: NamedType, key: string, family: Family): boolean {
  if (type.definition.kind === "union") {
    return leafMembers(type.definition).every((member) => requires(member.type, key, family));
  }
  return fieldsOf(type).some(
    (field) => field.presence === "required" && keyIn(family.sourceCase, field) === key,
  );
}

function java(isRequired: IsRequired): TargetLanguage {
  class Renderer extends JacksonRenderer {
    protected override annotationsForAccessor(
      ...args: [ClassType, Name, Name, string, ClassProperty, boolean]
    ): string[] {
      const [owner, , , key, , isSetter] = args;
      const annotations = super.annotationsForAccessor(...args);
      if (isSetter || isRequired(owner, key)) return annotations;
      return [...annotations, "@JsonInclude(JsonInclude.Include.NON_NULL)"];
    }
  }
  return new (class extends JavaTargetLanguage {
    protected override makeRenderer(context: RenderContext, options: object): Renderer {
      return new Renderer(this, context, getOptionValues(javaOptions, options));
    }
  })();
}

function rust(isRequired: IsRequired): TargetLanguage {
  class Renderer extends RustRenderer {
    /** quicktype calls this just before it writes a field, and has no other hook there. */
    protected override descriptionForClassProperty(
      owner: ClassType,
      key: string,
    ): string[] | undefined {
      if (owner.getProperties().get(key)?.type.isNullable && !isRequired(owner, key)) {
        this.emitLine('#[serde(skip_serializing_if = "Option::is_none")]');
      }
      return super.descriptionForClassProperty(owner, key);
    }

    /** quicktype makes one struct of two unions with the same members, and would lose a name. */
    protected override emitSourceStructure(): void {
      super.emitSourceStructure();
      this.forEachTopLevel("none", (type, name) => {
        const declared = type instanceof ClassType ? this.nameForNamedType(type) : name;
        if (declared !== name) this.emitLine("pub type ", name, " = ", declared, ";");
      });
    }
  }
  return new (class extends RustTargetLanguage {
    protected override makeRenderer(context: RenderContext, options: object): Renderer {
      return new Renderer(this, context, getOptionValues(rustOptions, options));
    }
  })();
}
