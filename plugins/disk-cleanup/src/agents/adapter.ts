// Turns an agent's event into calls of the cleaner's hooks, and their results into one answer.
import type { SettingsAgent, AgentProcess, EventKind, HookAnswer, HookEvent } from '@hermes/agents';
import { toEffect } from '@hermes/plugin-api';
import type { CleanerEvents, EventOptions } from '../cleaner';
import { cleanerHooks, showStartNotice, type NoticeChannel } from '../hooks';
import type { FinishedToolCall } from '../observe/tool-call';

// Calls with no session id must not count as due at once, so they share a session that never ends.
const UNNAMED_SESSION = 'unnamed';
/** The share of the agent's time that the cleaner may use. The rest is for stopping cleanly. */
const TIME_SHARE = 0.6;
const MIN_TIME_MS = 100;

export interface AgentEvent {
  agent: SettingsAgent;
  event: HookEvent;
  process?: AgentProcess;
  /** The binary as the user must type it to reach this home. */
  invokedAs: () => string;
  /** How long the agent has been waiting. */
  elapsedMs: () => number;
}

/** Passes one event to the cleaner, and returns the answer, which may be empty. */
export async function adaptEvent(cleaner: CleanerEvents, from: AgentEvent): Promise<HookAnswer> {
  const { codec, waitsMs } = from.agent;
  const waitMs = waitsMs[codec.kindOf(from.event.name) === 'session-end' ? 'end' : 'usual'];
  const leftMs = Math.round(waitMs * TIME_SHARE - from.elapsedMs());
  const options = { signal: AbortSignal.timeout(Math.max(MIN_TIME_MS, leftMs)) };
  const answer: HookAnswer = {};
  for (const kind of codec.kindsOf(from.event)) {
    Object.assign(answer, await handle(cleaner, kind, from, options));
  }
  return answer;
}

async function handle(
  cleaner: CleanerEvents,
  kind: EventKind,
  from: AgentEvent,
  options: EventOptions,
): Promise<HookAnswer> {
  const { agent, event } = from;
  const id = event.sessionId;
  const codingAgent = {
    name: agent.name,
    title: agent.title,
    process: from.process?.stamp,
    showsNotices: agent.showsNotices(from.process?.args ?? []),
  };
  const session = { sessionId: id || UNNAMED_SESSION, cwd: event.cwd || undefined, codingAgent };
  let notice: string | undefined;
  const channel: NoticeChannel = { invokedAs: from.invokedAs, show: (text) => (notice = text) };
  const hooks = cleanerHooks(cleaner, channel);
  const context = async () => (id ? hooks.pre_llm_call(session, options) : undefined);
  const subagentContext = async (childSessionId?: string) =>
    id ? hooks.on_subagent_start({ ...session, childSessionId }, options) : undefined;

  switch (kind) {
    case 'session-start':
      await hooks.on_session_start(session, options);
      await showStartNotice(cleaner, channel, session);
      return { context: agent.contextAt === kind ? await context() : undefined, notice };
    case 'turn-start':
      return { context: await context() };
    case 'subagent-start':
      return { context: await subagentContext(event.childSessionId) };
    case 'before-tool':
      if (agent.subagentTool && event.toolName === agent.subagentTool) {
        return addToPrompt(event, await subagentContext());
      }
      // A call inside Hermes's execute_code has no ids and no after-event. The outer call covers it.
      if (id === '' && !event.toolCallId) return {};
      await hooks.pre_tool_call({ ...session, ...toCall(from) }, options);
      break;
    case 'after-tool':
      await hooks.post_tool_call({ ...session, ...toCall(from) }, options);
      break;
    case 'turn-end':
      await hooks.post_llm_call({ ...session, reply: event.reply });
      break;
    case 'session-end':
      if (id) await hooks.on_session_end(session, options);
  }
  return {};
}

function addToPrompt({ toolInput = {} }: HookEvent, text: string | undefined): HookAnswer {
  const { prompt } = toolInput;
  if (!text || !prompt || typeof prompt !== 'string') return {};
  return { updatedInput: { ...toolInput, prompt: `${prompt}\n\n${text}` } };
}

function toCall({ agent, event, elapsedMs }: AgentEvent) {
  const { toolName = '', toolInput: args = {}, durationMs } = event;
  const effect = toEffect(agent.name, toolName, args);
  return {
    toolCallId: event.toolCallId,
    args,
    // With no call id, equal effects pair the two events, and another hook may change the content between them.
    effect: effect && { ...effect, content: undefined, edits: undefined },
    result: event.toolResponse,
    status: event.toolStatus === 'blocked' ? 'blocked' : undefined,
    // The call ended before the hook began.
    durationMs: durationMs === undefined ? undefined : durationMs + elapsedMs(),
  } satisfies Partial<FinishedToolCall>;
}
