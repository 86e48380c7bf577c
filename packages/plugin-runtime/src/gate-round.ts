import { errorMessage } from '@hermes/plugin-api';
import type { Combiner, Handler, Payload } from './dispatcher';
import { readDecision } from './gate-decision';
import { copyData, isSameData } from './plain-data';

export interface Objection {
  plugin: string;
  reason: string;
}

export interface Rewrite {
  args: unknown;
  handler: Handler;
}

/** What the handlers of a gate have said about one set of arguments. */
export class GateRound implements Combiner {
  /** The handlers that have seen these arguments. */
  readonly seen = new Set<Handler>();
  readonly asks = new Map<Handler, Objection>();
  block: Objection | undefined;
  rewrite: Rewrite | undefined;
  isApproved = false;
  /** Why the effect of these arguments could not be derived. */
  undescribed: { error: unknown } | undefined;
  /** Stops the round when it aborts. */
  signal: AbortSignal | undefined;

  constructor(
    /** No handler gets this object, only copies of it. */
    readonly payload: Payload,
    private readonly warnOfText: (handler: Handler) => void,
  ) {}

  get isDone(): boolean {
    return Boolean(this.block ?? this.rewrite ?? this.signal?.aborted);
  }

  payloadFor(handler: Handler): Payload {
    this.seen.add(handler);
    return copyData(this.payload);
  }

  take(result: unknown, handler: Handler): void {
    const { plugin } = handler;
    if (typeof result === 'string' && result !== '') this.warnOfText(handler);
    const { block, ask, args } = readDecision(result, this.payload, plugin);
    if (block) this.block = { plugin, reason: block };
    if (ask) this.asks.set(handler, { plugin, reason: ask });
    if (args === undefined) return;
    if (!isSameData(args, this.payload.args)) this.rewrite = { args: copyData(args), handler };
  }

  fail(error: unknown, { plugin, failOpen }: Handler): void {
    if (failOpen) return;
    const reason = `Blocked because the plugin "${plugin}" failed: ${errorMessage(error)}`;
    this.block = { plugin, reason };
  }

  outcome(): undefined {
    return undefined;
  }
}
