import type { HookCall } from '@hermes/plugin-api';
import type { Activity } from './activity';
import { causeOf } from './failure';
import { TimedCall } from './timed-call';

export type Payload = Record<string, unknown>;

/** A function that a plugin registered for a hook, with its options. */
export interface Handler {
  plugin: string;
  hook: string;
  run: (payload: Payload, call: HookCall) => unknown;
  timeoutMs: number;
  observer?: boolean;
  failOpen?: boolean;
  afterApproval?: boolean;
  setsUpShell?: boolean;
  needsUser?: boolean;
  activity: Activity;
}

/** Reports a throw or a timeout in a plugin. `during` is the hook, the tool or the `/command`. */
export type ReportFault = (
  plugin: string,
  during: string,
  error: unknown,
  details?: {
    /** Is logged in place of the error's message. */
    cause?: string;
    /** The payload, or another object that names the session, the user and the call. */
    event?: object;
  },
) => void;

/** What one run of a handler did. `failed` is a failure that stopped nothing. */
export interface Ruling {
  verdict: 'allowed' | 'blocked' | 'asked' | 'changed' | 'withheld' | 'failed';
  reason?: string;
}

/** What one event passes to its handlers, and does with their results. An observer's are ignored. */
export interface EventRules {
  /** Names the session, the user and the call in a fault. */
  event: Payload;
  payloadFor(handler: Handler): Payload;
  /** Takes a result other than `undefined`. A throw counts as the handler's own failure. */
  onResult?(result: unknown, handler: Handler): Ruling | undefined;
  /** Blocks the action or withholds the value, because a handler that may not fail has failed. */
  failClosed?(cause: string, handler: Handler): Ruling;
  onRuling?(ruling: Ruling, handler: Handler, durationMs: number): void;
  /** Once this returns true, no further handler runs. */
  isDone?(): boolean;
  /** What a failure's cause must not quote, because no redactor has passed it. */
  unredacted?: unknown;
}

const ALLOWED: Ruling = { verdict: 'allowed' };

/**
 * Runs handlers one after another, each isolated from the others and under its own deadline.
 * Returns those that were unloaded before they could answer. That is no failure of theirs, so the
 * caller asks whatever has replaced them.
 */
export async function dispatch(
  handlers: readonly Handler[],
  rules: EventRules,
  report: ReportFault,
): Promise<Handler[]> {
  const missed: Handler[] = [];
  for (const handler of handlers) {
    if (rules.isDone?.()) break;
    const started = rules.onRuling ? performance.now() : 0;
    const { activity } = handler;
    let ruling: Ruling | undefined;
    try {
      const call = new TimedCall(handler.timeoutMs);
      let result = activity.isOver ? undefined : handler.run(rules.payloadFor(handler), call);
      if (isThenable(result)) {
        activity.begin();
        try {
          result = await call.awaitResult(result);
        } finally {
          activity.end();
        }
      }
      if (result !== undefined && !handler.observer && !activity.isOver)
        ruling = rules.onResult?.(result, handler);
    } catch (error) {
      if (!activity.isOver) ruling = fail(handler, error, rules, report);
    }
    if (activity.isOver) missed.push(handler);
    else rules.onRuling?.(ruling ?? ALLOWED, handler, performance.now() - started);
  }
  return missed;
}

function fail(handler: Handler, error: unknown, rules: EventRules, report: ReportFault): Ruling {
  const cause = causeOf(error, rules.unredacted);
  report(handler.plugin, handler.hook, error, { cause, event: rules.event });
  const ruling = failsClosed(handler) ? rules.failClosed?.(cause, handler) : undefined;
  return ruling ?? { verdict: 'failed', reason: cause };
}

/** The one rule for failure: a handler fails closed, unless it only observes or has opted out. */
function failsClosed({ observer, failOpen }: Handler): boolean {
  return !observer && !failOpen;
}

/** The hooks that must not go on without these handlers. */
export function guardedHooks(handlers: Iterable<Handler>): string[] {
  return [...handlers].filter(failsClosed).map(({ hook }) => hook);
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}
