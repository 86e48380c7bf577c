import { isRecord, type Dispose, type GateDecision } from '@hermes/plugin-api';
import { toHermesCalls, toHostArguments } from '../calls/hermes-call';
import type { Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';

type Args = Record<string, unknown>;

/** What one callback said about one call, with all its arguments if it changed any. */
interface Answer {
  block?: string;
  ask?: string;
  args?: Args;
}

/** Whether a registration gets to see tool calls before they run. */
export function isGuard({ kind, name }: Pick<Registered, 'kind' | 'name'>): boolean {
  return name === (kind === 'hook' ? 'pre_tool_call' : kind === 'middleware' && 'tool_request');
}

/** Makes one callback a guard of its own, so that it also sees what the plugin's others rewrite. */
export function registerGuard(running: RunningPlugin, { kind, key }: Registered): Dispose {
  const { ctx, setup, timeoutMs } = running;
  return ctx.registerHook(
    'pre_tool_call',
    async (payload, call): Promise<GateDecision<Args> | undefined> => {
      const session = running.sessions.of(payload);
      const options = running.optionsFor(payload, call);
      const rewritten: Args[] = [];
      let isRewritten = false;
      let ask: string | undefined;
      for (const { name, args } of toHermesCalls(payload)) {
        // This runs for every tool call, and a spread is several times slower.
        const keywords = Object.assign(
          session.keywords,
          { tool_name: name, args, tool_call_id: payload.toolCallId ?? '' },
          kind === 'hook' ? { middleware_trace: [] } : { original_args: args },
        );
        const result = await running.process.call('call_one', { kind, key, keywords }, options);
        if (!isRecord(result)) {
          rewritten.push(args);
          continue;
        }
        const answer = kind === 'hook' ? readAction(result, args, setup.name) : readRequest(result);
        if (answer.block) return { block: answer.block };
        ask ??= answer.ask;
        isRewritten ||=
          answer.args !== undefined && JSON.stringify(answer.args) !== JSON.stringify(args);
        rewritten.push(answer.args ?? args);
      }
      if (!isRewritten) return ask ? { ask } : undefined;

      const args = toHostArguments(payload, rewritten);
      if (args) return ask ? { ask, args } : { args };
      return {
        block: `The plugin "${setup.name}" changed this call in a way that ${payload.toolName} cannot express.`,
      };
    },
    { timeoutMs, failOpen: setup.onFailure === 'allow' },
  );
}

/** In the Python Hermes, `approve` asks a person, and a block with no message does not count. */
function readAction({ action, message, args: changes }: Args, args: Args, plugin: string): Answer {
  const reason = typeof message === 'string' && message !== '' ? message : undefined;
  if (action === 'block') return { block: reason };
  if (action === 'approve') return { ask: reason ?? `${plugin} asks for approval.` };
  return action === 'modify' && isRecord(changes) ? { args: { ...args, ...changes } } : {};
}

function readRequest({ args }: Args): Answer {
  return isRecord(args) ? { args } : {};
}
