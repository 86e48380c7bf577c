import { isRecord, type Awaitable } from '@hermes/plugin-api';
import {
  isSameData,
  MANAGER,
  type BeforeToolOptions,
  type Session,
  type ToolCall,
  type ToolOutcome,
  type ToolReport,
} from '@hermes/plugin-runtime';
import { resultText, toJson, tryParseJson } from '@hermes/system';

export type Args = Record<string, unknown>;

export interface ToolRequest extends Pick<BeforeToolOptions, 'pluginTool' | 'effect' | 'signal'> {
  toolName: string;
  toolCallId: string;
  args: Args;
  /** The tool's schema, where the adapter can run it. Guards then see what the tool will get. */
  parse?: (args: Args) => Awaitable<Args>;
  /** With `false`, the framework could not show a question to anyone, so the call is blocked. */
  canAsk?: boolean;
}

/** What the guards must know of a tool to review a call of it. */
export interface ToolRules extends Pick<ToolRequest, 'parse' | 'pluginTool' | 'canAsk'> {
  /** Whether the tool runs where the adapter cannot stop it, so that the review is the last check. */
  isHandedOver?: boolean;
}

/** Names a call in the history. */
export type CallName = Pick<ToolRequest, 'toolName' | 'toolCallId' | 'args'>;

export interface StartRequest extends ToolRequest, Pick<BeforeToolOptions, 'approve'> {
  /** Whether a person has approved this call, with these arguments, in the framework's own way. */
  approved?: boolean;
  /** Whether the host would run other arguments than these without an approval. Default: no. */
  allowsRewrite?: (args: Args) => Awaitable<boolean>;
}

/** The arguments that the model wrote, and those that replaced them in the conversation. */
export interface Rewrite {
  from: Args;
  to: Args;
}

/** What the guards say of a call that the framework has not seen yet. It is plain JSON. */
export interface Review {
  rewrite?: Rewrite;
  /** Why the framework should ask a person. */
  reason?: string;
  blocked?: true;
  /** Why a call that would have been handed over must not reach its tool. */
  refusal?: string;
}

/** The calls that have not ended, with their reviews. It is plain JSON. */
export type PendingCalls = { call: ToolCall; review: Review }[];

const asJson = (args: unknown) => JSON.parse(toJson(args)) as Args;

/** Frameworks store arguments as JSON, so they are compared as that. */
export const isSameJson = (a: unknown, b: unknown): boolean => isSameData(asJson(a), asJson(b));

/** The arguments in a model's JSON text, or `undefined` if the framework will refuse them anyway. */
export function readArguments(json: string): Args | undefined {
  const args = tryParseJson(json.trim() || '{}');
  return isRecord(args) ? args : undefined;
}

/**
 * The tool calls of one session, in two steps. A call is reviewed as it leaves the model, and a
 * rewrite goes into the call itself. So the framework's schema check, the host's approval rules and
 * the person who is asked all see the final arguments. The call is then started just before it runs.
 */
export class ToolCalls {
  readonly #reviews = new Map<string, Review>();
  /** The calls that guards have seen, and whose end plugins have not been told of. */
  readonly #open = new Map<string, ToolCall>();
  /** The calls that are under review, or that have started and not finished. */
  readonly #running = new Set<string>();

  /** The transformed results of handed-over calls, by the call's id and its own result. */
  readonly #outcomes = new Map<string, Promise<ToolOutcome>>();

  constructor(
    private readonly session: Session,
    private readonly subagent?: ToolCall['subagent'],
  ) {}

  get isRunning(): boolean {
    return this.#running.size > 0;
  }

