import type {
  SessionPayload,
  SessionStartPayload,
  SubagentPayload,
  SubagentStopPayload,
} from '@hermes/plugin-api';
import { mapTexts, toJson } from '@hermes/system';
import { removeContextFiles } from './long-context';
import type { HostEvent, RunningPlugin } from './running-plugin';
import { SessionState, type SavedSession } from './session-state';

/** The key of a released conversation's state in the plugin's store. */
const SAVED = 'python-session';

const storeOf = ({ ctx }: RunningPlugin, { sessionId }: SessionPayload) => ctx.store({ sessionId });

/** Fires `on_session_start` for a new conversation, and restores the state of a released one. */
export async function startSession(event: HostEvent<SessionStartPayload>) {
  const { running, payload, options, fire } = event;
  const session = new SessionState(payload);
  try {
    const saved = payload.wasReleased && (await storeOf(running, payload).get<SavedSession>(SAVED));
    if (saved) session.restore(saved);
    session.opened = toJson(toSave(running, session));
    if (running.registered.some(({ isAvailable }) => isAvailable !== undefined)) {
      await running.process.call('check_tools', {}, options);
    }
    if (!payload.resumed) await fire('on_session_start');
  } finally {
    // A restart fires this hook for every open session, so opening it earlier could fire it twice.
    running.sessions.set(payload.sessionId, session);
  }
}

/** Moves a conversation's state to the store. The plugin is not told, as the conversation goes on. */
export async function releaseSession({ running, payload }: HostEvent<SessionPayload>) {
  const session = running.sessions.get(payload.sessionId);
  if (!session) return;
  running.sessions.delete(payload.sessionId);
  const state = toSave(running, session);
  // A request that changed nothing must not undo what another has stored meanwhile.
  if (toJson(state) === session.opened) return;
  await storeOf(running, payload).set(SAVED, mapTexts(state, running.ctx.mask));
}

function toSave(running: RunningPlugin, session: SessionState): SavedSession {
  const readsHistory = running.has('pre_llm_call') || running.has('post_llm_call');
  // A provider gets the history at the session's end, when no host passes it.
  const withHistory = running.plugin.isMemoryProvider || (readsHistory && !session.hostHasHistory);
  return session.save({ withHistory });
}

/** Fires `on_session_finalize`, and removes all that is kept of the conversation. */
export async function endSession({ running, payload, session, fire }: HostEvent<SessionPayload>) {
  try {
    await fire('on_session_finalize', { reason: 'shutdown' });
  } finally {
    running.sessions.delete(payload.sessionId);
    if (running.has('pre_llm_call')) await removeContextFiles(running, payload);
    if (session.start.resumed) await storeOf(running, payload).delete(SAVED);
  }
}

/** Fires `subagent_start`. */
export async function startSubagent(event: HostEvent<SubagentPayload>): Promise<undefined> {
  await event.fire('subagent_start', {
    ...subagentKeywords(event),
    parent_subagent_id: null,
    child_subagent_id: event.payload.subagentId ?? '',
    child_goal: '',
  });
}

/** Fires `subagent_stop`. */
export async function stopSubagent(event: HostEvent<SubagentStopPayload>): Promise<undefined> {
  await event.fire('subagent_stop', {
    ...subagentKeywords(event),
    child_summary: event.payload.reply,
    child_status: 'completed',
    tool_call_history: [],
    duration_ms: 0,
  });
}

function subagentKeywords({ payload, session }: HostEvent<SubagentPayload>) {
  return {
    parent_session_id: payload.sessionId,
    parent_turn_id: session.keywords.turn_id,
    child_session_id: payload.childSessionId ?? payload.subagentId ?? '',
    child_role: payload.subagentType ?? '',
  };
}
