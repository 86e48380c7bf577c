import type { ExtensionContext, ExtensionFactory } from '@earendil-works/pi-coding-agent';
import type { SessionOptions } from '@hermes/plugin-runtime';
import { Conversation } from '../shared/conversation';
import type { PluginHost } from '../shared/offered-tools';
import { registerCommands } from './commands';
import { PiTools } from './tools';
import { hookTurns } from './turns';

/** What the extension needs of a `PluginManager`. */
export type Manager = PluginHost & { close(): Promise<void> };

/** The options of the sessions that the extension starts. */
export type PiOptions = Pick<SessionOptions, 'user' | 'approve'>;

/** A pi extension for a manager, which stays open, or for a function that makes one for each session. */
export function createExtension(
  source: Manager | (() => Manager),
  options: PiOptions = {},
): ExtensionFactory {
  return (pi) => {
    const plugins = typeof source === 'function' ? source() : source;
    const tools = new PiTools(pi, plugins);
    let starting: Promise<Conversation> | undefined;
    let stopListening: (() => void) | undefined;

    /** If the plugins cannot load, this rejects for every event, and pi then blocks every tool. */
    const conversationOf = (ctx: ExtensionContext, resumed?: boolean) =>
      (starting ??= plugins
        .startSession({
          owner: options.user === undefined,
          ...options,
          sessionId: ctx.sessionManager.getSessionId(),
          cwd: ctx.cwd,
          resumed,
        })
        .then((session) => {
          const { hasUI } = ctx;
          const register = () => {
            tools.register(session);
            // Under `-p`, pi exits before a command's prompt is answered, so the `input` handler runs commands.
            if (hasUI) registerCommands(pi, plugins, session);
          };
          register();
          stopListening = plugins.onChange(register);
          return Conversation.of(plugins, session);
        }));

    pi.on('session_start', async (_, ctx) => {
      const resumed = ctx.sessionManager.getBranch().some(({ type }) => type === 'message');
      await conversationOf(ctx, resumed);
    });
    pi.on('session_shutdown', async () => {
      // pi has already shown a failure to start.
      const [started] = await Promise.allSettled([starting]);
      starting = undefined;
      stopListening?.();
      if (started.status === 'fulfilled') await started.value?.session.end();
      if (plugins !== source) await plugins.close();
    });
    hookTurns(pi, conversationOf, tools);
    tools.hook(conversationOf);
  };
}
