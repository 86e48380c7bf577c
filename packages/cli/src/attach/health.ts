// Finds out whether the plugins are in force in each agent. Looking installed is not enough.
import {
  AGENT_PLUGINS,
  AGENTS,
  FEATURES,
  readLastEvent,
  type Agent,
  type AgentContext,
  type AgentPlugin,
  type Feature,
  type LastEvent,
  type PluginInstallation,
} from '@hermes/agents';
import { isHermesError } from '@hermes/plugin-api';
import { attachFolder } from '../host/folder';
import { PROBE_REPLY, PROBE_SESSION, type Listing } from '../host/requests';
import { hookCommand, runtimeState } from '../host/runtime';
import { loadPluginsFor, runHook } from './ask-host';
import { hookGaps } from './hook-gaps';
import { installationOf, pluginState } from './installations';

export interface AgentHealth {
  agent: string;
  attached: boolean;
  lastEvent?: LastEvent;
  /** The plugins that its host has loaded. Absent if no host answered, or the agent needs none. */
  plugins?: string[];
  /** What plugins can do there. With any problem, nothing is promised. */
  enforced: string[];
  notEnforced: { what: string; why: string }[];
  problems: string[];
}

/** `attachCommand` returns what the user must type to repair an agent. */
export function checkAgents(context: AgentContext, attachCommand: (agent: string) => string) {
  const checks = [...AGENT_PLUGINS].map(async ([agent, plugin]) => {
    const health: AgentHealth = {
      agent,
      attached: false,
      enforced: [],
      notEnforced: [],
      problems: [],
    };
    try {
      const installation = installationOf(plugin, context);
      health.attached = installation.exists;
      if (health.attached) await check(installation, health, attachCommand(agent));
    } catch (error) {
      if (!isHermesError(error)) throw error;
      health.problems.push(error.message);
    }
    if (health.problems.length > 0) health.enforced = [];
    return health;
  });
  return Promise.all(checks);
}

async function check(installation: PluginInstallation, health: AgentHealth, attachCommand: string) {
  const { plugin, context } = installation;
  health.lastEvent = readLastEvent(attachFolder(context.home), health.agent);
  for (const [feature, what] of Object.entries(FEATURES)) {
    const support = plugin.support[feature as Feature];
    if (support === true) health.enforced.push(what);
    else health.notEnforced.push({ what, why: support });
  }
  const fault = faultOfFiles(installation);
  if (fault) health.problems.push(`${fault} Run: ${attachCommand}`);
  health.problems.push(...plugin.obstacles(context));

  const agent = AGENTS.get(health.agent);
  // pi has no host to probe. Files that differ from ours are not run, as they may hold another command.
  if (!agent || fault) return;
  const failure = await probe(agent, context);
  const listing = failure === undefined ? await loadPluginsFor(installation) : { error: failure };
  if ('error' in listing) health.problems.push(listing.error);
  else addPlugins(listing, plugin, health);
}

function faultOfFiles(installation: PluginInstallation): string | undefined {
  const { title } = installation.plugin.agent;
  const otherHome = installation.servesOtherHome();
  if (otherHome) return `${title} now loads another Hermes home's plugin, from ${otherHome}.`;
  const [plugin, runtime] = [pluginState(installation), runtimeState(installation.context.home)];
  if (plugin === 'missing') return `${title} is no longer set to load Hermes.`;
  if (runtime === 'missing')
    return 'The copy of Hermes in the home is gone, so nothing is checked.';
  if (runtime === 'out of date') return 'The copy of Hermes in the home is damaged or out of date.';
  return plugin === 'out of date'
    ? `Our plugin in ${title} is changed, turned off or out of date.`
    : undefined;
}

/** Sends a tool call through the agent's hook, which the host must block. Returns what went wrong. */
async function probe(agent: Agent, context: AgentContext): Promise<string | undefined> {
  const { codec } = agent;
  const name = Object.keys(codec.events).find((each) => codec.kindOf(each) === 'before-tool') ?? '';
  const event = {
    name,
    sessionId: PROBE_SESSION,
    cwd: context.cwd,
    toolName: 'probe',
    toolInput: {},
  };
  const hook = ['/bin/sh', '-c', hookCommand(context.home, agent, name)];
  const stdout = await runHook(hook, codec.writeEvent(event), context);
  const { block, notice } = codec.readAnswer(name, { code: 0, stdout, stderr: '' }, 'Hermes');
  if (block === PROBE_REPLY) return undefined;
  return `A test event did not reach the plugins. ${block ?? notice ?? 'The hook gave no answer.'}`;
}

function addPlugins(listing: Listing, plugin: AgentPlugin, health: AgentHealth) {
  const { plugins, failed, leftOut } = listing;
  health.plugins = plugins.map(({ name }) => name);
  health.problems.push(...failed.map(({ name, problem }) => `${name} does not load. ${problem}`));
  for (const name of leftOut)
    health.notEnforced.push({ what: name, why: `${plugin.agent.title} runs it itself.` });
  health.notEnforced.push(...hookGaps(plugin, listing));
}
