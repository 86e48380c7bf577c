import type {
  ExtensionAPI,
  ExtensionContext,
  ExtensionFactory,
} from '@earendil-works/pi-coding-agent';
import { PluginManager } from '../../manager/manager';
import type { ManagerOptions } from '../../manager/options';
import type { SessionOptions } from '../../manager/session';
import { Conversation } from '../shared/conversation';
import type { Plugins } from '../shared/offered-tools';
import { registerCommands } from './commands';
import { PiTools } from './tools';
import { hookTurns } from './turns';

type Manager = Plugins & Pick<PluginManager, 'startSession' | 'close'>;

/**
 * A pi extension that has the plugins. Given options, it makes a manager for each of pi's sessions
 * and closes it afterwards, so `/reload` reloads the plugins too. A manager that you pass stays open.
 */
export function pluginExtension(
  source: Manager | ManagerOptions = {},
  options: Pick<SessionOptions, 'user' | 'approve'> = {},
): ExtensionFactory {
  return (pi: ExtensionAPI) => {
    const plugins = 'startSession' in source ? source : new PluginManager(source);
    const tools = new PiTools(pi, plugins);
    let starting: Promise<Conversation> | undefined;
    let stopListening: (() => void) | undefined;

    /** If the plugins cannot load, this rejects for every event, and pi then blocks every tool. */
    const conversationOf = (ctx: ExtensionContext, resumed?: boolean) =>
      (starting ??= plugins
        .startSession({
          ...options,
          sessionId: ctx.sessionManager.getSessionId(),
          cwd: ctx.cwd,
          resumed,
        })
        .then((session) => {
          const { hasUI } = ctx;
          const register = () => {
            tools.register(session);
            // Under `-p`, pi would exit before a command's prompt is answered, so there they are input.
            if (hasUI) registerCommands(pi, plugins, session);
          };
          register();
          stopListening = plugins.onChange(register);
          return Conversation.of(plugins, session);
        }));

    pi.on('session_start', async (_, ctx) => {
      await conversationOf(
        ctx,
        ctx.sessionManager.getBranch().some(({ type }) => type === 'message'),
      );
    });
    pi.on('session_shutdown', async () => {
      // pi has already shown a failure to start.
      const [started] = await Promise.allSettled([starting]);
      starting = undefined;
      stopListening?.();
      if (started.status === 'fulfilled') await started.value?.session.end();
      if (plugins !== source) await plugins.close();
    });
    hookTurns(pi, plugins, conversationOf, tools);
    tools.hook(conversationOf);
  };
}
