import { readText, type Cache } from '@hermes/config';
import { HermesError, type Manifest } from '@hermes/plugin-api';

export const MANIFEST_FILES = ['plugin.yaml', 'plugin.yml'];

const MAX_MANIFEST_BYTES = 2 ** 20;

export async function readManifest(file: string, cache: Cache): Promise<Manifest> {
  const found = readText(file, { maxBytes: MAX_MANIFEST_BYTES });
  if (!found) throw new HermesError('bad-manifest', `${file} is a link to nothing.`, 'Mend it.');
  return cache.remember(found.text, async () => {
    const { parseManifest } = await import('./manifest-schema');
    return parseManifest(found.text, file);
  });
}
