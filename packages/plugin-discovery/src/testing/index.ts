import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CoreHooks, Environment, HookTable } from '@hermes/plugin-api';
import {
  ManagerError,
  type ApprovalRequest,
  type Approver,
  type PluginFault,
} from '@hermes/plugin-runtime';
import { discoverPlugins } from '../catalog/catalog';
import { PluginManager, type ManagerOptions } from '../manager/manager';
import type { InlinePlugin, PluginConfig } from '../sources/options';
import { playTurn } from './scripted-turn';

export type { PlayedTurn, ScriptedReply } from './scripted-turn';

export interface TestHostOptions<HostHooks extends HookTable = CoreHooks>
  extends
    Pick<
      ManagerOptions<HostHooks>,
      'hooks' | 'formats' | 'describeTool' | 'timeouts' | 'now' | 'store'
    >,
    Pick<PluginConfig, 'settings' | 'memoryProvider' | 'contextEngine'> {
  /** Plugin folders, folders of plugins, or inline plugins. All are enabled. */
  plugins: readonly (string | URL | InlinePlugin)[];
  /** The whole environment that plugins see, apart from PATH and the temporary homes. */
  env?: Environment;
  /** Answers the plugins' asks: a function, or the answers in order. Past the last, it says no. */
  approve?: Approver | readonly boolean[];
}

export interface TestHost<HostHooks extends HookTable = CoreHooks> {
  /** The real manager, already loaded. */
  readonly plugins: PluginManager<HostHooks>;
  home: string;
  cwd: string;
  logs: string[];
  faults: PluginFault[];
  /** What the approver has been asked so far. */
  asked: ApprovalRequest[];
  /** Plays one turn of a session, with one scripted reply for each call of the model. */
  playTurn: typeof playTurn;
  /** Releases the sessions, and loads a new manager on the same home. Only what was stored is left. */
  restart: () => Promise<PluginManager<HostHooks>>;
  /** Ends the sessions, unloads the plugins and deletes the temporary folders. */
  close: () => Promise<void>;
}

/** Loads plugins in a temporary home. Rejects, with the cause, if one does not load. */
export async function createTestHost<HostHooks extends HookTable = CoreHooks>(
  options: TestHostOptions<HostHooks>,
): Promise<TestHost<HostHooks>> {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'plugin-test-')));
  const [home, cwd] = [path.join(base, '.hermes'), path.join(base, 'work')];
  for (const folder of [home, cwd]) fs.mkdirSync(folder);

  const items = options.plugins.map((item) => {
    if (typeof item === 'string') return path.resolve(item);
    return 'href' in item ? fileURLToPath(item.href) : item;
  });
  const where = {
    home,
    cwd,
    hostDir: cwd,
    env: { PATH: process.env.PATH, ...options.env, HOME: base, HERMES_HOME: home },
    sources: [{ label: 'test', find: () => items }],
  };
  const logs: string[] = [];
  const faults: PluginFault[] = [];
  const asked: ApprovalRequest[] = [];
  const { approve: answers = [], settings, memoryProvider, contextEngine } = options;
  const log = (message: string) => logs.push(message);
  const catalog = await discoverPlugins(where);
  const enabled = catalog.filter(({ source }) => source === 'test').map(({ name }) => name);
  const createManager = () =>
    new PluginManager({
      ...options,
      plugins: undefined,
      ...where,
      config: { enabled, settings, memoryProvider, contextEngine },
      logger: { debug: log, info: log, warn: log, error: log },
      approve(request, context) {
        const index = asked.push(request) - 1;
        return typeof answers === 'function'
          ? answers(request, context)
          : (answers[index] ?? false);
      },
      onFault: (fault) => faults.push(fault),
    });
  let plugins = createManager();
  const close = async () => {
    await plugins.close();
    fs.rmSync(base, { recursive: true, force: true });
  };

  async function load(): Promise<PluginManager<HostHooks>> {
    const { failed } = await plugins.load();
    const problems = failed.map(({ name, problem }) => `${name}: ${problem}`);
    if (enabled.length === 0 && !memoryProvider && !contextEngine) {
      problems.push('None was found. Name a folder that holds a plugin.yaml.');
    }
    if (problems.length === 0) return plugins;
    await close();
    throw new ManagerError('load-failed', 'A plugin under test did not load.', problems.join('\n'));
  }
  async function restart(): Promise<PluginManager<HostHooks>> {
    await plugins.close({ release: true });
    plugins = createManager();
    return load();
  }

  await load();
  return {
    get plugins() {
      return plugins;
    },
    home,
    cwd,
    logs,
    faults,
    asked,
    playTurn,
    restart,
    close,
  };
}
