import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import { BundleError } from '../errors';
import type { Bundle } from '../folder/bundle';
import { registerHooks } from '../hooks/register-hooks';
import { endSession, type HookSession } from '../hooks/sessions';
import { readOptions } from '../manifest/user-config';
import { registerPrompts } from '../prompts/register-prompts';
import { registerServers } from '../servers/register-servers';
import { Processes } from '../shell/processes';
import { readContents, type Contents } from './contents';
import type { HostState } from '../hooks/running-plugin';

export async function register(
  ctx: PluginContext,
  setup: PluginSetup,
  bundle: Bundle,
  host: HostState,
): Promise<void> {
  const contents = await readContents(bundle, ctx.env);
  const { prompts, hooks, servers, skipped, hooksError } = contents;
  if (hooksError) throw hooksError;
  trackCopy(ctx, bundle, contents, host);
  for (const fault of skipped.faults) ctx.log.warn(fault);

  const installation = { root: bundle.root, context: ctx, options: readOptions(bundle, setup) };
  const processes = new Processes();
  const sessions = new Map<string, HookSession>();
  ctx.onUnload(async () => {
    await processes.close();
    sessions.forEach(endSession);
  });

  const plugin = { ...host, ctx, setup, bundle, hooks, installation, processes, sessions };
  if (hooks.length > 0) registerHooks(plugin);
  registerPrompts(plugin, prompts);
  if (servers.length > 0) await registerServers(plugin, servers);
}

/** Invalid hooks are skipped. This rejects a reload that would skip a guard which is running now. */
function trackCopy(
  ctx: PluginContext,
  { root }: Bundle,
  { hooks, skipped }: Contents,
  { copies }: HostState,
): void {
  const unread = skipped.parts.filter(({ kind }) => kind === 'hook');
  const guards = hooks.filter(({ event }) => event === 'PreToolUse').length;
  const losesGuard = [...copies].some(
    (old) => old.root === root && guards < old.guards && unread.length > old.skippedHooks,
  );
  if (losesGuard) {
    const reasons = unread.map(({ name, reason }) => `${name}: ${reason}`).join(' ');
    const problem = `A guard that was running would be lost to a hook that cannot run. ${reasons}`;
    throw new BundleError('bad-hooks', problem, 'The old version goes on until that is fixed.');
  }
  const copy = { root, guards, skippedHooks: unread.length };
  copies.add(copy);
  ctx.onUnload(() => copies.delete(copy));
}
