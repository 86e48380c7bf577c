import type { Format, FormatContext, FormatPlugin } from '@hermes/plugin-api';
import { findFiles, listFolder } from '@hermes/system';
import { findEntryPoints } from '../interpreter/entry-points';
import { chooseInterpreter, findInterpreter, safePythonPath } from '../interpreter/interpreter';
import { siteFolders } from '../interpreter/site-folders';
import type { Peers } from '../plugin/peers';
import type { PythonPlugin } from '../plugin/python-plugin';
import { NEVER_SOURCE, readFolder } from './read-folder';

const FORMAT = 'python';
const SOURCE_FILE = /\.(py|ya?ml)$|[/\\]SKILL\.md$/;

/** The options of {@link python}. */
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

    read(folder, context) {
      const found = (folder.format ?? FORMAT) === FORMAT ? readFolder(folder) : undefined;
      if (!found) return undefined;
      const code = { folder: folder.path };
      const plugin = { ...found, code, context, interpreter: interpreterOf(context) };
      return toFormatPlugin(plugin, peers, () => sourceFiles(folder.path));
    },

    async findInstalled(context, sought = []) {
      const interpreter = interpreterOf(context);
      // An interpreter that was named and is not there is a failure. With none at all, pip has installed nothing.
      const file = (interpreter === undefined ? findInterpreter : chooseInterpreter)(
        interpreter,
        context,
      );
      const entryPointsIn = (site: string[]) =>
        findEntryPoints([...safePythonPath(context), ...site]);
      const hasSought = (site: string[]) =>
        sought.every((name) => entryPointsIn(site).some((entry) => entry.name === name));
      const found = entryPointsIn(file ? await siteFolders(file, context, hasSought) : []);
      return found.map(({ target, isMemoryProvider, path, ...manifest }) => {
        const plugin = {
          code: { target, metadata: path },
          manifest,
          isMemoryProvider,
          context,
          interpreter,
        };
        return { ...toFormatPlugin(plugin, peers, () => packageFiles(path)), manifest, path };
      });
    },
  };
}

/** The files in a plugin's folder whose change calls for a reload. */
function sourceFiles(folder: string): string[] {
  const files = findFiles(folder, (name) => NEVER_SOURCE.test(name));
  return files.filter((file) => SOURCE_FILE.test(file));
}

/** The files of a distribution's metadata that change when pip installs it again. */
function packageFiles(metadata: string): string[] {
  return listFolder(metadata).filter((name) => name === 'RECORD' || name === 'entry_points.txt');
}

const run = () => import('./run');

function toFormatPlugin(plugin: PythonPlugin, peers: Peers, files: () => string[]): FormatPlugin {
  const common: FormatPlugin = {
    format: FORMAT,
    manifest: plugin.manifest,
    // A guard may block calls even without its API key, so a missing variable must not unload it.
    loadsWithoutEnv: true,
    files,
    async register(ctx, setup) {
      const { hookTimeoutMs, RunningPlugin, startMemoryProvider, startPlugin } = await run();
      const start = plugin.isMemoryProvider ? startMemoryProvider : startPlugin;
      return start(
        new RunningPlugin(plugin, ctx, setup, await hookTimeoutMs(ctx.home, setup)),
        peers,
      );
    },
    declaredHooks: async () => (await run()).declaredHooks(plugin),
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
