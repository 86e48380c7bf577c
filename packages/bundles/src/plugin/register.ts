import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import { dialectOf } from '../hooks/dialects/dialects';
import { KnownChecks } from '../hooks/known-checks';
import { mergeRepeats } from '../hooks/read-hooks';
import { registerHooks } from '../hooks/register-hooks';
import { registerRelease } from '../hooks/release';
import { endSession, type HookSession } from '../hooks/sessions';
import { registerShellSetup, usesEnvFile } from '../hooks/shell-setup';
import { registerToolRules } from '../hooks/tool-rules';
import { hasGuards, registerSkillGuards } from '../prompts/skill-guards';
import { readOptions } from '../manifest/user-config';
import { registerContext } from '../prompts/context-files';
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
  const { prompts, hooks, toolRules, servers, skipped, hooksError } = await readContents(
    bundle,
    setup,
  );
  if (hooksError) throw hooksError;
  for (const fault of skipped.faults) ctx.log.warn(fault);

  const { format, root } = bundle;
  const dialect = dialectOf(format);
  const installation = { format, root, context: ctx, fullEnv, options: readOptions(bundle, setup) };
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
    dialect,
    contextSources: [],
    hooks: mergeRepeats(hooks),
    usesEnvFile: usesEnvFile(bundle, hooks),
    knownChecks: new KnownChecks(root, dialect.replacingCode, ctx),
  };
  if (hooks.length > 0) registerHooks(plugin);
  if (toolRules.length > 0) registerToolRules(plugin, toolRules);
  registerShellSetup(plugin);
  registerSkillGuards(plugin, prompts);
  await registerPrompts(plugin, prompts);
  const guardingSkills = prompts.filter(hasGuards).map(({ file }) => file);
  const hasContext = servers.length > 0 || prompts.some(({ kind }) => kind === 'context file');
  if (hasContext) registerContext(plugin);
  if (hooks.length > 0 || guardingSkills.length > 0 || hasContext)
    registerRelease(plugin, guardingSkills);
  // These come after the SessionEnd hooks, which may read the transcript.
  for (const hook of ['on_session_end', 'on_session_release'] as const) {
    ctx.registerHook(hook, ({ sessionId }) => {
      const session = sessions.get(sessionId);
      if (session) endSession(session);
    });
  }
  if (servers.length > 0) await registerServers(plugin, servers);
}
