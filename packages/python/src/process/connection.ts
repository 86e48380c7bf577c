import { errorMessage, type HookCall, type SessionPayload } from '@hermes/plugin-api';
import { settlesWithin, toJson, withDeadline } from '@hermes/system';
import { BridgeProcess, type LaunchOptions } from './bridge-process';
import { toError, type Failure } from './failure';

/** How long a cancelled call may take to end, before its process is replaced. */
const CANCEL_MS = 1000;
const ABANDON_MS = 5000;

/** The session that a call is for. With no `user` and not `isAnonymous`, it is the owner's. */
export type Origin = Partial<SessionPayload>;

/**
 * The host's handlers of the bridge's notifications and requests, by topic. `origin` is that of the
 * call in which the plugin sent the message, if the bridge names one.
 */
export type Services = Record<string, (message: never, origin?: Origin) => unknown>;

export interface CallOptions extends Partial<HookCall> {
  /** The folder that the call runs in. */
  cwd?: string;
  origin?: Origin;
}

/** Calls a method of the bridge's `Plugin`. The caller says what that method returns. */
export interface Caller {
  call<Result>(method: string, params: object, options?: CallOptions): Promise<Result>;
}

interface PendingCall extends Pick<CallOptions, 'untimed' | 'origin'> {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Set while the call waits for its turn in the process's working folder. */
  onTurn?: () => void;
  /** Set when the call is cancelled, and called when it has ended. */
  onEnded?: () => void;
}

/** The answer of a call that waits for the host. Calls made through it run on its thread. */
export class PausedCall implements Caller {
  #isResumed = false;

  constructor(
    readonly value: unknown,
    private readonly send: (fields: object, options?: CallOptions) => Promise<unknown>,
  ) {}

  call<Result>(method: string, params: object, options?: CallOptions): Promise<Result> {
    return this.send({ method, params }, options) as Promise<Result>;
  }

  /** Lets the call go on with this result, and returns its final answer. */
  async resume(result: unknown, options: CallOptions): Promise<unknown> {
    options.signal?.throwIfAborted();
    this.#isResumed = true;
    return this.send({ result }, options);
  }

  /** Unwinds the call, unless it has been resumed. Nobody needs its outcome, so this never fails. */
  async abandon(): Promise<void> {
    if (this.#isResumed) return;
    await Promise.allSettled([
      withDeadline(ABANDON_MS, (signal) => this.resume(undefined, { signal })),
    ]);
  }
}

/** Calls to one process of the bridge. They may overlap, and each can be cancelled alone. */
export class Connection implements Caller {
  /** Settles when it is known whether the cancelled calls have ended. */
  recovering: Promise<unknown> | undefined;
  readonly #process: BridgeProcess;
  readonly #pending = new Map<number, PendingCall>();
  readonly #paused = new Set<number>();
  #nextId = 1;
  #onMainThread: number | undefined;
  #isStuck = false;
  #endedWith: Error | undefined;
  #stopping: Promise<void> | undefined;

  constructor(
    private readonly launch: LaunchOptions,
    private readonly services: Services = {},
  ) {
    this.#process = new BridgeProcess(launch, {
      onMessage: (message) => this.#receive(message),
      onEnd: (error) => {
        this.#endedWith = error;
        for (const id of [...this.#pending.keys()]) this.#finish(id)?.reject(error);
      },
    });
  }

  get isUsable(): boolean {
    return !this.#isStuck && !this.#stopping && !this.#process.hasExited;
  }

  get hasEnded(): boolean {
    return this.#endedWith !== undefined;
  }

  call<Result>(method: string, params: object, options?: CallOptions): Promise<Result> {
    return this.#request(this.#nextId++, { method, params }, options) as Promise<Result>;
  }

