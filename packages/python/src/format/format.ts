import type { Format, FormatContext, FormatPlugin } from '@hermes/plugin-api';
import { findInterpreter } from '../interpreter/choose-interpreter';
import { findEntryPoints } from '../interpreter/entry-points';
import { safePythonPath } from '../interpreter/import-path';
import { siteFolders } from '../interpreter/site-folders';
import type { Peers } from '../plugin/peers';
import type { PythonPlugin } from '../plugin/python-plugin';
import { readFolder } from './read-folder';
import { packageFiles, sourceFiles } from './source-files';

const FORMAT = 'python';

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
      const found = (folder.format ?? FORMAT) === FORMAT ? readFolder(folder) : undefined;
      if (!found) return undefined;
      const { manifest, isMemoryProvider } = found;
      const code = { folder: folder.path };
      const plugin = { code, manifest, isMemoryProvider, host, interpreter: interpreterOf(host) };
      return toFormatPlugin(plugin, peers, () => sourceFiles(folder.path));
    },

    async findInstalled(host) {
      const interpreter = interpreterOf(host);
      const file = findInterpreter(interpreter, host);
      const folders = [...safePythonPath(host), ...(file ? await siteFolders(file, host) : [])];
      return findEntryPoints(folders).map(({ target, isMemoryProvider, path, ...manifest }) => {
        const plugin = { code: { target }, manifest, isMemoryProvider, host, interpreter };
        return { ...toFormatPlugin(plugin, peers, () => packageFiles(path)), manifest, path };
      });
    },
  };
}

const run = () => import('./run');

function toFormatPlugin(plugin: PythonPlugin, peers: Peers, files: () => string[]): FormatPlugin {
  const common: FormatPlugin = {
    format: FORMAT,
    manifest: plugin.manifest,
    // A guard that lacks its key may well refuse calls, so it must not be left out for that.
    loadsWithoutEnv: true,
    files,
    register: async (ctx, setup) => (await run()).register(plugin, ctx, setup, peers),
    parts: async (setup) => (await run()).listParts(plugin, setup),
    check: async (setup) => (await run()).checkPlugin(plugin, setup),
  };
  if (!plugin.isMemoryProvider) return common;
  return {
    ...common,
    provider: 'memory',
    describeSettings: async (setup) => (await run()).describeSettings(plugin, setup),
  };
}
