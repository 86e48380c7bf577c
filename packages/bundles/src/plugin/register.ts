import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import { KnownChecks } from '../hooks/known-checks';
import { mergeRepeats } from '../hooks/read-hooks';
import { registerHooks } from '../hooks/register-hooks';
import { endSession, type HookSession } from '../hooks/sessions';
import { registerSkillGuards } from '../prompts/skill-guards';
import { readOptions } from '../manifest/user-config';
import { registerPrompts } from '../prompts/register-prompts';
import { registerServers } from '../servers/register-servers';
import { Processes } from '../shell/processes';
import { readContents } from './contents';
import type { HostState } from '../hooks/running-plugin';

export async function register(
  ctx: PluginContext,
  setup: PluginSetup,
  bundle: Bundle,
  host: HostState,
): Promise<void> {
  const { fullEnv } = setup;
  const { prompts, hooks, servers, skipped, hooksError } = await readContents(bundle, fullEnv);
  if (hooksError) throw hooksError;
  for (const fault of skipped.faults) ctx.log.warn(fault);

  const { root } = bundle;
  const installation = { root, context: ctx, fullEnv, options: readOptions(bundle, setup) };
  const processes = new Processes();
  const sessions = new Map<string, HookSession>();
  ctx.onUnload(async () => {
    await processes.close();
    sessions.forEach(endSession);
  });

  const plugin = {
    ...host,
    ctx,
    setup,
    bundle,
    installation,
    processes,
    sessions,
    hooks: mergeRepeats(hooks),
    knownChecks: new KnownChecks(root, ctx),
  };
  if (hooks.length > 0) registerHooks(plugin);
  registerSkillGuards(plugin, prompts);
  registerPrompts(plugin, prompts);
  // This comes after the SessionEnd hooks, which may read the transcript.
  ctx.registerHook('on_session_end', ({ sessionId }) => {
    const session = sessions.get(sessionId);
    if (session) endSession(session);
  });
  if (servers.length > 0) await registerServers(plugin, servers);
}
