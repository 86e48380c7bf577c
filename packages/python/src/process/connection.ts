import { errorMessage } from '@hermes/plugin-api';
import { settlesWithin, toJson } from '@hermes/system';
import { BridgeProcess, type LaunchOptions } from './bridge-process';
import { toError, type Failure } from './failure';

/** How long a cancelled call may take to end, before its process is replaced. */
const CANCEL_MS = 1000;

/** The host's handlers of the bridge's notifications and requests, by topic. */
export type Services = Record<string, (message: never) => unknown>;

export interface CallOptions {
  /** The folder that the call runs in. */
  cwd?: string;
  signal?: AbortSignal;
}

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Set when the call is cancelled, and called when it has ended. */
  onEnded?: () => void;
}

/** Calls to one process of the bridge. They may overlap, and each can be cancelled alone. */
export class Connection {
  /** Settles when it is known whether the cancelled calls have ended. */
  recovering: Promise<unknown> | undefined;
  readonly #process: BridgeProcess;
  readonly #pending = new Map<number, PendingCall>();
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

  /** Calls a method of the bridge's `Plugin`. The caller says what that method returns. */
  call<Result>(method: string, params: object, { cwd, signal }: CallOptions = {}): Promise<Result> {
    return new Promise<unknown>((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#endedWith) throw this.#endedWith;
      const id = this.#nextId++;
      const line = toJson({ id, method, params, cwd });
      this.#onMainThread ??= id;
      this.#process.send(line, this.#onMainThread === id);

      const cancel = () => {
        reject(signal?.reason as Error);
        this.#cancel(id);
      };
      const after = (settle: (value: unknown) => void) => (value: unknown) => {
        signal?.removeEventListener('abort', cancel);
        settle(value);
      };
      signal?.addEventListener('abort', cancel);
      this.#pending.set(id, { resolve: after(resolve), reject: after(reject) });
      this.#process.isAwaited = true;
    }) as Promise<Result>;
  }

  stop(): Promise<void> {
    return (this.#stopping ??= this.#process.stop(this.#onMainThread === undefined));
  }

  #receive(message: Record<string, unknown>): void {
    if (typeof message.id !== 'number') {
      void this.#serve(message);
      return;
    }
    const call = this.#finish(message.id);
    if (message.error) call?.reject(toError(message.error as Failure, this.launch.interpreter));
    else call?.resolve(message.result);
  }

  async #serve(message: Record<string, unknown>): Promise<void> {
    const { topic, request, level, text } = message;
    const { output } = this.launch;
    if (topic === 'log') {
      output.logged(Number(level), String(text));
      return;
    }
    let outcome;
    try {
      outcome = { result: await this.services[String(topic)]?.(message as never) };
    } catch (error) {
      outcome = { error: errorMessage(error) };
      if (request === undefined) output.logged(40, outcome.error);
    }
    if (request !== undefined) this.#process.send(toJson({ reply: request, ...outcome }));
  }

  #finish(id: number): PendingCall | undefined {
    const call = this.#pending.get(id);
    this.#pending.delete(id);
    if (this.#onMainThread === id) this.#onMainThread = undefined;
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
    if (this.#isStuck) void this.stop();
    else this.#process.isAwaited = false;
  }
}
