import { isRecord, type Dispose, type GateDecision } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';
import { toHermesCalls, toHostArguments, type Args } from '../calls/hermes-call';
import type { Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';

/** One callback's decision on one call. `args` has all the arguments, if it changed any. */
interface Verdict {
  block?: string;
  ask?: string;
  args?: Args;
}

/** Whether a registration sees tool calls before they run. */
export function isGuard({ kind, name }: Pick<Registered, 'kind' | 'name'>): boolean {
  if (kind === 'hook') return name === 'pre_tool_call';
  return kind === 'middleware' && (name === 'tool_request' || name === 'tool_execution');
}

/** Whether it is middleware around a tool, which runs here only up to its `next_call`. */
export function wrapsTool({ kind, name }: { kind: Registered['kind']; name?: string }): boolean {
  return kind === 'middleware' && name === 'tool_execution';
}

/** The part of such middleware that does not run, and why. */
export const AFTER_NEXT_CALL = {
  name: 'tool_execution after next_call',
  reason:
    'The host runs the tool, so the middleware can stop or change a call, but not its result.',
};

/** Makes one callback a guard of its own, so that it sees rewrites by the plugin's other callbacks. */
export function registerGuard(running: RunningPlugin, item: Registered): Dispose {
  const { kind, key } = item;
  const isWrapper = wrapsTool(item);
  const method = isWrapper ? 'call_until_next_call' : 'call_one';
  const { ctx, setup, timeoutMs } = running;
  return ctx.registerHook(
    'pre_tool_call',
    async (payload, call): Promise<GateDecision<Args> | undefined> => {
      const session = running.sessionOf(payload);
      const options = running.optionsFor(payload, call);
      const rewritten: Args[] = [];
      let isRewritten = false;
      let ask: string | undefined;
      for (const { toolName, args } of toHermesCalls(payload)) {
        // This runs for every tool call, and a spread is several times slower.
        const keywords = Object.assign(
          session.keywords,
          { tool_name: toolName, args, tool_call_id: payload.toolCallId ?? '' },
          kind === 'hook' ? { middleware_trace: [] } : { original_args: args },
        );
        const result = await running.process.call(method, { kind, key, keywords }, options);
        const verdict = isRecord(result) ? readVerdict(item, result, args, setup.name) : {};
        if (verdict.block) return { block: verdict.block };
        ask ??= verdict.ask;
        isRewritten ||=
          verdict.args !== undefined && JSON.stringify(verdict.args) !== JSON.stringify(args);
        rewritten.push(verdict.args ?? args);
      }
      if (!isRewritten) return ask ? { ask } : undefined;

      const args = toHostArguments(payload, rewritten);
      if (args) return ask ? { ask, args } : { args };
      return {
        block: `The plugin "${setup.name}" changed this call in a way that ${payload.toolName} cannot express.`,
      };
    },
    // Middleware around a tool may do the tool's work itself, so it runs only after the guards and
    // the approval.
    { timeoutMs, failOpen: setup.onFailure === 'allow', afterApproval: isWrapper },
  );
}

function readVerdict(item: Registered, result: Args, args: Args, plugin: string): Verdict {
  if (item.kind === 'hook') return readAction(result, args, plugin);
  if (isRecord(result.args)) return { args: result.args };
  if (!wrapsTool(item)) return {};
  // The middleware answered instead of calling the tool. The Python Hermes sends that to the model.
  if (!result.result) return { block: `The plugin "${plugin}" did not let this call run.` };
  return { block: resultText(result.result) };
}

/** In the Python Hermes, `approve` asks a person, and a block with no message does not count. */
function readAction({ action, message, args: changes }: Args, args: Args, plugin: string): Verdict {
  const reason = typeof message === 'string' && message !== '' ? message : undefined;
  if (action === 'block') return { block: reason };
  if (action === 'approve') return { ask: reason ?? `${plugin} asks for approval.` };
  return action === 'modify' && isRecord(changes) ? { args: { ...args, ...changes } } : {};
}