  stop(): Promise<void> {
    return (this.#stopping ??= this.#process.stop(this.#onMainThread === undefined));
  }

  #request(
    id: number,
    fields: object,
    { cwd, origin, signal, untimed }: CallOptions = {},
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#endedWith) throw this.#endedWith;
      const line = toJson({ id, ...fields, cwd });
      const takesMainThread = this.#onMainThread === undefined && !('within' in fields);
      if (takesMainThread) this.#onMainThread = id;
      this.#paused.delete(id);
      this.#process.send(line, takesMainThread);

      const cancel = () => {
        reject(signal?.reason as Error);
        this.#cancel(id);
      };
      const after = (settle: (value: unknown) => void) => (value: unknown) => {
        signal?.removeEventListener('abort', cancel);
        settle(value);
      };
      signal?.addEventListener('abort', cancel);
      this.#pending.set(id, { resolve: after(resolve), reject: after(reject), untimed, origin });
      this.#process.isAwaited = true;
    });
  }

  #receive(message: Record<string, unknown>): void {
    const { id, error, result, isPaused, isQueued } = message;
    if (typeof id !== 'number') void this.#serve(message);
    else if (isQueued !== undefined) this.#setQueued(id, isQueued === true);
    else if (isPaused) this.#pause(id, result);
    else if (error) this.#finish(id)?.reject(toError(error as Failure, this.launch.interpreter));
    else this.#finish(id)?.resolve(result);
  }

  /** The wait is no fault of the plugin, so it does not count against the call's deadline. */
  #setQueued(id: number, isQueued: boolean): void {
    const call = this.#pending.get(id);
    if (isQueued) void call?.untimed?.(new Promise<void>((resolve) => (call.onTurn = resolve)));
    else call?.onTurn?.();
  }

  #pause(within: number, value: unknown): void {
    if (this.#pending.get(within)?.onEnded) {
      // The call was cancelled just now. An answer with no result makes the bridge unwind it.
      this.#process.send(toJson({ within }));
      return;
    }
    const send = (fields: object, options?: CallOptions) =>
      this.#request('method' in fields ? this.#nextId++ : within, { ...fields, within }, options);
    this.#paused.add(within);
    this.#finish(within)?.resolve(new PausedCall(value, send));
  }

  async #serve(message: Record<string, unknown>): Promise<void> {
    const { topic, request, during, level, text } = message;
    const { output } = this.launch;
    if (topic === 'log') {
      output.logged(Number(level), String(text));
      return;
    }
    const origin = this.#pending.get(during as number)?.origin;
    let outcome;
    try {
      outcome = { result: await this.services[String(topic)]?.(message as never, origin) };
    } catch (error) {
      outcome = { error: errorMessage(error) };
      if (request === undefined) output.logged(40, outcome.error);
    }
    if (request !== undefined) this.#process.send(toJson({ reply: request, ...outcome }));
  }

  #finish(id: number): PendingCall | undefined {
    const call = this.#pending.get(id);
    this.#pending.delete(id);
    if (this.#onMainThread === id && !this.#paused.has(id)) this.#onMainThread = undefined;
    call?.onTurn?.();
    call?.onEnded?.();
    this.#releaseIfIdle();
    return call;
  }

  #cancel(id: number): void {
    const call = this.#pending.get(id);
    if (!call) return;
    this.#process.send(toJson({ cancel: id }));
    const ended = new Promise<void>((resolve) => (call.onEnded = resolve));
    const checked = settlesWithin(CANCEL_MS, ended).then((hasEnded) => {
      // A call that cannot be stopped may hold a lock that every later call needs.
      if (!hasEnded) this.#isStuck = true;
      this.#releaseIfIdle();
    });
    const recovering = Promise.all([this.recovering, checked]).then(() => {
      if (this.recovering === recovering) this.recovering = undefined;
    });
    this.recovering = recovering;
  }

  #releaseIfIdle(): void {
    if (this.#stopping) return;
    for (const call of this.#pending.values()) if (!call.onEnded) return;
    if (this.#isStuck && this.#paused.size === 0) void this.stop();
    else this.#process.isAwaited = false;
  }
}
