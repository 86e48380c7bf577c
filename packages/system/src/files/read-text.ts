import fs from 'node:fs';
import { isRecord } from '@hermes/plugin-api';
import { IoError, hasErrorCode } from '../errors';
import { decodeText } from '../text/encoding';
import { parseJson } from '../text/json';
import { fileError } from './file-error';

export interface ReadLimits {
  /** A larger file is refused without being read. */
  maxBytes?: number;
}

/** Reads a text file without its byte-order mark, or returns `undefined` if there is no such file. */
export function readTextFile(file: string, limits?: ReadLimits): string | undefined {
  const bytes = readBytes(file, limits);
  return bytes && decodeText(bytes, file);
}

/** Reads a file that holds a JSON object, or returns `undefined` if there is no such file. */
export function readJsonObject(
  file: string,
  limits: ReadLimits = { maxBytes: 8 * 2 ** 20 },
): Record<string, unknown> | undefined {
  const text = readTextFile(file, limits);
  if (text === undefined) return undefined;
  const value = parseJson(text, file);
  if (isRecord(value)) return value;
  throw new IoError('bad-json', `${file} does not hold a JSON object.`, 'Correct it.');
}

/** Reads a regular file, or returns `undefined` if there is no such file. */
export function readBytes(
  file: string,
  { maxBytes = Infinity }: ReadLimits = {},
): Buffer | undefined {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Opening a pipe would wait forever.
    if (!stats.isFile()) {
      throw new IoError('not-a-file', `${file} is not a regular file.`, 'Move it away.');
    }
    if (stats.size > maxBytes) {
      const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KB` : `${maxBytes / 2 ** 20} MB`;
      throw new IoError('too-large', `${file} is above the limit of ${limit}.`, 'Shorten it.');
    }
    return fs.readFileSync(file);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return undefined;
    throw fileError('read', file, error);
  }
}
