import type { SessionPayload, SessionStartPayload, SubagentPayload } from '@hermes/plugin-api';
import type { CleanerEvents, EventOptions } from './cleaner';
import type { FinishedToolCall } from './observe/tool-call';

/** How to tell the user what was cleaned up. */
export interface NoticeChannel {
  /** The command that the user types to reach the cleaner. */
  invokedAs(): string;
  show(notice: string, session: SessionPayload): void;
}

/** The cleaner's handler for each hook. The plugin registers them, and an agent's events call them. */
export function cleanerHooks(cleaner: CleanerEvents, channel: NoticeChannel) {
  const showNotice = async (session: SessionPayload) => {
    const notice = await cleaner.takeNotice(channel.invokedAs());
    if (notice) channel.show(notice, session);
  };
  // This has no deadline, because a file that the reply names stays only once that is recorded.
  const endTurn = (turn: SessionPayload & { reply?: string }) => cleaner.endTurn(senderOf(turn));

  /** Sessions whose notice waits for their first turn, which shows whether they are the owner's. */
  const awaitingTurn = new Set<string>();

  return {
    async on_session_start(session: SessionStartPayload, options: EventOptions) {
      await cleaner.startSession(senderOf(session), options);
      if (session.codingAgent?.showsNotices === false) return;
      if (session.mayBeOwner) awaitingTurn.add(session.sessionId);
      else await showNotice(session);
    },
    async pre_llm_call(turn: SessionPayload, options: EventOptions) {
      if (awaitingTurn.delete(turn.sessionId)) await showNotice(turn);
      return cleaner.sessionContext(senderOf(turn), options);
    },
    async on_subagent_start({ childSessionId, ...parent }: SubagentPayload, options: EventOptions) {
      if (!childSessionId) return cleaner.sessionContext(senderOf(parent), options);
      // A subagent with a session of its own is told of the folder at its first turn.
      await cleaner.startSubagent({ sessionId: childSessionId, parentId: parent.sessionId });
      return undefined;
    },
    pre_tool_call: (call: SessionPayload & FinishedToolCall, options: EventOptions) =>
      cleaner.beforeTool(senderOf(call), options),
    post_tool_call: (call: SessionPayload & FinishedToolCall, options: EventOptions) => {
      // Only Hermes's results hold paths. Another agent's may be any text that a command printed.
      const result = (call.codingAgent?.name ?? 'hermes') === 'hermes' ? call.result : undefined;
      return cleaner.afterTool({ ...senderOf(call), result }, options);
    },
    post_llm_call: endTurn,
    // A turn can end with no reply.
    on_turn_end: endTurn,
    on_session_release(session: SessionPayload) {
      awaitingTurn.delete(session.sessionId);
      return cleaner.releaseSession(senderOf(session));
    },
    async on_session_end(session: SessionPayload, options: EventOptions) {
      awaitingTurn.delete(session.sessionId);
      await cleaner.endSession(senderOf(session), options);
      // A coding agent shows nothing after its end, so the notice waits for the next start.
      if (!session.codingAgent) await showNotice(session);
    },
  };
}

/** A coding agent's session lives as long as that agent's process, and not as long as this one. */
function senderOf<Payload extends SessionPayload>({ codingAgent, ...payload }: Payload) {
  return { ...payload, agent: codingAgent?.title, process: codingAgent?.process };
}
