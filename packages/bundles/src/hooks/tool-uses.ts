import { describeHermesTool, type ToolCallPayload } from '@hermes/plugin-api';
import type { JsonObject } from '../folder/files';
import type { Answer } from './answer';
import { meetsCondition } from './condition';
import type { HookHost } from './hook-host';
import type { CommandHook } from './read-hooks';
import { translateCall, type HostCall, type ToolUse } from './tool-input';

/** One call of a tool, in each form that a hook may expect. */
export class ToolUses {
  readonly call: HostCall;
  /** The call under the host's own name, with its own arguments. */
  readonly original: ToolUse;
  readonly translated: ToolUse[];
  readonly #id: string;

  constructor(payload: ToolCallPayload, sessionCwd: string, { ctx, fullToolNames }: HookHost) {
    const { toolName, toolCallId = '', args, effect, cwd = sessionCwd } = payload;
    this.call = { toolName, args, effect: effect ?? describeHermesTool(toolName, args), cwd };
    this.original = { name: fullToolNames.get(toolName) ?? toolName, input: args, cwd };
    this.translated = translateCall(this.call, ctx.env);
    this.#id = toolCallId;
  }

  /** The forms that a hook runs for. With none, it is not started. */
  matching({ matcher, condition }: CommandHook): ToolUse[] {
    const { original, translated } = this;
    const uses = translated.filter(({ name }) => matcher.test(name));
    const hasOwnName =
      translated.length === 0 || original.name.startsWith('mcp__') || matcher.names(original.name);
    if (uses.length === 0 && hasOwnName && matcher.test(original.name)) uses.push(original);
    return uses.filter(({ name, input }) => !condition || meetsCondition(condition, name, input));
  }

  /** Runs a hook for those forms one at a time, since a patch may have hundreds. */
  async runEach(hook: CommandHook, run: (use: ToolUse) => Promise<Answer>): Promise<Answer[]> {
    const answers: Answer[] = [];
    for (const use of this.matching(hook)) answers.push(await run(use));
    return answers;
  }

  /** Whether this is a patch that names no file which could be shown to a hook for edits. */
  hidesEditsFrom({ matcher }: CommandHook): boolean {
    const { effect } = this.call;
    const isUnread = effect !== undefined && 'patch' in effect && this.translated.length === 0;
    return isUnread && (matcher.test('Edit') || matcher.test('Write'));
  }

  /** What a hook's input says of the call. */
  fieldsOf({ name, input, cwd }: ToolUse): JsonObject {
    return { cwd, tool_name: name, tool_input: input, tool_use_id: this.#id };
  }
}
