import { isRecord } from '@hermes/plugin-api';
import { toJson } from './to-json';

/** The fields that hold encoded bytes, in a part whose type says that it is not text. */
const BYTES = new Set(['data', 'blob', 'base64', 'image', 'image_url', 'mimeType', 'mediaType']);
const MEDIA = /image|audio|media|file-data|base64/;

/**
 * Returns a tool's result, as JSON would hold it, with each of its texts replaced. A part's `type`
 * and the bytes of an image are not texts. `key` is the name of the field that holds the text.
 */
export function mapTexts(result: unknown, replace: (text: string, key: string) => string): unknown {
  function visit(value: unknown, key: string): unknown {
    if (typeof value === 'string') return replace(value, key);
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (!isRecord(value)) return value;
    const type = typeof value.type === 'string' && /^[a-z_-]{1,24}$/.test(value.type) && value.type;
    const isKept = (name: string) =>
      type && (name === 'type' || (MEDIA.test(type) && BYTES.has(name)));
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, isKept(name) ? item : visit(item, name)]),
    );
  }
  return visit(typeof result === 'string' ? result : JSON.parse(toJson(result)), '');
}

/** Every text of a tool's result that is not empty, on lines of its own. `skip` names fields. */
export function joinTexts(result: unknown, skip: readonly string[] = []): string {
  const texts: string[] = [];
  mapTexts(result, (text, key) => {
    if (text !== '' && !skip.includes(key)) texts.push(text);
    return text;
  });
  return texts.join('\n');
}

/**
 * Puts a changed {@link joinTexts} back, and keeps the result's shape. If it has as many lines as
 * before, each field gets its own lines. Otherwise the first gets all, and the others are emptied.
 */
export function splitTexts(result: unknown, joined: string, skip: readonly string[] = []): unknown {
  const original = joinTexts(result, skip);
  if (original === '') return joined === '' ? result : joined;
  let lines = joined.split('\n');
  const isAligned = lines.length === original.split('\n').length;
  return mapTexts(result, (text, key) => {
    if (text === '' || skip.includes(key)) return text;
    const count = isAligned ? text.split('\n').length : lines.length;
    const own = lines.slice(0, count);
    lines = lines.slice(count);
    return own.join('\n');
  });
}
