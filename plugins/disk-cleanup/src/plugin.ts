import { definePlugin } from '@hermes/plugin-api';
import { openCache } from '@hermes/system';
import { createCachedCleaner } from './cleaner';
import { parseSettings, readConfiguredSettings } from './state/settings';

export const register = definePlugin(async (ctx) => {
  const { home, env, now, log, hostHasOwnConfig = false } = ctx;
  const cache = openCache();

  // The cleaner reads config.yaml itself, so that a change holds at once. What the host gives
  // beyond that file comes from a config source of its own, and wins.
  const inFile = hostHasOwnConfig ? {} : await readConfiguredSettings(home, env, cache);
  const given = Object.entries(
    parseSettings(ctx.settings, 'plugins.entries.disk-cleanup.settings'),
  );
  const isFromFile = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) === JSON.stringify(inFile[key as keyof typeof inFile]);
  const settings = Object.fromEntries(given.filter((setting) => !isFromFile(setting)));

  const cleaner = createCachedCleaner(
    {
      home,
      env,
      now,
      logger: log,
      settings,
      hostsSessions: true,
      ignoresConfigFile: hostHasOwnConfig,
    },
    () => cache,
  );
  const tellUser = async () => {
    const notice = await cleaner.takeNotice('/disk-cleanup');
    if (notice) log.info(notice);
  };
  ctx.registerHook('on_session_start', (session, call) =>
    cleaner.startSession(session, call).then(tellUser),
  );
  ctx.registerHook('pre_llm_call', (session, call) => cleaner.sessionContext(session, call));
  ctx.registerHook('pre_tool_call', (tool, call) => cleaner.beforeTool(tool, call), {
    observer: true,
  });
  ctx.registerHook('post_tool_call', (tool, call) => cleaner.afterTool(tool, call));
  ctx.registerHook('post_llm_call', (turn, call) => cleaner.endTurn(turn, call));
  // A turn can end with no reply.
  ctx.registerHook('on_turn_end', (turn, call) => cleaner.endTurn(turn, call));
  ctx.registerHook('on_session_end', (session, call) =>
    cleaner.endSession(session, call).then(tellUser),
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
