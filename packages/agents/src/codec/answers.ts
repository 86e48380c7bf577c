// What a hook returns to an agent, through its exit code and output.
import { isRecord, type CommandResult } from '@hermes/plugin-api';
import {
  describeExit,
  isTooDeep,
  MAX_NESTING,
  nonBlank,
  paragraphs,
  tryParseJson,
  valueAt,
} from '@hermes/system';
import { AgentError, type AgentErrorCode } from '../errors';
import type { EventKind } from './events';
import { fromPaths, type JsonObject } from './json-path';

/** What a hook said. With no field, it decides nothing. */
export interface HookAnswer {
  /** Refuses a prompt or a call, is feedback after a tool, or is the next instruction at a turn's end. */
  block?: string;
  /** Why the user must approve the call. */
  ask?: string;
  /** Why the agent must stop altogether. */
  halt?: string;
  /** Text for the model. */
  context?: string;
  /** Text for the user. */
  notice?: string;
  updatedInput?: JsonObject;
  updatedOutput?: unknown;
  /** The result of a command that ran in place of the prompt. It is only written, never read. */
  command?: CommandResult;
  /** A replacement that counts only for the tool of an MCP server. It is only read, never written. */
  updatedMcpOutput?: unknown;
}

/** How a hook's process ended. */
export interface HookExit {
  /** `null` if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** How one agent spells a hook's answer. Paths are dotted. */
export interface AnswerFormat {
  /** The `decision` that refuses. */
  blockWord: 'block' | 'deny';
  /** Where a decision about a call goes, if not in `decision`. Its reason has this path plus `Reason`. */
  permissionPath?: string;
  /** More places for the reason of a refusal or a question. They are only read. */
  reasonPaths?: string[];
  /** Where the agent's dialog takes its text from. Without this, a question is written as a refusal. */
  askShows?: 'reason' | 'notice';
  contextPath: string;
  /** The events at which plain output counts as context. */
  plainContextAt: EventKind[];
  /** Without this, a rewrite is written as a refusal. */
  updatedInputPath?: string;
  /** The agent ignores a rewrite that comes without an `allow`. */
  rewriteNeedsAllow?: boolean;
  /** Without this, the new output is the reason of a refusal. */
  updatedOutputPath?: string;
  updatedMcpOutputPath?: string;
}

const PERMISSION_DECISION = 'hookSpecificOutput.permissionDecision';

/** Output that starts as JSON, or has an answer among other text. */
const BROKEN_ANSWER =
  /^\{|\{\s*\\?["']?(?:hookSpecificOutput|permissionDecision)|\{\s*\\?["'](?:decision|permission|continue)\\?["']/;

const DECISIONS = new Map<unknown, 'block' | 'ask' | 'allow'>([
  ['deny', 'block'],
  ['block', 'block'],
  // A deferred call does not run until it is resumed, and no caller can resume one.
  ['defer', 'block'],
  ['ask', 'ask'],
  ['allow', 'allow'],
  ['approve', 'allow'],
]);

export function readAnswer(
  format: AnswerFormat,
  kind: EventKind | undefined,
  exit: HookExit,
  author: string,
): HookAnswer {
  const stdout = exit.stdout.trim();
  if (!isOwnExit(exit.code)) throw hookFailed(describeExit(exit));
  const parsed = tryParseJson(stdout);
  const json = isTooDeep(parsed) ? undefined : parsed;
  if (json !== parsed && exit.code !== 2)
    throw hookFailed(`Its output is nested past the limit of ${MAX_NESTING} levels.`);
  if (!isRecord(json) && exit.code !== 2) {
    // Output at a session's start cannot block anything, and may be a manual with samples of JSON.
    if (kind !== 'session-start' && BROKEN_ANSWER.test(stdout)) {
      throw hookFailed('Its output is not one valid JSON object.');
    }
    if (exit.code !== 0) throw hookFailed(describeExit(exit), 'hook-exited');
    return stdout && kind && format.plainContextAt.includes(kind) ? { context: stdout } : {};
  }

  const { permissionPath = PERMISSION_DECISION } = format;
  const textAt = (path: string) => nonBlank(valueAt(json, path));
  const callField = (path?: string) =>
    (kind === 'before-tool' && path && valueAt(json, path)) || undefined;
  const words = [
    valueAt(json, 'decision'),
    // Some hooks put this field at the top level by mistake, and their decision must still count.
    callField('permissionDecision'),
    callField(permissionPath),
    // Cursor also accepts an answer in Claude Code's format.
    callField(PERMISSION_DECISION),
  ].filter(Boolean);
  const decisions = words.map((word) => DECISIONS.get(word));
  const isBlock = exit.code === 2 || decisions.includes('block');
  const updatedInput = callField(format.updatedInputPath);

  // An answer that cannot be read may have been meant as a refusal.
  if (!isBlock && decisions.includes(undefined)) {
    throw hookFailed(`Its decision, ${JSON.stringify(words.at(-1))}, is not one that is known.`);
  }
  if (updatedInput !== undefined && !isRecord(updatedInput)) {
    throw hookFailed(`Its "${format.updatedInputPath?.split('.').at(-1)}" is not an object.`);
  }

  const notice = textAt('systemMessage');
  const reason =
    textAt(`${permissionPath}Reason`) ??
    textAt(`${PERMISSION_DECISION}Reason`) ??
    textAt('reason') ??
    format.reasonPaths?.map(textAt).find(Boolean) ??
    (exit.code === 2 ? nonBlank(exit.stderr.trim()) : undefined) ??
    notice;
  const isHalt = valueAt(json, 'continue') === false;
  const [updatedOutput, updatedMcpOutput] = [
    format.updatedOutputPath,
    format.updatedMcpOutputPath,
  ].map((path) => (path && valueAt(json, path)) ?? undefined);
  return {
    block: isBlock ? (reason ?? `Blocked by ${author}.`) : undefined,
    ask: decisions.includes('ask') ? (reason ?? `${author} asks for approval.`) : undefined,
    halt: isHalt ? (textAt('stopReason') ?? `Stopped by ${author}.`) : undefined,
    context: textAt(format.contextPath),
    notice,
    updatedInput,
    updatedOutput,
    updatedMcpOutput,
  };
}

/** A shell exits with 126 or 127 if it cannot start a program, and with 128 + n if signal n killed it. */
function isOwnExit(code: number | null): boolean {
  return code !== null && (code < 126 || code === 128 || code > 192);
}

function hookFailed(problem: string, code: AgentErrorCode = 'hook-failed'): Error {
  return new AgentError(code, problem, 'Fix the hook, or turn off what installed it.');
}

export function writeAnswer(
  format: AnswerFormat,
  hookEventName: string,
  kind: EventKind | undefined,
  given: HookAnswer,
): JsonObject {
  const answer = withoutCommand(given);
  const { halt, context, updatedOutput } = answer;
  const block = answer.block ?? refusalInstead(format, kind, answer);
  const [ask, updatedInput] = block === undefined ? [answer.ask, answer.updatedInput] : [];
  const permissionPath = kind === 'before-tool' ? format.permissionPath : undefined;

  let decision;
  if (block !== undefined) decision = permissionPath ? 'deny' : format.blockWord;
  else if (ask !== undefined) decision = 'ask';
  else if (updatedInput && format.rewriteNeedsAllow) decision = 'allow';

  const notices = [format.askShows === 'notice' && ask, answer.notice].filter(Boolean);
  const json = fromPaths([
    [permissionPath ?? 'decision', decision],
    [permissionPath ? `${permissionPath}Reason` : 'reason', block ?? ask],
    ['continue', halt === undefined ? undefined : false],
    ['stopReason', halt],
    [format.contextPath, context],
    [format.updatedInputPath, updatedInput],
    [format.updatedOutputPath, updatedOutput],
    ['systemMessage', notices.join('\n\n') || undefined],
  ]);
  if (!isRecord(json.hookSpecificOutput)) return json;
  return { ...json, hookSpecificOutput: { hookEventName, ...json.hookSpecificOutput } };
}

/** A hook cannot replace a prompt. So a command's text refuses it, and a command's prompt is context. */
function withoutCommand({ command, ...answer }: HookAnswer): HookAnswer {
  if (!command) return answer;
  if (!command.ok || !command.prompt)
    return { ...answer, block: command.text.trim() || (command.ok ? 'Done.' : 'It failed.') };
  return {
    ...answer,
    context: paragraphs(
      `The instructions of the user's command:\n${command.prompt}`,
      answer.context,
    ),
    notice: paragraphs(command.text, answer.notice),
  };
}

/** An agent ignores what it does not support and carries on, so such an answer becomes a refusal. */
function refusalInstead(
  format: AnswerFormat,
  kind: EventKind | undefined,
  { ask, updatedInput, updatedOutput }: HookAnswer,
): string | undefined {
  if (ask !== undefined && !(format.askShows && kind === 'before-tool')) return ask;
  if (updatedInput && !format.updatedInputPath) {
    return 'A hook changed this call, and this agent cannot run a changed call.';
  }
  if (updatedOutput === undefined || format.updatedOutputPath) return undefined;
  return typeof updatedOutput === 'string' ? updatedOutput : JSON.stringify(updatedOutput);
}
