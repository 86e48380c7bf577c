import type {
  CompactPayload,
  ModelRequestPayload,
  ModelResponsePayload,
  ReplyPayload,
  SessionPayload,
  SessionStartPayload,
  SubagentPayload,
  SubagentStopPayload,
  ToolCallPayload,
  ToolResultPayload,
  TurnEndPayload,
  TurnPayload,
} from './payloads';

/** How the results of a hook's handlers combine. */
type HookMode = 'notify' | 'collect' | 'gate' | 'transform';

/** One row of a hook table. Make it with {@link defineHook}. */
export interface Hook<Payload = unknown, Result = unknown, Outcome = unknown> {
  readonly mode: HookMode;
  /** In `transform` mode, the payload's field that a result replaces. */
  readonly field?: string;
  /** The deadline of one handler, where the host's usual one does not suit. */
  readonly timeoutMs?: number;
  /** Only for the compiler; never set. */
  readonly types?: { payload: Payload; result: Result; outcome: Outcome };
}

/** A host's hooks, by name. */
export type HookTable = Record<string, Hook>;
/** What a hook's handlers receive. */
export type HookPayload<H extends Hook> = NonNullable<H['types']>['payload'];
/** What `emit` resolves to. */
export type HookOutcome<H extends Hook> = NonNullable<H['types']>['outcome'];

/** A value, or a promise of it. */
export type Awaitable<T> = T | PromiseLike<T>;

/** The second argument of every handler. */
export interface HookCall {
  /** Aborts when the handler's deadline passes. */
  readonly signal: AbortSignal;
  /** Stops the handler's clock during a wait that is not its own work, such as for a queue. */
  readonly untimed: <Result>(wait: PromiseLike<Result>) => Promise<Result>;
}

/** A function that a plugin registers for a hook. */
export type HookHandler<H extends Hook> = (
  payload: HookPayload<H>,
  call: HookCall,
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a handler may return nothing
) => Awaitable<NonNullable<H['types']>['result'] | undefined | void>;

/** A gate's handler stops the action, replaces its arguments, or asks the user. */
export type GateDecision<Args> = { block: string } | { args: Args } | { ask: string; args?: Args };
/** The answers by which a gate's handler allows the action as it is. */
type Allow = false | null | '' | 0 | Record<string, never>;
/** The answers by which a transform leaves the value as it is. */
type NoChange = false | null;
/** What a gate decided, and the final arguments. */
export type GateOutcome<Args> =
  { blocked: false; args: Args } | { blocked: true; args: Args; reason: string; plugin: string };

/** What a gate without arguments decided. */
export type VetoOutcome = { blocked: false } | { blocked: true; reason: string; plugin: string };

/** A gate whose handlers may also replace the user's message. */
const messageGate: Hook<
  TurnPayload,
  { block: string } | { message: string } | Allow,
  VetoOutcome & { message?: string }
> = { mode: 'gate' };

type HookLimits = Pick<Hook, 'timeoutMs'>;

/** Declares a hook, one function for each mode. */
export const defineHook = {
  /** Results are ignored. */
  notify: <Payload>(limits?: HookLimits): Hook<Payload, unknown, undefined> => ({
    mode: 'notify',
    ...limits,
  }),
  /** Results are gathered in a list. */
  collect: <Payload, Result>(limits?: HookLimits): Hook<Payload, Result, Result[]> => ({
    mode: 'collect',
    ...limits,
  }),
  /** A handler may block the action, replace `args` or ask the user. One that fails blocks it. */
  gate: <Payload extends { args: unknown }>(
    limits?: HookLimits,
  ): Hook<Payload, GateDecision<Payload['args']> | Allow, GateOutcome<Payload['args']>> => ({
    mode: 'gate',
    ...limits,
  }),
  /** A gate for an action that has no arguments to replace. */
  veto: <Payload>(limits?: HookLimits): Hook<Payload, { block: string } | Allow, VetoOutcome> => ({
    mode: 'gate',
    ...limits,
  }),
  /** Each result replaces one field of the payload for the next handler. A failure withholds it. */
  transform: <Payload, Field extends keyof Payload & string>(
    field: Field,
    limits?: HookLimits,
  ): Hook<Payload, Payload[Field] | NoChange, Payload[Field]> => ({
    mode: 'transform',
    field,
    ...limits,
  }),
};

/** The hooks that every host has, in the order in which a session fires them. */
export const HOOKS = Object.freeze({
  on_session_start: defineHook.notify<SessionStartPayload>(),
  pre_user_message: messageGate,
  pre_llm_call: defineHook.collect<TurnPayload, string>(),
  pre_compact: defineHook.notify<CompactPayload>(),
  pre_api_request: defineHook.veto<ModelRequestPayload>(),
  post_api_request: defineHook.notify<ModelResponsePayload>(),
  on_subagent_start: defineHook.collect<SubagentPayload, string>(),
  on_subagent_stop: defineHook.collect<SubagentStopPayload, string>(),
  pre_tool_call: defineHook.gate<ToolCallPayload>(),
  post_tool_call: defineHook.notify<ToolResultPayload>(),
  transform_tool_result: defineHook.transform<ToolResultPayload, 'result'>('result'),
  transform_llm_output: defineHook.transform<ReplyPayload, 'reply'>('reply'),
  pre_turn_end: defineHook.collect<TurnEndPayload, string>(),
  post_llm_call: defineHook.notify<ReplyPayload>(),
  on_turn_end: defineHook.notify<SessionPayload>(),
  on_session_release: defineHook.notify<SessionPayload>(),
  on_session_end: defineHook.notify<SessionPayload>({ timeoutMs: 60_000 }),
});

/** The type of {@link HOOKS}. */
export type CoreHooks = typeof HOOKS;
