import { errorMessage, type Awaitable, type ToolEffect } from '@hermes/plugin-api';
import { askApprover, type ApprovalRequest, type Approver } from './approval';
import { untilAborted } from '@hermes/system';
import type { Combiner, Handler, Payload } from './dispatcher';
import type { DescribeCall } from './effects';
import { GateRound, type Objection, type Rewrite } from './gate-round';
import { copyData, isSameData } from './plain-data';
import { Rewrites } from './rewrites';

/** Stands for the plugin's name in a block that no plugin asked for. */
export const MANAGER = '(manager)';

/** What a gate needs from the manager. */
export interface GateHost {
  /** Resolves when no load is under way. Rejects if the guards that should run are not there. */
  ready(): Promise<void>;
  /** Changes whenever plugins are loaded or unloaded. */
  readonly loads: number;
  handlers(hook: string): readonly Handler[];
  dispatch(handlers: readonly Handler[], combiner: Combiner): Promise<unknown>;
  warnOfText: (handler: Handler) => void;
}

/** How the arguments of one action are described and checked. */
export interface GateRules {
  describe?: DescribeCall;
  /** Gives the arguments to go on with after a rewrite. A throw blocks the action. */
  checkRewrite?: (args: Payload) => Awaitable<Payload>;
}

export interface PassOptions {
  approve?: Approver;
  /** Arguments that the user has already approved. They answer an ask for these, and for no others. */
  approved?: unknown;
  /** Stops before the approver and the observers, so that the gate can be passed later. */
  guardsOnly?: boolean;
  signal?: AbortSignal;
}

export interface Verdict {
  args: unknown;
  effect?: ToolEffect;
  block?: Objection;
  /** With `guardsOnly`, the question that is still open. */
  ask?: ApprovalRequest;
}

/**
 * One action on its way through a gate. It passes only when every guard has seen the final
 * arguments, so a rewrite starts a new round for the others, and a reload brings in its new guards.
 */
export class Gate {
  readonly #payload: Payload;
  readonly #rewrites: Rewrites;
  readonly #called = new Set<Handler>();
  #round: GateRound | undefined;

  constructor(
    private readonly hook: string,
    payload: Payload,
    private readonly host: GateHost,
    private readonly rules: GateRules = {},
  ) {
    this.#payload = copyData(payload);
    this.#rewrites = new Rewrites({
      newRound: (args) => this.#newRound(args),
      dispatch: (handlers, round) => host.dispatch(handlers, round),
      checkRewrite: rules.checkRewrite,
    });
  }

  /** Rejects only when the signal aborts. Any other failure blocks the action. */
  async pass(options: PassOptions): Promise<Verdict> {
    let objection: Pick<Verdict, 'block' | 'ask'>;
    try {
      objection = await untilAborted(this.#decide(options), options.signal);
    } catch (error) {
      objection = {
        block: {
          plugin: MANAGER,
          reason: `Blocked, because the guards could not check it: ${errorMessage(error)}`,
        },
      };
    }
    options.signal?.throwIfAborted();
    const { args, effect } = copyData(this.#round?.payload ?? this.#payload);
    return { args, effect: effect as ToolEffect | undefined, ...objection };
  }

  async #decide(options: PassOptions): Promise<Pick<Verdict, 'block' | 'ask'>> {
    const { host } = this;
    let handlers: readonly Handler[] = [];
    let loads: number | undefined;
    for (;;) {
      await host.ready();
      options.signal?.throwIfAborted();
      if (loads !== host.loads) [loads, handlers] = [host.loads, this.#currentHandlers()];
      const round = (this.#round ??= this.#newRound(this.#payload.args));
      round.signal = options.signal;
      if (round.block) return { block: round.block };

      const unseen = handlers.filter((handler) => !round.seen.has(handler));
      const guards = unseen.filter(({ observer, afterApproval }) => !observer && !afterApproval);
      const lateGuards = unseen.filter(({ observer, afterApproval }) => !observer && afterApproval);
      if (round.rewrite) {
        await this.#rewrite(round, round.rewrite);
      } else if (guards.length > 0) {
        if (round.undescribed) throw round.undescribed.error;
        // Guards look again only after all have had their turn, which saves a call for each rewrite.
        const fresh = guards.filter((handler) => !this.#called.has(handler));
        await host.dispatch(fresh.length > 0 ? fresh : guards, round);
        for (const handler of round.seen) this.#called.add(handler);
      } else if (round.asks.size > 0 && !round.isApproved) {
        if (options.guardsOnly) return { ask: this.#question(round) };
        await this.#ask(round, options);
        // A plugin may have added a guard while the user was thinking.
        loads = undefined;
      } else if (lateGuards.length > 0 && !options.guardsOnly) {
        if (round.undescribed) throw round.undescribed.error;
        // One at a time, so that an ask by one is answered before the next runs.
        await host.dispatch(lateGuards.slice(0, 1), round);
      } else if (unseen.length > 0 && !options.guardsOnly) {
        await host.dispatch(unseen, round);
      } else {
        return {};
      }
    }
  }

  /** If a reload replaced a rewriter, its successor starts from the first arguments. */
  #currentHandlers(): readonly Handler[] {
    const handlers = this.host.handlers(this.hook);
    if ([...this.#rewrites.inputs.keys()].some((rewriter) => !handlers.includes(rewriter))) {
      this.#round = undefined;
      this.#rewrites.inputs.clear();
      this.#called.clear();
    }
    return handlers;
  }

  #newRound(args: unknown): GateRound {
    const payload = args === undefined ? this.#payload : { ...this.#payload, args };
    const newRound = (effect?: ToolEffect) =>
      new GateRound(effect ? { ...payload, effect } : payload, this.host.warnOfText);
    try {
      return newRound(copyData(this.rules.describe?.(copyData(args) as Payload)));
    } catch (error) {
      // Without its effect a call may still run, but only as long as no guard needs to see that.
      return Object.assign(newRound(), { undescribed: { error } });
    }
  }

  async #rewrite(round: GateRound, rewrite: Rewrite): Promise<void> {
    const { plugin } = rewrite.handler;
    round.rewrite = undefined;
    try {
      this.#round = await this.#rewrites.apply(round, rewrite);
    } catch (error) {
      const reason = `Blocked, because "${plugin}" rewrote the arguments: ${errorMessage(error)}`;
      round.block = { plugin, reason };
    }
  }

  #question({ asks, payload }: GateRound): ApprovalRequest {
    const all = [...asks.values()];
    return {
      plugin: all[0]?.plugin ?? MANAGER,
      reason: [...new Set(all.map(({ reason }) => reason))].join('\n'),
      toolName: typeof payload.toolName === 'string' ? payload.toolName : this.hook,
      args: copyData(payload.args ?? {}) as Payload,
    };
  }

  async #ask(round: GateRound, { approve, approved, signal }: PassOptions): Promise<void> {
    if (approved === undefined || !isSameData(approved, round.payload.args)) {
      const question = this.#question(round);
      const { sessionId, toolCallId } = round.payload as Record<string, string | undefined>;
      signal ??= new AbortController().signal;
      const reason = await askApprover(approve, question, { sessionId, toolCallId, signal });
      if (reason) round.block = { plugin: question.plugin, reason };
    }
    round.isApproved = !round.block;
  }
}
