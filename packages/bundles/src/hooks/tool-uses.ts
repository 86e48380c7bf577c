// A hook knows only its own agent's tools, so each call is translated from its effect.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  AGENT_TOOLS,
  changedKeys,
  describeHermesTool,
  type AgentCall,
  type ToolCallPayload,
} from '@hermes/plugin-api';
import { expandTilde } from '@hermes/system';
import type { JsonObject } from '../folder/files';
import type { Answer } from './runner';
import { meetsCondition } from './condition';
import type { Dialect, McpTool, ToolUse } from './dialects/dialect';
import type { CommandHook } from './read-hooks';
import type { RunningPlugin } from './running-plugin';

/** A call as the host makes it. */
export type HostCall = AgentCall & { cwd: string };

/** One call of a tool, in each form that a hook may expect. */
export class ToolUses {
  readonly call: HostCall;
  /** The call under the host's own name, with its own arguments. */
  readonly original: ToolUse;
  /** The calls of the hook's agent that do the same: one for each file, and for each edit in it. */
  readonly translated: ToolUse[];
  readonly #dialect: Dialect;
  readonly #resolve: (file: string) => string;

  constructor(payload: ToolCallPayload, plugin: RunningPlugin) {
    const { toolName, toolCallId = '', args, subagent, cwd = plugin.cwd } = payload;
    const effect = payload.effect ?? describeHermesTool(toolName, args);
    const fullName = plugin.fullToolNames.get(toolName) ?? toolName;
    this.#resolve = (file) => path.resolve(cwd, expandTilde(file, plugin.ctx.env));
    this.call = { toolName, args, effect, cwd };
    this.#dialect = plugin.dialect;
    const mcp = parseMcpName(fullName);
    const name = (mcp && plugin.dialect.mcpName?.(mcp)) ?? fullName;
    this.original = { toolName: name, toolInput: args, toolCallId, cwd, mcp, ...subagent };
    this.translated = plugin.dialect.translate(this.call, this.#resolve).map((call) => ({
      toolName: call.toolName,
      toolInput: call.args,
      toolCallId,
      ...subagent,
      cwd: effect?.command !== undefined ? this.#resolve(effect.cwd ?? '.') : cwd,
    }));
  }

  /**
   * The forms that a hook runs for. If there is none, the hook is not started. Without `guesses`, a
   * call whose effect is not certain has only its own form.
   */
  async matching(hook: CommandHook, { guesses = true } = {}): Promise<ToolUse[]> {
    if (this.call.effect?.guessed) {
      return this.#select(hook, [...(guesses ? this.translated : []), this.original]);
    }
    const uses = await this.#select(hook, this.translated);
    const { toolName, mcp } = this.original;
    const mayExpectOriginal =
      this.translated.length === 0 ||
      mcp !== undefined ||
      hook.matcher.names(toolName) ||
      isClaudeVariant(toolName, this.translated);
    return uses.length === 0 && mayExpectOriginal ? this.#select(hook, [this.original]) : uses;
  }

  /** Runs a hook for those forms one at a time, since a patch may have hundreds. */
  async runEach(hook: CommandHook, run: (use: ToolUse) => Promise<Answer>): Promise<Answer[]> {
    const answers: Answer[] = [];
    for (const use of await this.matching(hook)) answers.push(await run(use));
    return answers;
  }

  /** Whether this is a patch that names no file which could be shown to a hook for edits. */
  hidesEditsFrom(hook: CommandHook): boolean {
    const { effect } = this.call;
    const isUnread = effect?.patch !== undefined && this.translated.length === 0;
    return (
      isUnread &&
      this.#dialect.editTools.some((toolName) => this.#isNamed(hook, { toolName, toolInput: {} }))
    );
  }

  /** Whether a hook's `updatedInput` differs from what the hook was shown. */
  isChanged(use: ToolUse, updated: JsonObject): boolean {
    // In a host's own tool, a flag that is `false` may differ from one that is left out.
    if (use === this.original) return !isDeepStrictEqual(use.toolInput, updated);
    return changedKeys(use.toolInput, updated).length > 0;
  }

  /** The host's arguments for a hook's `updatedInput`, or `undefined` if its tool cannot take the change. */
  toHostArguments(use: ToolUse, updated: JsonObject): JsonObject | undefined {
    if (use === this.original) return updated;
    // A description is only shown to the user, so a tool that has none loses nothing.
    const { description, ...rest } = updated;
    const input = 'description' in use.toolInput ? updated : rest;
    return this.#dialect.translateBack(this.call, input, this.#resolve);
  }

  #isNamed({ name, matcher }: CommandHook, use: Pick<ToolUse, 'toolName' | 'toolInput'>): boolean {
    return this.#dialect.subjectsOf(name, use).some((subject) => matcher.test(subject));
  }

  async #select(hook: CommandHook, uses: ToolUse[]): Promise<ToolUse[]> {
    const { condition } = hook;
    const named = uses.filter((use) => this.#isNamed(hook, use));
    if (!condition) return named;
    const meets = named.map((use) => meetsCondition(condition, use.toolName, use.toolInput));
    const verdicts = await Promise.all(meets);
    return named.filter((_, index) => verdicts[index]);
  }
}

/** Whether it is one of Claude Code's tools that is shown as another, as `NotebookEdit` is as `Edit`. */
function isClaudeVariant(name: string, translated: ToolUse[]): boolean {
  const isOwn = AGENT_TOOLS['claude-code'].some(({ tool }) => tool === name);
  return isOwn && translated.every(({ toolName }) => toolName !== name);
}

/** Reads the name that this package, Claude Code, Codex or Gemini CLI gives an MCP tool. */
function parseMcpName(name: string): McpTool | undefined {
  const [, server, tool] =
    /^mcp__(?:plugin_[^_]+_)?(.+?)__(.+)/.exec(name) ?? /^mcp_([^_]+)_(.+)/.exec(name) ?? [];
  return server && tool ? { server, tool } : undefined;
}
