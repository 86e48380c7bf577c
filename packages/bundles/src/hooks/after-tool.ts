// PostToolUse and PostToolUseFailure.
import { isDeepStrictEqual } from 'node:util';
import { isRecord, type ToolResultPayload } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';
import type { ToolUse } from './dialects/dialect';
import type { CommandHook } from './read-hooks';
import { hooksOf, runHook, joinDistinct, throwFailure, type Answer } from './runner';
import type { HookSession } from './sessions';
import { hasCommandFailed, isPartList, toError } from './tool-response';
import { ToolUses } from './tool-uses';

export function recordCall({ plugin, files }: HookSession, payload: ToolResultPayload): void {
  files.recordCall(() => {
    const { translated, original } = new ToolUses(payload, plugin);
    const { toolCallId: id, toolName: name, toolInput: input } = translated[0] ?? original;
    return { id, name, input };
  });
}

/** Returns the result as the hooks changed it, or `undefined` if they leave it alone. */
export async function afterTool(
  session: HookSession,
  payload: ToolResultPayload,
  signal: AbortSignal,
): Promise<unknown> {
  const call = new FinishedCall(session, payload, signal);

  // In Claude Code the last replacement wins. Here each redactor works on what the last one left,
  // and they go first, so that no other hook's feedback can quote what they hide.
  const { knownChecks } = session.plugin;
  const redactors = new Set(call.hooks().filter((hook) => hook.action && knownChecks.has(hook)));
  const others = call.ownHooks().filter((hook) => !hook.isAsync && !redactors.has(hook));
  const answers: Answer[] = [];
  for (const hook of redactors) answers.push(...(await call.run(hook, { isRedactor: true })));
  answers.push(...(await Promise.all(others.map((hook) => call.run(hook)))).flat());

  const said = answers.flatMap(({ block, context, halt }) => [block, context, halt]);
  const changed = call.result === payload.result ? undefined : call.result;
  return withContext(session, { ...payload, result: call.result }, said) ?? changed;
}

/** Returns the result with what hooks said before the call and after it, or `undefined` if they said nothing. */
export function withContext(
  { callContext }: HookSession,
  { toolCallId = '', result }: ToolResultPayload,
  saidAfter: (string | undefined)[] = [],
): unknown {
  const feedback = joinDistinct([...(callContext.get(toolCallId) ?? []), ...saidAfter]);
  return feedback && addFeedback(result, feedback);
}

/** Observes a result, so that the transcript gets it only as the model does. */
export function recordResult(session: HookSession, payload: ToolResultPayload): void {
  const { toolCallId = '', status = 'ok', result } = payload;
  session.callContext.delete(toolCallId);
  session.answers.delete(toolCallId);
  session.files.recordResult(toolCallId, resultText(result), status !== 'ok');
}

/** Observes a result too. An async hook cannot change it. */
export async function startAsyncHooks(
  session: HookSession,
  payload: ToolResultPayload,
  signal: AbortSignal,
): Promise<void> {
  const call = new FinishedCall(session, payload, signal);
  for (const hook of call.ownHooks()) if (hook.isAsync) await call.run(hook);
}

type Event = 'PostToolUse' | 'PostToolUseFailure';

/** A call whose result is on its way through the hooks. */
class FinishedCall {
  private readonly uses: ToolUses;
  private readonly event: Event;
  result: unknown;

  constructor(
    private readonly session: HookSession,
    private readonly payload: ToolResultPayload,
    private readonly signal: AbortSignal,
  ) {
    this.uses = new ToolUses(payload, session.plugin);
    this.result = payload.result;
    const command = payload.effect?.command;
    const hasFailed =
      payload.status === 'error' ||
      (command !== undefined && hasCommandFailed(command, payload.result));
    this.event = hasFailed ? 'PostToolUseFailure' : 'PostToolUse';
  }

  /** The hooks that may redact this result. */
  hooks(): CommandHook[] {
    if (this.payload.status === 'blocked') return [];
    // Claude Code shows no redactor the output of a failed call, which can hold the same secrets.
    const events = [...new Set<Event>(['PostToolUse', this.event])];
    return events.flatMap((event) => hooksOf(this.session, event));
  }

  /** The hooks that their own agent would run for it. */
  ownHooks(): CommandHook[] {
    return this.hooks().filter((hook) => this.#isOwn(hook));
  }

  #isOwn({ event, name }: CommandHook): boolean {
    return event === this.event || this.session.plugin.dialect.alsoAfterFailure.includes(name);
  }

  /** Runs a hook for each form of the call that it matches. Rejects if it fails closed. */
  async run(hook: CommandHook, { isRedactor = false } = {}): Promise<Answer[]> {
    const answers: Answer[] = [];
    // A formatter must not change a file that the call was only guessed to have written.
    for (const use of await this.uses.matching(hook, { guesses: isRedactor })) {
      answers.push(await this.#runOnce(hook, use));
    }
    // A success hook would take a failed call for a successful one, so its feedback is dropped.
    return this.#isOwn(hook) ? answers : [];
  }

  async #runOnce(hook: CommandHook, use: ToolUse): Promise<Answer> {
    const { result: shown } = this;
    const isSuccess = hook.event === 'PostToolUse';
    const { value, replace } = isSuccess
      ? this.session.plugin.dialect.toResponse(use, shown)
      : toError(shown);
    const fields = {
      ...use,
      ...(isSuccess ? { toolResponse: value } : { error: String(value), isInterrupt: false }),
      hasFailed: this.payload.status === 'error',
      durationMs: Math.round(this.payload.durationMs ?? 0),
    };
    const answer = await runHook(hook, this.session, fields, this.signal);
    throwFailure([answer]);

    const forMcp = use.mcp ? answer.updatedMcpOutput : undefined;
    const updated = answer.updatedOutput ?? forMcp;
    if (updated === undefined || isDeepStrictEqual(updated, value)) return answer;
    // Another hook has replaced the result meanwhile, and this replacement would undo that.
    if (this.result !== shown) return this.#runOnce(hook, use);
    // To the manager `false` means no change.
    this.result = replace(updated === false ? 'false' : updated);
    return answer;
  }
}

/** Adds text for the model to a result. */
function addFeedback(result: unknown, feedback: string): unknown {
  if (typeof result === 'string') return `${result}\n\n${feedback}`;
  if (result === undefined || result === null) return feedback;
  const part = { type: 'text', text: feedback };
  if (isPartList(result) && result.length > 0) return [...result, part];
  if (!isRecord(result)) return { result, hook_feedback: feedback };
  const { content, hook_feedback: earlier } = result;
  if (Array.isArray(content)) return { ...result, content: [...(content as unknown[]), part] };
  return { ...result, hook_feedback: addFeedback(earlier, feedback) };
}
