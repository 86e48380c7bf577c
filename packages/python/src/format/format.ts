import fs from 'node:fs';
import path from 'node:path';
import { fileError } from '@hermes/config';
import type { Format, FormatContext, FormatPlugin, PluginFolder } from '@hermes/plugin-api';
import { PythonError } from '../errors';
import { findInterpreter } from '../interpreter/choose-interpreter';
import { findEntryPoints } from '../interpreter/entry-points';
import { safePythonPath } from '../interpreter/import-path';
import { siteFolders } from '../interpreter/site-folders';
import type { Peers } from '../plugin/peers';
import type { PythonPlugin } from '../plugin/python-plugin';
import { sourceFiles } from './source-files';

const FORMAT = 'python';
const MENTIONS_MEMORY = /^[^#\n]*(\bMemoryProvider\b|register_memory_provider)/m;

export interface PythonOptions {
  /**
   * The name or path of a Python 3.9 or newer, or of a virtual environment. The user's setting
   * `plugins.formats.python.interpreter` wins over it. Default: the Python Hermes's own
   * environment if there is one, else `python3`.
   */
  interpreter?: string;
}

/** The format of the Python Hermes's plugins, for a manager's `formats`. */
export function python(options: PythonOptions = {}): Format {
  const peers: Peers = new Set();
  const interpreterOf = ({ settings }: FormatContext) =>
    settings.interpreter ?? options.interpreter;

  return {
    name: FORMAT,

    read(folder, host) {
      if (!folder.files.includes('__init__.py') || (folder.format ?? FORMAT) !== FORMAT)
        return undefined;
      const isMemoryProvider = folder.provider
        ? folder.provider === 'memory'
        : holdsMemoryProvider(folder);
      if (folder.provider === 'context_engine') {
        const problem = `${folder.path} is a context engine of the Python Hermes, and those do not run here.`;
        throw new PythonError('needs-python-hermes', problem, 'Choose another engine.');
      }
      if (!folder.manifest && !isMemoryProvider) return undefined;
      // The Python Hermes chooses a provider by the name of its folder.
      const name =
        (isMemoryProvider ? undefined : folder.manifest?.name) ?? path.basename(folder.path);
      const manifest = { ...folder.manifest, name };
      const plugin = {
        code: { folder: folder.path },
        manifest,
        isMemoryProvider,
        host,
        interpreter: interpreterOf(host),
      };
      return { ...toFormatPlugin(plugin, peers), files: () => sourceFiles(folder.path) };
    },

    async findInstalled(host) {
      const interpreter = interpreterOf(host);
      const file = findInterpreter(interpreter, host);
      const folders = [...safePythonPath(host), ...(file ? await siteFolders(file, host) : [])];
      return findEntryPoints(folders).map(
        ({ target, isMemoryProvider, path: location, ...manifest }) => ({
          ...toFormatPlugin(
            { code: { target }, manifest, isMemoryProvider, host, interpreter },
            peers,
          ),
          manifest,
          path: location,
          files: () =>
            ['RECORD', 'entry_points.txt'].filter((name) =>
              fs.existsSync(path.join(location, name)),
            ),
        }),
      );
    },
  };
}

function toFormatPlugin(plugin: PythonPlugin, peers: Peers): FormatPlugin {
  const run = () => import('./run');
  return {
    format: FORMAT,
    manifest: plugin.manifest,
    // A guard that lacks its key may well refuse calls, so it must not be left out for that.
    loadsWithoutEnv: true,
    register: async (ctx, setup) => (await run()).register(plugin, ctx, setup, peers),
    parts: async (setup) => (await run()).listParts(plugin, setup),
    check: async (setup) => (await run()).checkPlugin(plugin, setup),
    ...(plugin.isMemoryProvider && {
      provider: 'memory',
      describeSettings: async (setup) => (await run()).describeSettings(plugin, setup),
    }),
  };
}

/** As in the Python Hermes, the source text tells, unless the manifest names another kind. */
function holdsMemoryProvider({ path: folder, manifest }: PluginFolder): boolean {
  const kind = manifest?.kind;
  if (kind !== undefined && /^(standalone|backend|platform|model-provider)$/.test(kind))
    return false;
  const file = path.join(folder, '__init__.py');
  try {
    // Python source may be in any encoding that has ASCII in it.
    const source = fs.statSync(file).isFile() ? fs.readFileSync(file, 'latin1') : '';
    return /emory_?[pP]rovider/.test(source) && MENTIONS_MEMORY.test(source);
  } catch (error) {
    throw fileError('read', file, error);
  }
}