  get pending(): PendingCalls {
    const pending = [...this.#open.values()].map(({ ask, error, ...call }) => ({
      call,
      review: this.reviewOf(call.toolCallId),
    }));
    return JSON.parse(toJson(pending)) as PendingCalls;
  }

  /** Takes the calls that another session left pending. That allows nothing, because guards run again. */
  takeUp(pending: PendingCalls): void {
    for (const { call, review } of pending) {
      this.#open.set(call.toolCallId, call);
      this.restore(call.toolCallId, review);
    }
  }

  /** Drops the pending calls, once another session has ended them. */
  forgetOpen(): void {
    this.#open.clear();
  }

  /** Runs the guards, and asks nobody. */
  async review({ toolName, args, parse, canAsk, ...options }: ToolRequest): Promise<Review> {
    const [parsed] = await Promise.allSettled([parse?.(asJson(args))]);
    // The framework reports or repairs arguments that do not fit, and guards see a repair at `start`.
    if (parsed.status === 'rejected') return {};
    const first = parsed.value ?? args;
    let unparsed: Args | undefined;
    this.#running.add(options.toolCallId);
    const call = await this.session.checkTool(toolName, first, {
      ...options,
      subagent: this.subagent,
      checkRewrite: parse && ((rewritten) => parse(asJson((unparsed = rewritten)))),
    });
    this.#running.delete(options.toolCallId);
    const isBlocked = call.blocked && !call.ask;
    const isRewritten = !isBlocked && !isSameJson(call.args, first);
    const frameworkAsks = canAsk !== false && !this.session.hasApprover;
    const review: Review = {
      ...(isBlocked && { blocked: true }),
      ...(isRewritten && { rewrite: { from: args, to: asJson(unparsed ?? call.args) } }),
      ...(call.ask && frameworkAsks && { reason: call.ask.reason }),
    };
    this.#open.set(call.toolCallId, call);
    this.restore(call.toolCallId, review);
    return review;
  }

  /** Runs the guards and the approval of a call that the host runs itself. Follow it with `takeBack`. */
  async handOver(request: ToolRequest): Promise<Review> {
    const { rewrite } = await this.review(request);
    const given = rewrite?.to ?? request.args;
    // Arguments that do not fit the schema are checked as they are, in case the host takes them.
    const [parsed] = await Promise.allSettled([request.parse?.(asJson(given))]);
    const args = (parsed.status === 'fulfilled' && parsed.value) || given;
    const call = await this.start({ ...request, args });
    this.#running.delete(call.toolCallId);
    if (!call.blocked) return rewrite ? { rewrite } : {};
    const refusal = resultText((await this.finish(call)).result);
    return { refusal, rewrite: { from: request.args, to: {} } };
  }

  /**
   * Transforms a result that the host has put into its history. The history keeps it as it was, so
   * every later request needs the outcome again, also in a session that never saw the call.
   */
  takeBack(name: CallName, report: ToolReport): Promise<ToolOutcome> {
    const key = toJson([name.toolCallId, report]);
    const call = this.#open.get(name.toolCallId);
    const outcome =
      this.#outcomes.get(key) ?? (call ? this.finish(call, report) : this.transform(name, report));
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  /** Passes a value through the transforms of results, and tells plugins of no call. */
  transform(name: CallName, report: ToolReport): Promise<ToolOutcome> {
    return this.session.afterTool({ ...name, blocked: false }, { ...report, isRepeated: true });
  }

  reviewOf(toolCallId: string): Review {
    return this.#reviews.get(toolCallId) ?? {};
  }

  /** Whether the framework must ask a person: for a plugin or for the host, but never after a block. */
  async needsApproval(toolCallId: string, hostAsks: () => Awaitable<boolean>): Promise<boolean> {
    const { blocked, reason } = this.reviewOf(toolCallId);
    return !blocked && (reason !== undefined || hostAsks());
  }

  /** Takes a review that was stored in the history. It allows nothing, because guards run again. */
  restore(toolCallId: string, review: Review): void {
    if (Object.keys(review).length > 0) this.#reviews.set(toolCallId, review);
    else this.#reviews.delete(toolCallId);
  }

  /** What the model wrote for a call, if a rewrite has replaced that with these arguments. */
  originalOf(toolCallId: string, args: unknown, stored?: Review): Args | undefined {
    const { rewrite } = stored ?? this.reviewOf(toolCallId);
    return rewrite && isSameJson(rewrite.to, args) ? rewrite.from : undefined;
  }

  /** Runs the guards and the approval. Unless the call is blocked, run it with its `args`. Then `finish` it. */
  async start(request: StartRequest): Promise<ToolCall> {
    const { toolName, args, parse, approved, allowsRewrite, approve, ...options } = request;
    this.#running.add(request.toolCallId);
    const call = await this.session.beforeTool(toolName, await this.#firstArgs(request), {
      ...options,
      subagent: this.subagent,
      checkRewrite: parse,
      // A guard may rewrite a call in another way each time, and the yes is for what the person saw.
      approved: approved ? args : undefined,
      approve: this.session.hasApprover
        ? undefined
        : approved
          ? (question) => isSameJson(question.args, args)
          : approve,
    });
    this.#open.set(call.toolCallId, call);
    if (call.blocked) return call;
    const block = (cause: string): ToolCall => {
      const reason = `Blocked, because ${cause} after the check for approval.`;
      return { ...call, blocked: true, plugin: MANAGER, reason };
    };
    // Nobody is asked about a blocked call, so it must not run even if its guard has since gone.
    if (this.reviewOf(call.toolCallId).blocked) return block('the guards changed');
    const mayRun = isSameJson(call.args, args) || (!approved && (await allowsRewrite?.(call.args)));
    return mayRun ? call : block('a plugin changed the arguments');
  }

  finish(call: ToolCall, report?: ToolReport): Promise<ToolOutcome> {
    this.#open.delete(call.toolCallId);
    this.#running.delete(call.toolCallId);
    return this.session.afterTool(call, report);
  }

  /** Reports the calls that the framework dropped, such as those that a person refused. */
  async finishAll(): Promise<void> {
    const result = 'The call did not complete.';
    for (const call of [...this.#open.values()])
      await this.finish(call, { status: 'blocked', result });
  }

  /** The guards start from the model's own arguments, or a rewrite would be applied twice. */
  async #firstArgs({ toolCallId, args, parse = (same) => same }: ToolRequest): Promise<Args> {
    const { rewrite } = this.reviewOf(toolCallId);
    const applies = rewrite && isSameJson(await parse(asJson(rewrite.to)), args);
    return applies ? parse(asJson(rewrite.from)) : args;
  }
}
