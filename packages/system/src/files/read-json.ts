import { isRecord } from '@hermes/plugin-api';
import { IoError } from '../errors';
import { parseJson } from '../text/parse-json';
import { readTextFile, type ReadLimits } from './read-text';

/** Reads a file that holds a JSON object, or returns `undefined` if there is no such file. */
export function readJsonObject(
  file: string,
  limits?: ReadLimits,
): Record<string, unknown> | undefined {
  const text = readTextFile(file, limits);
  if (text === undefined) return undefined;
  const value = parseJson(text, file);
  if (isRecord(value)) return value;
  throw new IoError('bad-json', `${file} does not hold a JSON object.`, 'Correct it.');
}
