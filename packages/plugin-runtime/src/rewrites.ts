import type { Awaitable } from '@hermes/plugin-api';
import type { Handler, Payload } from './dispatcher';
import { ManagerError } from './errors';
import type { GateRound, Rewrite } from './gate-round';
import { copyData, isSameData } from './plain-data';

const MAX_REWRITES_BY_ONE_HANDLER = 4;

/** What rewriting needs from its gate. */
export interface RewriteHost {
  newRound(args: unknown): GateRound;
  dispatch(handlers: readonly Handler[], round: GateRound): Promise<unknown>;
  checkRewrite?: (args: Payload) => Awaitable<Payload>;
}

/**
 * The rewrites of one call. A handler may want a second one after another plugin's. If it is a
 * sanitiser, which leaves its own output alone, that must apply, or it would be passed by. If it is
 * a wrapper, which changes its own output too, that must not, or a command would be wrapped twice.
 */
export class Rewrites {
  /** The arguments that each handler has rewritten. */
  readonly inputs = new Map<Handler, unknown[]>();

  constructor(private readonly host: RewriteHost) {}

  /** Gives the round to go on with. A throw blocks the call. */
  async apply(round: GateRound, { args, handler }: Rewrite): Promise<GateRound> {
    const { host } = this;
    const current = round.payload.args;
    const inputs = this.inputs.get(handler) ?? [];
    const wasUndone = inputs.some((input) => isSameData(input, current));
    let next = host.newRound(args);
    if (inputs.length > 0 && !wasUndone) {
      await host.dispatch([handler], next);
      if (next.rewrite) return round;
    }
    next.seen.add(handler);

    const checked = host.checkRewrite ? await host.checkRewrite(copyData(args) as Payload) : args;
    if (!next.block && isSameData(checked, current)) return round;
    if (!isSameData(checked, args)) next = host.newRound(copyData(checked));
    if (next.undescribed) throw next.undescribed.error;
    if (wasUndone || inputs.length >= MAX_REWRITES_BY_ONE_HANDLER) {
      const problem = 'Another plugin keeps undoing that.';
      throw new ManagerError('rewrites-conflict', problem, 'Disable one of the two.');
    }

    this.inputs.set(handler, [...inputs, current]);
    // A handler that asks and rewrites asks about its own rewrite, so that question stays open.
    for (const [asker, ask] of round.asks) if (this.inputs.has(asker)) next.asks.set(asker, ask);
    return next;
  }
}
