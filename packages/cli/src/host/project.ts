import fs from 'node:fs';
import path from 'node:path';
import type { Agent, EventKind } from '@hermes/agents';
import { configFile } from '@hermes/config';
import { errorMessage } from '@hermes/plugin-api';
import {
  PluginManager,
  projectNotice,
  type LoadResult,
  type ManagerOptions,
} from '@hermes/plugin-discovery';
import { ignoring, isSystemError, schemaForModel, sha256 } from '@hermes/system';
import type { Notices } from './notices';
import { PROTECTED_HOOKS } from './refusal';
import type { ListedTool, Listing, ModelHooks } from './requests';

/** What a project needs from its host. */
export interface ProjectHost {
  agent: Pick<Agent, 'title' | 'ownPlugins'>;
  notices: Notices;
  /** Runs a load, during which what must be protected is not known. */
  whileLoading(project: Project, load: () => Promise<void>): Promise<void>;
}

/** The plugins of one project folder, kept up to date with the config and their files. */
export class Project {
  readonly plugins: PluginManager;
  #result: LoadResult | undefined;
  #ownPlugins: string[] = [];
  /** The plugins in another agent's format. */
  readonly #bundles = new Set<string>();
  readonly #leftOut = new Set<string>();
  /** The state of the watched files when the last load began. */
  #loadedFrom: string | undefined;
  #loading: Promise<void> | undefined;

  constructor(
    readonly cwd: string,
    private readonly options: ManagerOptions,
    private readonly host: ProjectHost,
  ) {
    this.plugins = new PluginManager({
      ...options,
      cwd,
      leaveOut: ({ name, format }) => {
        // A native or Python plugin that only shares the name is not the one that the agent runs.
        const isBundle = !['native', 'python'].includes(format ?? 'native');
        this.#bundles[isBundle ? 'add' : 'delete'](name);
        if (isBundle && this.#ownPlugins.includes(name)) this.#leftOut.add(name);
        return this.#leftOut.has(name);
      },
    });
  }

  /**
   * Reloads if the config, or a file at the top of a plugin's folder, has changed. `thoroughly` also
   * looks deeper, which costs too much for every call. Rejects only if nothing has ever loaded.
   */
  async refresh({ thoroughly = false } = {}): Promise<void> {
    const wasLoading = this.#loading !== undefined;
    while (this.#loading) await this.#loading;
    const isCurrent = this.#result && this.#watchedState() === this.#loadedFrom;
    if (isCurrent && (wasLoading || !thoroughly)) return;
    this.#loading = this.host
      .whileLoading(this, () => this.#load())
      .finally(() => (this.#loading = undefined));
    await this.#loading;
  }

  /** The events at which a failed host must refuse. */
  get protections(): EventKind[] {
    return (Object.entries(PROTECTED_HOOKS) as [EventKind, string][])
      .filter(([, hook]) => !this.#result || this.plugins.enforces(hook))
      .map(([kind]) => kind);
  }

  get modelHooks(): ModelHooks {
    const isObserved = this.#result?.loaded.some(({ hooks }) => hooks.includes('pre_api_request'));
    return {
      seesRequests: isObserved === true || this.plugins.hasHandlers('pre_api_request'),
      changesReplies: this.plugins.hasHandlers('transform_llm_output'),
    };
  }

  /** One schema that a model's API refuses would fail each of the agent's requests, so such a tool is left out. */
  get tools(): ListedTool[] {
    return this.plugins.tools.flatMap(({ name, description, parameters }) => {
      const fitted = schemaForModel(parameters);
      return 'schema' in fitted ? { name, description, inputSchema: fitted.schema } : [];
    });
  }

  /** The names of the running plugins that are not this project's own. */
  get sharedPlugins(): string[] {
    const { loaded = [] } = this.#result ?? {};
    return loaded.filter(({ source }) => source !== 'project').map(({ name }) => name);
  }

  get toolsVersion(): string {
    return sha256(JSON.stringify(this.tools));
  }

  get listing(): Listing {
    const { commands, skills, resources } = this.plugins;
    const { loaded = [], failed = [] } = this.#result ?? {};
    const plugins = loaded.map(({ name, hooks }) => ({
      name,
      reliesOn: [...new Set(hooks)]
        .filter((hook) => this.plugins.hasHandlers(hook, name))
        // Every bundle registers `pre_api_request` only so that its hooks can stop the agent.
        .filter((hook) => hook !== 'pre_api_request' || !this.#bundles.has(name)),
    }));
    const leftOut = [...this.#leftOut];
    return { tools: this.tools, commands, skills, resources, plugins, failed, leftOut };
  }

  async #load(): Promise<void> {
    const { agent, notices } = this.host;
    const { home } = this.plugins;
    const configState = this.#configState();
    this.#ownPlugins = agent.ownPlugins?.({ home, env: process.env, cwd: this.cwd }) ?? [];
    this.#leftOut.clear();
    try {
      this.#result = await this.plugins.load();
    } catch (error) {
      if (!this.#result) throw error;
      notices.addOnce(`Hermes goes on with the plugins that it had. ${errorMessage(error)}`);
    }
    this.#loadedFrom = configState + this.#pluginsState();
    for (const { name, problem } of this.#result.failed)
      notices.addOnce(`Hermes could not load the plugin "${name}": ${problem}`);
    const waiting = await projectNotice({ ...this.options, cwd: this.cwd });
    if (waiting) notices.addOnce(waiting);
    for (const name of this.#leftOut)
      notices.addOnce(`Hermes leaves out "${name}", because ${agent.title} runs it itself.`);
  }

  #watchedState(): string {
    return this.#configState() + this.#pluginsState();
  }

  #configState(): string {
    const { home } = this.plugins;
    return [configFile(home), path.join(home, '.env'), path.join(home, 'plugins')]
      .map(stateOf)
      .join();
  }

  #pluginsState(): string {
    const { loaded = [], failed = [] } = this.#result ?? {};
    return [...loaded, ...failed]
      .flatMap(({ path: folder }) => {
        if (!folder) return [];
        const names = ignoring(isSystemError, () => fs.readdirSync(folder)) ?? [''];
        return names.map((name) => stateOf(path.join(folder, name)));
      })
      .join();
  }
}

function stateOf(file: string): string {
  const stats = ignoring(isSystemError, () => fs.statSync(file, { throwIfNoEntry: false }));
  return stats ? `${stats.ino}:${stats.size}:${stats.ctimeMs}` : '';
}
