import type { Manifest } from '@hermes/plugin-api';
import { readTextFile, type Cache } from '@hermes/system';
import { LoadError } from './errors';

export const MANIFEST_FILES = ['plugin.yaml', 'plugin.yml'];

const MAX_MANIFEST_BYTES = 2 ** 20;

export async function readManifest(file: string, cache: Cache): Promise<Manifest> {
  const text = readTextFile(file, { maxBytes: MAX_MANIFEST_BYTES });
  if (text === undefined)
    throw new LoadError('bad-manifest', `${file} is a link to nothing.`, 'Fix the link.');
  return cache.remember(text, async () => {
    const { parseManifest } = await import('./manifest-schema');
    return parseManifest(text, file);
  });
}
