import path from 'node:path';
import type { PluginFolder } from '@hermes/plugin-api';
import { fileError, readBytes } from '@hermes/system';
import { PythonError } from '../errors';
import type { PythonPlugin } from '../plugin/python-plugin';

/** The files and folders in a plugin's folder that are not its own source. */
export const NEVER_SOURCE = /^(\.|(__pycache__|node_modules|site-packages|venv|tests?)$)/;

const MENTIONS_MEMORY = /^[^#\r\n]*(MemoryProvider\b|register_memory_provider)/m;
const LIMITS = { maxBytes: 8 * 2 ** 20 };

/** The Python plugin that a folder holds, if any. */
export function readFolder(
  folder: PluginFolder,
): Pick<PythonPlugin, 'manifest' | 'isMemoryProvider'> | undefined {
  const { files, manifest, provider } = folder;
  if (!files.includes('__init__.py')) return undefined;
  if (provider === 'context_engine') {
    const problem = `${folder.path} is a context engine of the Python Hermes, and those do not run here.`;
    throw new PythonError('needs-python-hermes', problem, 'Choose another engine.');
  }
  if (provider === 'memory' || holdsMemoryProvider(folder)) {
    // The Python Hermes chooses a provider by the name of its folder, and asks for no manifest.
    return { manifest: { ...manifest, name: path.basename(folder.path) }, isMemoryProvider: true };
  }
  return manifest && { manifest, isMemoryProvider: false };
}

/** As in the Python Hermes, the source text decides, unless the manifest names another kind. */
function holdsMemoryProvider({ path: folder, manifest }: PluginFolder): boolean {
  const kind = manifest?.kind;
  if (kind !== undefined && /^(standalone|backend|platform|model-provider)$/.test(kind))
    return false;
  const source = readSource(`${folder}${path.sep}__init__.py`);
  return /MemoryProvider|memory_provider/.test(source) && MENTIONS_MEMORY.test(source);
}

/** Python source may be in any encoding that includes ASCII, so it is not validated as UTF-8. */
export function readSource(file: string): string {
  const bytes = readBytes(file, LIMITS);
  if (!bytes) throw fileError('read', file, { code: 'ENOENT' });
  return bytes.toString();
}
