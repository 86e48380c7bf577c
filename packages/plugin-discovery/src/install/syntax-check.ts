import path from 'node:path';
import { readTextFile } from '@hermes/system';
import { findJiti } from '../loader/modules/jiti';
import type { FoundPlugin } from '../sources/found-plugin';

/** Parses a plugin's entry module without running it, and says where its syntax is wrong. */
export async function syntaxError({
  code,
  path: folder,
}: FoundPlugin): Promise<string | undefined> {
  if (typeof code !== 'string') return undefined;
  const jiti = (await findJiti()).create(code);
  const source = readTextFile(code) ?? '';
  const output = jiti.transform({
    source,
    filename: code,
    ts: /\.[cm]?ts$/.test(code),
    async: true,
  });
  const error = /^exports\.__JITI_ERROR__ = (.*)/.exec(output)?.[1];
  if (error === undefined) return undefined;
  const { line } = JSON.parse(error) as { line: number };
  return `${path.relative(folder, code)}:${line} has a syntax error. Tell the plugin's author.`;
}
