import fs from 'node:fs';
import path from 'node:path';
import { parseJson, readTextFile } from '@hermes/system';
import * as v from 'valibot';
import { FetchError } from '../errors';

const LIMITS = { maxBytes: 16 * 2 ** 20 };

/** Reads a fetched file, if it exists. An error names the origin, since the folder is temporary. */
export function readJson<Output>(
  folder: string,
  file: string,
  schema: v.GenericSchema<unknown, Output>,
  origin: string,
): Output | undefined {
  const content = readTextFile(path.join(folder, file), LIMITS);
  if (content === undefined) return undefined;
  const result = v.safeParse(schema, parseJson(content, `${file} of ${origin}`));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  throw new FetchError('bad-marketplace', `${file} of ${origin}: ${cause}.`, 'Tell its owner.');
}

export function writeJson(folder: string, file: string, content: object): void {
  const target = path.join(folder, file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, `${JSON.stringify(content, null, 2)}\n`);
}
