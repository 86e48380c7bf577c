import type { RunToolApprovalItem } from '@openai/agents';
import { isSameJson, readArguments, type Args } from '../shared/tool-calls';
import { callIdOf } from './codec';

/**
 * The calls that a person has been shown. The SDK's own record cannot answer a plugin,
 * because `alwaysApprove` there also covers later calls with other arguments.
 */
export class Approvals {
  readonly #shown: { callId: string | undefined; args: unknown }[] = [];
  readonly #requested = new Set<string>();

  /** `checksBeforeQuestion` is the run's `preApprovalInputGuardrails`. */
  constructor(private readonly checksBeforeQuestion: boolean) {}

  /** The SDK runs one of a resumed run's interruptions only if the person has approved it. */
  show(interruptions: RunToolApprovalItem[]): void {
    for (const { rawItem } of interruptions)
      this.#shown.push({ callId: callIdOf(rawItem), args: argumentsOf(rawItem) });
  }

  request(callId: string): void {
    if (this.checksBeforeQuestion && !this.#shown.some((shown) => shown.callId === callId))
      this.#requested.add(callId);
  }

  /** Whether this is the extra pass of `preApprovalInputGuardrails`, after which nothing runs. */
  isBeforeQuestion(callId: string): boolean {
    return this.#requested.delete(callId);
  }

  has(callId: string, args: Args): boolean {
    return this.#shown.some((shown) => shown.callId === callId && isSameJson(shown.args, args));
  }

  /** Uses up the approval of a call whose id the SDK does not pass on, and returns that id. */
  take(args: object): string | undefined {
    const index = this.#shown.findIndex((shown) => isSameJson(shown.args, args));
    return index < 0 ? undefined : this.#shown.splice(index, 1)[0]?.callId;
  }
}

function argumentsOf(item: RunToolApprovalItem['rawItem']): unknown {
  if (item.type === 'function_call') return readArguments(item.arguments);
  if (item.type === 'shell_call') return item.action;
  return item.type === 'apply_patch_call' ? item.operation : undefined;
}
