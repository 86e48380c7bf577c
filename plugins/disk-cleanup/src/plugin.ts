import { definePlugin, type HookCall, type SessionPayload } from '@hermes/plugin-api';
import { openCache } from '@hermes/system';
import { createCachedCleaner } from './cleaner';
import { cleanerHooks, showStartNotice, type NoticeChannel } from './hooks';
import { parseSettings, readConfiguredSettings } from './state/settings';

export const register = definePlugin(async (ctx) => {
  const { home, env, now, log, hostHasOwnConfig: ignoresConfigFile } = ctx;
  const cache = openCache();

  // The cleaner reads config.yaml itself, so that a change applies at once. A setting that differs
  // from that file comes from the host's own config, and wins.
  const inFile = ignoresConfigFile ? {} : await readConfiguredSettings(home, env, cache);
  const fromHost = Object.entries(
    parseSettings(ctx.settings, 'plugins.entries.disk-cleanup.settings'),
  );
  const isFromFile = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) === JSON.stringify(inFile[key as keyof typeof inFile]);
  const settings = Object.fromEntries(fromHost.filter((setting) => !isFromFile(setting)));

  const options = { home, env, now, logger: log, settings, hostsSessions: true };
  const cleaner = createCachedCleaner({ ...options, ignoresConfigFile }, () => cache);
  const channel: NoticeChannel = {
    invokedAs: () => '/disk-cleanup',
    show: (text, { sessionId }) => ctx.notify(text, { sessionId }),
  };
  const hooks = cleanerHooks(cleaner, channel);

  /** By session, whether its agent has the cleaner's own hooks too. Those then do the work. */
  const attachedAlone = new Map<string, Promise<boolean>>();
  const standsDown = ({ sessionId, codingAgent, cwd = home }: SessionPayload) => {
    if (!codingAgent) return false;
    const found =
      attachedAlone.get(sessionId) ??
      import('./agents/attach').then(({ isAttached }) =>
        isAttached(codingAgent.name, { home, env, cwd }),
      );
    attachedAlone.set(sessionId, found);
    return found;
  };
  for (const name of Object.keys(hooks) as (keyof typeof hooks)[]) {
    const handler = async (payload: SessionPayload, call: HookCall) => {
      const isSkipped = await standsDown(payload);
      if (name === 'on_session_end' || name === 'on_session_release')
        attachedAlone.delete(payload.sessionId);
      return isSkipped ? undefined : hooks[name](payload, call);
    };
    // The cleaner only watches calls, so its failure must not block one.
    ctx.registerHook(name, handler, name === 'pre_tool_call' ? { observer: true } : undefined);
  }
  ctx.registerHook(
    'on_session_start',
    async (start) => (await standsDown(start)) || showStartNotice(cleaner, channel, start),
    { needsUser: true },
  );
  ctx.registerCommand({
    name: 'disk-cleanup',
    description: 'Show, clean up and restore throw-away files',
    async handler(invocation) {
      const { runCommand } = await import('./commands/run-command');
      return runCommand(cleaner, invocation, env);
    },
  });
});
