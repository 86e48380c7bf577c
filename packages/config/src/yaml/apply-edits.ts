import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@hermes/plugin-api';
import YAML, { type ParsedNode } from 'yaml';
import { ignoring, valueAt } from '@hermes/system';
import type { YamlEdit } from './edit';
import { type YamlOptions } from './parse';
import { keyText, YamlSource } from './source';
import { Splicer, type Slot } from './splicer';

/** Returns the source's text with the edits made. */
export function applyEdits(parsed: YamlSource, edits: readonly YamlEdit[]): string {
  let source = parsed;
  let data = source.toData();
  for (const edit of edits) {
    const original = source;
    const wanted = expectedData(data, edit.path, edit);
    // A list may hold an item twice; each round takes one out.
    for (let isDone = same(data, wanted); !isDone;) {
      const spliced = splice(source, data, wanted, edit);
      const result = spliced === undefined ? undefined : tryParse(spliced, source.options);
      if (!result) refuse(original, edit);
      isDone = same(result.data, wanted);
      const removedOne = 'remove' in edit && result.source.text.length < source.text.length;
      if (!isDone && !removedOne) refuse(original, edit);
      ({ source, data } = result);
    }
  }
  return source.text;
}

function same(a: unknown, b: unknown): boolean {
  // Cloning drops prototypes, which would otherwise count as a difference.
  return isDeepStrictEqual(structuredClone(a), structuredClone(b));
}

function tryParse(text: string, options: YamlOptions) {
  return ignoring(['bad-yaml'], () => {
    const source = new YamlSource(text, options);
    return { source, data: source.toData() };
  });
}

function refuse(source: YamlSource, { path }: YamlEdit): never {
  source.fail(
    descend(source, path).at(-1)?.pair.key.range[0] ?? 0,
    `${path.join('.')} cannot be changed without touching something else, so nothing was written`,
    'Edit it by hand. Each key above it must be a map, a list must be written as [a, b], and no alias may share it.',
  );
}

function asList(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

/** What the data must be after the edit; the edited text must parse to this. */
function expectedData(data: unknown, [key, ...rest]: string[], edit: YamlEdit): unknown {
  if (key === undefined) {
    if ('set' in edit) return edit.set;
    if ('append' in edit) return [...asList(data), edit.append];
    if ('unset' in edit) return undefined;
    const kept = asList(data).filter((item) => !same(item, edit.remove));
    return kept.length === asList(data).length ? data : kept;
  }
  const old = valueAt(data, [key]);
  const value = expectedData(old, rest, edit);
  if (value === old) return data;
  const { [key]: replaced, ...others } = isRecord(data) ? data : {};
  return value === undefined ? others : { ...others, [key]: value };
}

/** The pairs along a path, as far as they exist in the text. */
function descend(source: YamlSource, path: string[]): Slot[] {
  const slots: Slot[] = [];
  let node = source.root;
  for (const key of path) {
    if (!YAML.isMap(node)) break;
    const pair = node.items.findLast((item) => keyText(item.key) === key);
    if (!pair) break;
    slots.push({ map: node, pair });
    node = pair.value;
  }
  return slots;
}

function isEmpty(node: ParsedNode | null): boolean {
  return node === null || (YAML.isScalar(node) && node.value === null);
}

function splice(source: YamlSource, data: unknown, wanted: unknown, edit: YamlEdit) {
  const splicer = new Splicer(source);
  const slots = descend(source, edit.path);
  const slot = slots.at(-1);
  const node = slot ? slot.pair.value : source.root;
  const reached = edit.path.slice(0, slots.length);
  const value = valueAt(wanted, reached);

  const missingKey = edit.path[slots.length];
  if (missingKey !== undefined) {
    if ('unset' in edit) return undefined;
    if (YAML.isMap(node)) return splicer.addPair(node, missingKey, valueAt(value, [missingKey]));
    if (!isEmpty(node)) return undefined;
    return slot ? splicer.replaceValue(slot, value) : splicer.startDocument(value);
  }
  if ('unset' in edit) return slot && splicer.removePair(slot, slots.at(-2));
  if ('append' in edit) {
    if (YAML.isSeq(node)) return splicer.addItem(node, edit.append);
    if (YAML.isScalar(node) && !isEmpty(node)) return splicer.wrapInList(node, edit.append);
    if (YAML.isMap(node)) return undefined;
  }
  if ('remove' in edit && YAML.isSeq(node)) {
    const index = asList(valueAt(data, reached)).findIndex((item) => same(item, edit.remove));
    return index < 0 ? undefined : splicer.removeItem(node, index, slot);
  }
  return slot && splicer.replaceValue(slot, value);
}
