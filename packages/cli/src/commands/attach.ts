import {
  AGENT_PLUGINS,
  AGENTS,
  isInstalled,
  withTilde,
  type AgentContext,
  type Change,
  type PluginInstallation,
} from '@hermes/agents';
import { resolveHome } from '@hermes/config';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import { didYouMean, groupBy, workingFolder } from '@hermes/system';
import { isInteractive, pickMany, printLine, printMessage, printWarning } from '@hermes/terminal';
import { loadPluginsFor } from '../attach/ask-host';
import { hookGaps } from '../attach/hook-gaps';
import {
  attachedInstallations,
  installationOf,
  pluginFiles,
  pluginState,
  renew,
} from '../attach/installations';
import { refreshOffers } from '../attach/refresh-offers';
import { CliError } from '../errors';
import { saveOwnCommand } from '../host/command';
import { removeRuntime, runtimeState } from '../host/runtime';
import { commandLine, type CliHost } from './host';

export interface AttachFlags {
  yes?: boolean;
  dryRun?: boolean;
}

export interface DetachFlags {
  all?: boolean;
  dryRun?: boolean;
}

const NAMES = [...AGENT_PLUGINS.keys()];

export function contextOf(host: CliHost): AgentContext {
  return { home: resolveHome(host), env: host.env ?? process.env, cwd: workingFolder() };
}

export const updateAgents = (host: CliHost) => refreshOffers(contextOf(host));

export async function attachAgents(host: CliHost, names: string[], flags: AttachFlags) {
  const context = contextOf(host);
  const chosen =
    names.length > 0 ? installationsNamed(names, context) : await chooseFound(host, context, flags);
  if (chosen.length === 0) printLine('Nothing was attached.');
  return forEachAgent(chosen, (installation) => attach(host, installation, flags));
}

async function attach(host: CliHost, installation: PluginInstallation, { dryRun }: AttachFlags) {
  const { plugin, context } = installation;
  const { title } = plugin.agent;
  installation.checkRegistrable();
  if (!dryRun) await saveOwnCommand(context.home);
  const files = pluginFiles(installation);
  const changes = installation.missing(files);
  const otherHome = installation.servesOtherHome();
  const state = pluginState(installation);
  if (!dryRun) {
    await installation.writeFiles(files);
    const isCurrent = state === 'up to date' && runtimeState(context.home) === 'up to date';
    await renew(context);
    await installation.register(files);
    const news = state === 'missing' ? 'now attached' : 'attached, and now up to date';
    printLine(`${title} is ${isCurrent ? 'already attached' : news}.`);
  } else printLine(`${title} ${state === 'up to date' ? 'is already' : 'would be'} attached.`);
  printChanges(dryRun ? 'Would add' : 'Added', changes, context);
  if (otherHome) printWarning(`this takes ${title} from another Hermes home, at ${otherHome}.`);
  if (dryRun) return true;

  const hasLoaded = await reportPlugins(host, installation);
  for (const obstacle of plugin.obstacles(context)) printWarning(`${title}: ${obstacle}`);
  if (changes.length > 0) printMessage(`Restart ${title} if it is running.`);
  return hasLoaded;
}

async function reportPlugins(host: CliHost, installation: PluginInstallation): Promise<boolean> {
  const { name, title } = installation.plugin.agent;
  // pi has no host.
  if (!AGENTS.has(name)) return true;
  const listing = await loadPluginsFor(installation);
  if ('error' in listing) {
    printWarning(listing.error);
    return false;
  }
  const running = listing.plugins.map((each) => each.name).join(', ');
  if (running) printLine(`  It runs ${running}.`);
  for (const each of listing.leftOut)
    printLine(`  It leaves out ${each}, because ${title} runs that itself.`);
  for (const each of listing.failed) printWarning(`${each.name} does not load. ${each.problem}`);
  for (const { what, why } of hookGaps(installation.plugin, listing))
    printWarning(`${what} is not enforced. ${why}`);
  if (running === '' && listing.failed.length + listing.leftOut.length === 0)
    printMessage(`No plugin is enabled yet. Choose some with: ${commandLine(host, 'plugins')}`);
  return true;
}

