import { cachesAreOn } from "../../cache/cache.ts";

/** Variants of a scenario keep the objects of its untouched parts, and so can share what was compiled of those. */
export class CompiledParts<Part extends object, Compiled> {
  /** One for each part, which goes when the part does. */
  private readonly last = new WeakMap<Part, { readonly inputs: readonly unknown[]; readonly compiled: Compiled }>();

  /** `inputs` is all else that `compile` reads. */
  of(part: Part, inputs: readonly unknown[], compile: () => Compiled): Compiled {
    if (!cachesAreOn()) return compile();
    const known = this.last.get(part);
    if (known?.inputs.every((input, i) => input === inputs[i])) return known.compiled;
    const compiled = compile();
    this.last.set(part, { inputs, compiled });
    return compiled;
  }
}
