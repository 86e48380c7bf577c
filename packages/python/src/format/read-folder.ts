import fs from 'node:fs';
import path from 'node:path';
import type { PluginFolder } from '@hermes/plugin-api';
import { fileError } from '@hermes/system';
import { PythonError } from '../errors';
import type { PythonPlugin } from '../plugin/python-plugin';

/** The files and folders in a plugin's folder that are not its own source. */
export const NEVER_SOURCE = /^(\.|(__pycache__|node_modules|site-packages|venv|tests?)$)/;

const MENTIONS_MEMORY = /^[^#\n]*(MemoryProvider\b|register_memory_provider)/m;
// A named pipe in place of the file must not hang a listing. Node's types omit numeric flags.
const NON_BLOCKING = { encoding: 'utf8', flag: fs.constants.O_NONBLOCK as never } as const;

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
  try {
    return fs.readFileSync(file, NON_BLOCKING);
  } catch (error) {
    throw fileError('read', file, error);
  }
}
