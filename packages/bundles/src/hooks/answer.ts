import { isRecord } from '@hermes/plugin-api';
import { BundleError } from '../errors';
import type { JsonObject } from '../folder/files';
import { textOf } from '../manifest/fields';
import { describeExit, type Finished } from '../shell/processes';
import type { HookEvent } from './read-hooks';

/** What a hook said. With no field, it decides nothing. */
export interface Answer {
  /** Refuses a prompt or a call, gives feedback after a tool, or is the next instruction at a stop. */
  block?: string;
  ask?: string;
  /** Why the agent must stop altogether. */
  halt?: string;
  /** For the model. */
  context?: string;
  /** For the user. */
  notice?: string;
  updatedInput?: JsonObject;
  updatedOutput?: unknown;
  /** Why a hook before a tool gave no answer. */
  failure?: Error;
  /** Output that means nothing at this event. */
  unused?: string;
}

const TEXT_IS_CONTEXT: HookEvent[] = ['SessionStart', 'UserPromptSubmit', 'UserPromptExpansion'];
const DECISIONS = new Map<unknown, 'block' | 'ask' | 'allow'>([
  ['deny', 'block'],
  ['block', 'block'],
  // A deferred call does not run until it is resumed, and no host can resume one.
  ['defer', 'block'],
  ['ask', 'ask'],
  ['allow', 'allow'],
  ['approve', 'allow'],
]);

/** Reads a hook's exit code and output as Claude Code does. Throws if the hook has failed. */
export function readAnswer(event: HookEvent, finished: Finished, plugin: string): Answer {
  const { code } = finished;
  const stdout = finished.stdout.trim();
  const json = code === null ? undefined : parseObject(stdout);
  if (json || code === 2) return readFields(event, json ?? {}, finished, plugin);
  if (code !== 0) throw failure(describeExit(finished));
  if (stdout === '') return {};
  return TEXT_IS_CONTEXT.includes(event) ? { context: stdout } : { unused: stdout };
}

function failure(problem: string): Error {
  return new BundleError('hook-failed', problem, 'Fix the hook, or disable the plugin.');
}

function parseObject(text: string): JsonObject | undefined {
  try {
    return text.startsWith('{') ? (JSON.parse(text) as JsonObject) : undefined;
  } catch {
    // Text that is not JSON is an answer of its own kind.
    return undefined;
  }
}

function readFields(event: HookEvent, json: JsonObject, exit: Finished, plugin: string): Answer {
  const specific = isRecord(json.hookSpecificOutput) ? json.hookSpecificOutput : {};
  const isBeforeTool = event === 'PreToolUse';
  const updatedInput = (isBeforeTool && specific.updatedInput) || undefined;
  const words = [json.decision, isBeforeTool && specific.permissionDecision].filter(Boolean);
  const decisions = words.map((word) => DECISIONS.get(word));
  const isBlock = exit.code === 2 || decisions.includes('block');

  // An answer that cannot be read may have been meant as a refusal.
  if (!isBlock && decisions.includes(undefined)) {
    throw failure(`Its decision, ${JSON.stringify(words.at(-1))}, is not one that is known.`);
  }
  if (updatedInput !== undefined && !isRecord(updatedInput)) {
    throw failure('Its "updatedInput" is not an object.');
  }

  const notice = textOf(json.systemMessage);
  const reason =
    textOf(specific.permissionDecisionReason) ??
    textOf(json.reason) ??
    (exit.code === 2 ? textOf(exit.stderr.trim()) : undefined) ??
    notice;
  return {
    block: isBlock ? (reason ?? `Blocked by ${plugin}.`) : undefined,
    ask: decisions.includes('ask') ? (reason ?? `${plugin} asks for approval.`) : undefined,
    halt:
      json.continue === false ? (textOf(json.stopReason) ?? `Stopped by ${plugin}.`) : undefined,
    context: textOf(specific.additionalContext),
    notice,
    updatedInput,
    updatedOutput: specific.updatedToolOutput ?? specific.updatedMCPToolOutput ?? undefined,
  };
}

/** One field of several answers as one text, or `undefined` if none has it. */
export function gather(
  answers: Answer[],
  field: 'block' | 'ask' | 'halt' | 'context',
): string | undefined {
  return joinTexts(answers.map((answer) => answer[field]));
}

export function joinTexts(texts: (string | undefined)[]): string | undefined {
  return [...new Set(texts.filter(Boolean))].join('\n\n') || undefined;
}
