import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { IoError, hasErrorCode } from '../errors';
import { position } from './position';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export const BYTE_ORDER_MARK = '\uFEFF';

// Making a decoder costs as much as reading a small file, and a listing may read thousands.
const decoders: Partial<Record<Encoding, InstanceType<typeof TextDecoder>>> = {};
const decoderFor = (encoding: Encoding) =>
  (decoders[encoding] ??= new TextDecoder(encoding, { fatal: true }));

/**
 * Turns bytes into text: UTF-8, unless a byte-order mark says otherwise. The mark is left out.
 * Invalid bytes are refused, because a guess could change a path or a pattern. `source` is named
 * in that error.
 */
export function decodeText(bytes: Uint8Array, source: string): string {
  try {
    return decoderFor(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
  } catch (error) {
    if (!hasErrorCode(error, 'ERR_ENCODING_INVALID_ENCODED_DATA')) throw error;
    const lossy = new TextDecoder().decode(bytes);
    const { line, column } = position(lossy, lossy.indexOf('\uFFFD'));
    const problem = `${source}:${line}:${column}: this is not UTF-8 text.`;
    const location = { file: source, line };
    throw new IoError('bad-encoding', problem, 'Save it as UTF-8.', { location });
  }
}

/** Turns text into bytes, with the encoding and the byte-order mark of the original, if it has one. */
export function encodeLike(text: string, original: Uint8Array | undefined): Buffer {
  const encoding = original && getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(BYTE_ORDER_MARK + text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
