import { isRecord } from '@hermes/plugin-api';
import type { Scalar } from 'yaml';

const PLAIN = /^[A-Za-z_][\w./-]*$/;
const RESERVED = /^(?:y|n|yes|no|on|off|true|false|null)$/i;
const NEEDS_ESCAPE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** A value on one line, which every YAML version reads alike. `style` is that of its neighbours. */
export function renderFlow(value: unknown, style?: Scalar.Type): string {
  if (Array.isArray(value)) return `[${value.map((item) => renderFlow(item)).join(', ')}]`;
  if (isRecord(value)) {
    const pairs = Object.entries(value).map(([key, item]) => renderFlowPair(key, item));
    return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
  }
  // YAML 1.1 reads `1e-7` as text.
  if (typeof value === 'number') return JSON.stringify(value).replace(/^(-?\d)e/, '$1.0e');
  if (typeof value !== 'string') return JSON.stringify(value);
  if (style === 'QUOTE_SINGLE' && /^[ -~]*$/.test(value)) return `'${value.replaceAll("'", "''")}'`;
  if (style !== 'QUOTE_DOUBLE' && PLAIN.test(value) && !RESERVED.test(value)) return value;
  return JSON.stringify(value).replace(
    NEEDS_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function renderFlowPair(key: string, value: unknown): string {
  return `${renderFlow(key)}: ${renderFlow(value)}`;
}

/** Whether a value takes lines of its own. */
export function isBlock(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

/** A value as lines, with `step` as one level of indentation. */
export function renderBlock(value: unknown, step: string): string[] {
  if (!isBlock(value)) return [renderFlow(value)];
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      renderBlock(item, step).map((line, index) => (index === 0 ? '- ' : '  ') + line),
    );
  }
  return Object.entries(value).flatMap(([key, item]) =>
    isBlock(item)
      ? [`${renderFlow(key)}:`, ...renderBlock(item, step).map((line) => step + line)]
      : [renderFlowPair(key, item)],
  );
}
