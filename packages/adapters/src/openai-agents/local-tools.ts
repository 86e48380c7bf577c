import { isRecord, toEffect, type ToolEffect } from '@hermes/plugin-api';
import type {
  ApplyPatchOperation,
  ApplyPatchResult,
  ApplyPatchTool,
  Editor,
  EditorInvocationContext,
  FunctionTool,
  RunContext,
  Shell,
  ShellAction,
  ShellResult,
  ShellTool,
  Tool,
} from '@openai/agents';
import { paragraphs, resultText } from '@hermes/system';
import type { Conversation } from '../shared/conversation';
import { warnProviderTool } from '../shared/offered-tools';
import { splitFeedback } from '../shared/results';
import { isSameJson, type Args } from '../shared/tool-calls';
import type { Approvals } from './approvals';

/** The run under way. */
interface Run {
  conversation: Conversation;
  approvals: Approvals;
  canAsk: boolean;
  signal: AbortSignal | undefined;
}

/** A tool of the SDK's own kind, whose input is shown to guards as `args` and an `effect`. */
interface LocalTool<Input> {
  name: string;
  needsApproval: (context: RunContext, input: Input, callId?: string) => Promise<boolean>;
  describe: (input: Input) => { args: Args; effect: ToolEffect | undefined };
  rewrite: (input: Input, args: Args) => Input;
}

/** Guards a local shell or editor. The provider runs any other such tool. */
export function guardLocalTool(tool: Exclude<Tool, FunctionTool>, run: Run): Tool {
  if (tool.type === 'shell' && tool.shell) return guardShell(tool, tool.shell, run);
  if (tool.type === 'apply_patch') return guardEditor(tool, run);
  warnProviderTool(run.conversation.session, tool.name);
  return tool;
}

function guardShell(tool: ShellTool, shell: Shell, run: Run): Tool {
  const { needsApproval, runGuarded } = guard<ShellAction>(run, {
    ...tool,
    describe({ commands }) {
      const args = { command: commands.join('\n') };
      return { args, effect: args };
    },
    rewrite: (action, { command }) => ({ ...action, commands: [String(command)] }),
  });
  const runAction = async (action: ShellAction): Promise<ShellResult> => {
    let own: ShellResult | undefined;
    const { status, result: changed } = await runGuarded(action, async (final) =>
      shellOutput((own = await shell.run(final))),
    );
    if (own && isSameJson(changed, shellOutput(own))) return own;
    const { result, feedback } = splitFeedback(changed, {});
    const isOutput = isRecord(result) && typeof result.stdout === 'string';
    const streams = isOutput ? result : { [status === 'ok' ? 'stdout' : 'stderr']: result };
    const output = {
      stdout: resultText(streams.stdout),
      stderr: paragraphs(resultText(streams.stderr), resultText(feedback)),
      outcome: (own && outcomeOf(own)) ?? { type: 'exit', exitCode: null },
    };
    return { maxOutputLength: own?.maxOutputLength, output: [output] };
  };
  return { ...tool, needsApproval, shell: { run: runAction } } as Tool;
}

/** Plugins get the output of all the commands together, in the usual shape of a shell tool's result. */
function shellOutput(result: ShellResult) {
  const [stdout, stderr] = (['stdout', 'stderr'] as const).map((stream) =>
    result.output.flatMap((each) => each[stream] || []).join('\n'),
  );
  const outcome = outcomeOf(result);
  return { stdout, stderr, exit_code: outcome?.type === 'exit' ? outcome.exitCode : null };
}

/** The outcome of the first command that failed, or else of the last. */
function outcomeOf({ output }: ShellResult) {
  const failed = output.find(({ outcome }) => outcome.type !== 'exit' || outcome.exitCode !== 0);
  return (failed ?? output.at(-1))?.outcome;
}

function guardEditor(tool: ApplyPatchTool, run: Run): Tool {
  const { needsApproval, runGuarded } = guard<ApplyPatchOperation>(run, {
    ...tool,
    describe(operation) {
      const args = { ...operation };
      return { args, effect: toEffect('frameworks', 'apply_patch', args) };
    },
    rewrite: (operation, args) =>
      ({ ...operation, ...args, type: operation.type }) as ApplyPatchOperation,
  });
  const editor = {} as Editor;
  for (const method of ['createFile', 'updateFile', 'deleteFile'] as const) {
    editor[method] = async (
      operation: ApplyPatchOperation,
      context?: EditorInvocationContext,
    ): Promise<ApplyPatchResult> => {
      const edit = (final: ApplyPatchOperation) => tool.editor[method](final as never, context);
      const { status, result: changed } = await runGuarded(operation, edit);
      const { result, feedback } = splitFeedback(changed, {});
      const fields = isRecord(result) ? result : { output: result };
      return {
        status: status === 'ok' && fields.status !== 'failed' ? 'completed' : 'failed',
        output: paragraphs(resultText(fields.output), resultText(feedback)),
      };
    };
  }
  return { ...tool, needsApproval, editor };
}

function guard<Input extends object>(run: Run, tool: LocalTool<Input>) {
  const { calls } = run.conversation;
  const { name: toolName } = tool;
  /** The SDK passes the call's id and context only to `needsApproval`. */
  const checked = new WeakMap<Input, { toolCallId: string; context: RunContext }>();

  const needsApproval: typeof tool.needsApproval = async (context, input, callId) => {
    const toolCallId = callId ?? crypto.randomUUID();
    checked.set(input, { toolCallId, context });
    const request = { toolName, toolCallId, signal: run.signal, ...tool.describe(input) };
    await calls.review({ ...request, canAsk: run.canAsk });
    return calls.needsApproval(toolCallId, () => tool.needsApproval(context, input, toolCallId));
  };

  async function runGuarded(input: Input, execute: (final: Input) => Promise<unknown>) {
    const approvedId = run.approvals.take(input);
    const { toolCallId = approvedId ?? crypto.randomUUID(), context } = checked.get(input) ?? {};
    const described = tool.describe(input);
    const call = await calls.start({
      ...described,
      toolName,
      toolCallId,
      signal: run.signal,
      approved: approvedId !== undefined,
      allowsRewrite: async (args) =>
        context !== undefined &&
        !(await tool.needsApproval(context, tool.rewrite(input, args), toolCallId)),
    });
    if (call.blocked) return calls.finish(call);
    const final = isSameJson(call.args, described.args) ? input : tool.rewrite(input, call.args);
    return execute(final).then(
      (result) => calls.finish(call, { result }),
      (error: unknown) => calls.finish(call, { error }),
    );
  }

  return { needsApproval, runGuarded };
}