export async function detachAgents(host: CliHost, names: string[], { all, dryRun }: DetachFlags) {
  const context = contextOf(host);
  if (names.length > 0 === (all === true)) {
    const example = commandLine(host, 'detach', 'claude-code');
    throw new CliError('usage', 'Name the agents to detach, or give --all.', `Such as: ${example}`);
  }
  const chosen = installationsNamed(all ? NAMES : names, context).filter(
    (each) => !all || each.exists || hasEntries(each),
  );
  if (chosen.length === 0) printLine('No agent is attached.');
  const exitCode = await forEachAgent(chosen, (installation) => detach(installation, dryRun));
  if (!dryRun && attachedInstallations(context).length === 0) removeRuntime(context.home);
  return exitCode;
}

/** A broken file of an agent that was never attached must not fail `--all`. */
function hasEntries(installation: PluginInstallation): boolean {
  try {
    return installation.registered().length > 0;
  } catch (error) {
    if (isHermesError(error)) return false;
    throw error;
  }
}

async function detach(installation: PluginInstallation, dryRun?: boolean): Promise<boolean> {
  const { plugin, context, exists } = installation;
  const { title } = plugin.agent;
  const changes = installation.registered();
  const [otherHome, otherPlaces] = [installation.servesOtherHome(), installation.otherPlaces()];
  if (!dryRun) await installation.unregister();
  const wasAttached = changes.length > 0 || (exists && otherPlaces.length === 0);
  printLine(
    `${title} ${!wasAttached ? 'is not attached' : `${dryRun ? 'would be' : 'is now'} detached`}.`,
  );
  printChanges(dryRun ? 'Would remove' : 'Removed', changes, context);
  if (plugin.approval && changes.length > 0)
    printLine(`  Its trust in the hooks of Hermes goes too. Your own hooks keep theirs.`);
  if (otherHome) printMessage(`${title} stays attached to another Hermes home, at ${otherHome}.`);
  for (const place of otherPlaces)
    printMessage(
      `Its settings in ${place} stay attached. Detach again with ${title} set to use those.`,
    );
  if (changes.length > 0 && !dryRun) printMessage(`Restart ${title} if it is running.`);
  return true;
}

/** One agent's broken settings do not stop the others. Returns the exit code. */
async function forEachAgent(
  installations: PluginInstallation[],
  work: (installation: PluginInstallation) => Promise<boolean>,
): Promise<number> {
  let exitCode = 0;
  for (const installation of installations) {
    const isDone = await work(installation).catch((error: unknown) => {
      if (!isHermesError(error)) throw error;
      printMessage(`${installation.plugin.agent.title}: ${errorMessage(error)}`);
    });
    if (!isDone) exitCode = 1;
  }
  return exitCode;
}

function printChanges(verb: string, changes: Change[], { env }: AgentContext): void {
  for (const [file, inFile] of groupBy(changes, (change) => change.file)) {
    const names = inFile.map(({ what }) => what);
    printLine(`  ${verb} ${[...new Set(names)].join(', ')}: ${withTilde(file, env)}`);
  }
}

function installationsNamed(names: string[], context: AgentContext): PluginInstallation[] {
  return [...new Set(names)].map((name) => {
    const plugin = AGENT_PLUGINS.get(name);
    if (plugin) return installationOf(plugin, context);
    const hint = didYouMean(name, NAMES) ?? `The agents are ${NAMES.join(', ')}.`;
    throw new CliError('usage', `There is no agent "${name}".`, hint);
  });
}

async function chooseFound(host: CliHost, context: AgentContext, { yes, dryRun }: AttachFlags) {
  const found = [...AGENT_PLUGINS.values()]
    .map(({ agent }) => agent)
    .filter((agent) => isInstalled(agent, context));
  const names = found.map(({ name }) => name);
  if (names.length === 0) {
    const nextStep = `To attach one anyway, name it: ${commandLine(host, 'attach', 'claude-code')}`;
    throw new CliError('usage', `Found none of ${NAMES.join(', ')}.`, nextStep);
  }
  if (yes || dryRun) return installationsNamed(names, context);
  if (!isInteractive()) {
    const nextStep = `Name those to attach, or take them all: ${commandLine(host, 'attach', '--yes')}`;
    throw new CliError('usage', `Found ${names.join(', ')}.`, nextStep);
  }
  const choices = found.map(({ name, title }) => ({ value: name, label: title }));
  const ticked = await pickMany('Run your plugins in which agents?', choices, names);
  return installationsNamed(ticked ?? [], context);
}
