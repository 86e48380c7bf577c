import { openCache } from '@hermes/config';
import { definePlugin } from '@hermes/plugin-api';
import { createCleaner } from './cleaner';
import { parseSettings, readConfiguredSettings } from './state/settings';

export const register = definePlugin(async (ctx) => {
  const { home, env, now, log } = ctx;
  const cache = openCache();

  // The cleaner reads config.yaml itself, so that a change holds at once. What the host gives
  // beyond that file comes from a config source of its own, and wins.
  const inFile = await readConfiguredSettings(home, cache);
  const given = Object.entries(
    parseSettings(ctx.settings, 'plugins.entries.disk-cleanup.settings'),
  );
  const isFromFile = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) === JSON.stringify(inFile[key as keyof typeof inFile]);
  const settings = Object.fromEntries(given.filter((setting) => !isFromFile(setting)));

  const cleaner = createCleaner({
    home,
    env,
    now,
    logger: log,
    settings,
    hostsSessions: true,
    settingsCache: () => cache,
  });
  ctx.registerHook('on_session_start', (session) => cleaner.startSession(session));
  ctx.registerHook('pre_llm_call', (session) => cleaner.sessionContext(session));
  ctx.registerHook('pre_tool_call', (call) => cleaner.beforeTool(call), { observer: true });
  ctx.registerHook('post_tool_call', (call) => cleaner.afterTool(call));
  ctx.registerHook('on_turn_end', (session) => cleaner.keepAlive(session));
  ctx.registerHook('on_session_end', (session, { signal }) =>
    cleaner.endSession(session, { signal }),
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
