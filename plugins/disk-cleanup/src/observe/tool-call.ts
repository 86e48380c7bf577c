import path from 'node:path';
import {
  isRecord,
  parsePatch,
  type Environment,
  type ToolEffect,
  type ToolStatus,
} from '@hermes/plugin-api';
import { expandTilde, sha256, tryParseJson, userHome } from '@hermes/system';
import type { Sender } from '../state/sessions';
import { noHints, type Hints } from './hints';

/** One call of a tool. The payloads of `pre_tool_call` and `post_tool_call` fit. */
export interface ToolCall extends Sender {
  /** Pairs the two events. Without it, equal effects pair. */
  toolCallId?: string;
  /** A call with no effect only shows that its session is running. */
  effect?: ToolEffect;
  args?: Record<string, unknown>;
}

export interface FinishedToolCall extends ToolCall {
  result?: unknown;
  status?: ToolStatus;
  /** How long it ran, without the wait for approval. */
  durationMs?: number;
}

/** What the relative paths and the variables in a call are resolved against. */
export interface PathContext {
  home: string;
  cwd: string;
  env: Environment;
}

/** What a call may change, or `undefined` if it changes nothing or that is only a guess. */
export function effectOf({ effect }: ToolCall): ToolEffect | undefined {
  if (!effect || effect.guessed) return undefined;
  return (effect.command ?? effect.patch ?? effect.writes?.[0]) === undefined ? undefined : effect;
}

export function callKey({ toolCallId, effect }: ToolCall): string {
  return toolCallId || sha256(JSON.stringify(effect));
}

/** A field of a result, which Hermes sends as JSON inside a string. */
export function resultPath(
  { result }: FinishedToolCall,
  field: 'cwd' | 'resolved_path',
): string | undefined {
  const data =
    typeof result === 'string' && result.includes(`"${field}"`) ? tryParseJson(result) : result;
  const value = isRecord(data) ? data[field] : undefined;
  return typeof value === 'string' && path.isAbsolute(value) ? value : undefined;
}

/** `shellCwd` is where the session's terminal last was; Hermes's relative paths follow it. */
export async function hintsOf(
  call: ToolCall,
  effect: ToolEffect,
  shellCwd: string | undefined,
  context: PathContext,
): Promise<Hints> {
  const { env } = context;
  const cwd = path.resolve(context.cwd, call.cwd ?? '');
  const from = (base: string, file: string) => {
    const expanded = expandTilde(file, env);
    return path.isAbsolute(expanded) ? expanded : base + path.sep + expanded;
  };
  const resolve = (file: string) => [...new Set([from(shellCwd ?? cwd, file), from(cwd, file)])];

  if (effect.patch !== undefined) return patchHints(effect.patch, resolve);
  if (effect.command === undefined) {
    // Replacing text needs a file that is already there, however the tool saves it.
    const list = call.args?.old_string ? 'named' : 'writes';
    return { ...noHints(), [list]: (effect.writes ?? []).flatMap(resolve) };
  }
  const { commandHints } = await import('./command-hints');
  const variables = { ...env, HOME: userHome(env), HERMES_HOME: context.home };
  const hints = commandHints(effect.command, from(shellCwd ?? cwd, effect.cwd ?? '.'), variables);
  return { ...hints, background: hints.background || effect.background === true };
}

function patchHints(patch: string, resolve: (file: string) => string[]): Hints {
  const hints = noHints();
  for (const { action, path: file, moveTo } of parsePatch(patch)) {
    if (action === 'add') hints.writes.push(...resolve(file));
    if (action === 'update') hints.named.push(...resolve(file));
    if (moveTo !== undefined) hints.moves.push(...resolve(moveTo).map((to) => ({ to })));
  }
  return hints;
}
