import { types } from 'node:util';
import type { ToolEffect } from '@hermes/plugin-api';
import { isPlainObject, toJson } from '@hermes/system';

/** The values that must not be shown. All that leaves the runtime for a person or a model passes `mask`. */
export class Secrets {
  /** Each spelling of a value, and what is shown in its place. */
  readonly #placeholders = new Map<string, string>();
  #pattern: RegExp | undefined;

  /** Takes secrets by name. A value stays masked after it is replaced, as it may still be valid. */
  add(secrets: Readonly<Record<string, string>>): this {
    const added = Object.entries(secrets).filter(([, value]) => !this.#placeholders.has(value));
    if (added.length === 0) return this;
    for (const [name, value] of added) {
      const inUrl = encodeURIComponent(Buffer.from(value).toString());
      for (const spelling of [value, inUrl, JSON.stringify(value).slice(1, -1)]) {
        if (!this.#placeholders.has(spelling)) this.#placeholders.set(spelling, `[secret ${name}]`);
      }
    }
    // The longest comes first, as one secret may start with another.
    const spellings = [...this.#placeholders.keys()].sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(spellings.map(toPattern).join('|'), 'g');
    return this;
  }

  /**
   * Masks a text, or every key and text in an object. What holds no secret is returned as it is.
   * An error is masked in place, so that it keeps its class.
   */
  readonly mask = <Value>(value: Value): Value =>
    this.#pattern ? (this.#mask(value, this.#pattern, new Map()) as Value) : value;

  /** The placeholder that a call would write or run, as a model does that copies a file which it saw masked. */
  placeholderIn({ command, content, patch, edits = [] }: ToolEffect = {}): string | undefined {
    const texts = [command, content, patch, ...edits.map(({ to }) => to)];
    return [...this.#placeholders.values()].find((each) =>
      texts.some((text) => text?.includes(each)),
    );
  }

  #mask(value: unknown, pattern: RegExp, done: Map<unknown, unknown>): unknown {
    if (typeof value === 'string')
      return value.replace(pattern, (found) => this.#placeholders.get(found) ?? '');
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (done.has(value)) return done.get(value);
    done.set(value, value);

    const mask = (item: unknown) => this.#mask(item, pattern, done);
    if (types.isNativeError(value)) {
      for (const key of Object.getOwnPropertyNames(value))
        Reflect.set(value, key, mask(Reflect.get(value, key)));
      return value;
    }
    if (!Array.isArray(value) && !isPlainObject(value)) {
      // An instance of a class reaches a model as its JSON.
      const data: unknown = JSON.parse(toJson(value));
      const masked = mask(data);
      return done.set(value, masked === data ? value : masked).get(value);
    }
    const entries = Object.entries(value);
    const masked = entries.map(([key, item]) => [mask(key), mask(item)]);
    const isSame = masked.every((pair, at) =>
      pair.every((each, side) => Object.is(each, entries[at]?.[side])),
    );
    if (isSame) return value;
    done.set(
      value,
      Array.isArray(value) ? masked.map(([, item]) => item) : Object.fromEntries(masked),
    );
    return done.get(value);
  }
}

/** V8 refuses a long literal, with an error that quotes it, so the text is matched in groups. */
function toPattern(text: string): string {
  return text.replace(
    /[^]{1,10000}/g,
    (piece) => `(?:${piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`,
  );
}
