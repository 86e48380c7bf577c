import type { Awaitable } from '@hermes/plugin-api';
import { BYTE_ORDER_MARK } from '@hermes/system';
import type { YamlOptions } from './parse';

/** One change at a path of map keys. Maps on the way are made as needed. */
export type YamlEdit =
  /** Sets the key to this value. */
  | { path: string[]; set: unknown }
  /** Adds an item to a list. A single value becomes a list of two. */
  | { path: string[]; append: unknown }
  /** Takes every equal item out of a list. */
  | { path: string[]; remove: unknown }
  /** Takes the key out of its map. */
  | { path: string[]; unset: true };

/**
 * Changes only the bytes of the values named, and parses the result to prove it.
 * Throws, with the line, where that cannot be done.
 */
export async function editYaml(
  text: string,
  edits: readonly YamlEdit[],
  options: YamlOptions = {},
): Promise<string> {
  return edits.length === 0 ? text : planAndEditYaml(text, () => edits, options);
}

/** The same, for edits that depend on the data. The text is parsed once for both. */
export async function planAndEditYaml(
  text: string,
  plan: (data: unknown) => Awaitable<readonly YamlEdit[]>,
  options: YamlOptions,
): Promise<string> {
  const [{ YamlSource }, { applyEdits }] = await Promise.all([
    import('./source'),
    import('./apply-edits'),
  ]);
  // A caller's own text may start with the mark, which must stay in front of what is inserted.
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const source = new YamlSource(text.slice(mark.length), options);
  return mark + applyEdits(source, await plan(source.toData()));
}
