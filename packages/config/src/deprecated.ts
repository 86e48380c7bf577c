import type { Awaitable } from '@hermes/plugin-api';
import { readBytes, type ReadLimits } from './files/read-text';
import { editTextFile } from './lock/edit-text-file';
import { BYTE_ORDER_MARK, decodeText, markedEncoding, type Encoding } from './text/encoding';

/** @deprecated Use `readTextFile`. This one leaves a byte-order mark in the text. */
export function readText(
  file: string,
  limits?: ReadLimits,
): { text: string; encoding: Encoding } | undefined {
  const bytes = readBytes(file, limits);
  if (!bytes) return undefined;
  const encoding = markedEncoding(bytes);
  const mark = encoding ? BYTE_ORDER_MARK : '';
  return { text: mark + decodeText(bytes, file), encoding: encoding ?? 'utf-8' };
}

/** @deprecated Use `editTextFile`. This one shows `update` the byte-order mark too. */
export function updateFile(
  file: string,
  update: (text: string | undefined) => Awaitable<string>,
  limits?: ReadLimits,
): Promise<boolean> {
  return editTextFile(
    file,
    async (text) => {
      const isMarked = readText(file, limits)?.text.startsWith(BYTE_ORDER_MARK);
      if (text === undefined || !isMarked) return update(text);
      const updated = await update(BYTE_ORDER_MARK + text);
      return updated.startsWith(BYTE_ORDER_MARK) ? updated.slice(1) : updated;
    },
    limits,
  );
}
