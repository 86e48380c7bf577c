import fs from 'node:fs/promises';
import path from 'node:path';
import type { ToolEffect } from '@hermes/plugin-api';

const WILDCARD = /[*?[{]/;
/** A glob such as `*.ts`, which is taken to leave `.env` files out. */
const OTHER_EXTENSION = /^[^!,\s]*\*\.(?!env|local|dev|prod|test)\w+$/i;

export const isSecretsFile = (file: string) => /(^|[\\/])\.env([.*][\w.*-]*)?$/i.test(file);

/** A file of secrets that a call may touch: by its name, through a link, or in a folder that it searches. */
export async function findSecretsFile(
  effect: ToolEffect,
  cwd: string,
): Promise<string | undefined> {
  const { writes = [], reads = [], search } = effect;
  if (search?.namesOnly) return undefined;
  for (const file of [...writes, ...reads]) {
    const target = await fs.realpath(path.resolve(cwd, file)).catch(() => path.resolve(cwd, file));
    if (isSecretsFile(file) || isSecretsFile(target)) return file;
  }
  if (search?.glob && OTHER_EXTENSION.test(search.glob)) return undefined;
  for (const place of search?.paths ?? reads.filter((file) => WILDCARD.test(file))) {
    if (OTHER_EXTENSION.test(place)) continue;
    const folder = place.replace(/(?<![^/])[^/]*[*?[{].*/s, '');
    const found = await findBelow(path.resolve(cwd, folder));
    if (found) return path.relative(cwd, found);
  }
  return undefined;
}

async function findBelow(folder: string): Promise<string | undefined> {
  // What cannot be listed here, the tool cannot search either.
  for (const entry of await fs.readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const file = path.join(folder, entry.name);
    const isOwnFolder = entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name);
    const found = isOwnFolder ? await findBelow(file) : isSecretsFile(file) && file;
    if (found) return found;
  }
  return undefined;
}
