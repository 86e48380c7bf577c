import type { SessionPayload, SubagentPayload } from '@hermes/plugin-api';
import type { CleanerEvents, EventOptions } from './cleaner';
import type { FinishedToolCall } from './observe/tool-call';

/** How to tell the user what was cleaned up. */
export interface NoticeChannel {
  /** The command that the user types to reach the cleaner. */
  invokedAs(): string;
  show(notice: string, session: SessionPayload): void;
}

async function showNotice(cleaner: CleanerEvents, channel: NoticeChannel, session: SessionPayload) {
  // A notice names the files of any session, so it waits for one that is the owner's.
  if (session.user !== undefined || session.isAnonymous) return;
  const notice = await cleaner.takeNotice(channel.invokedAs());
  if (notice) channel.show(notice, session);
}

/** Follows `on_session_start`, once it is known who would read the notice. */
export async function showStartNotice(
  cleaner: CleanerEvents,
  channel: NoticeChannel,
  session: SessionPayload,
) {
  if (session.codingAgent?.showsNotices !== false) await showNotice(cleaner, channel, session);
}

/** The cleaner's handler for each hook. The plugin registers them, and an agent's events call them. */
export function cleanerHooks(cleaner: CleanerEvents, channel: NoticeChannel) {
  // This has no deadline, because a file that the reply names stays only once that is recorded.
  const endTurn = (turn: SessionPayload & { reply?: string }) => cleaner.endTurn(senderOf(turn));

  return {
    on_session_start: (session: SessionPayload, options: EventOptions) =>
      cleaner.startSession(senderOf(session), options),
    pre_llm_call: (turn: SessionPayload, options: EventOptions) =>
      cleaner.sessionContext(senderOf(turn), options),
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
    on_session_release: (session: SessionPayload) => cleaner.releaseSession(senderOf(session)),
    async on_session_end(session: SessionPayload, options: EventOptions) {
      await cleaner.endSession(senderOf(session), options);
      // A coding agent shows nothing after its end, so the notice waits for the next start.
      if (!session.codingAgent) await showNotice(cleaner, channel, session);
    },
  };
}

/** A coding agent's session lives as long as that agent's process, and not as long as this one. */
function senderOf<Payload extends SessionPayload>({ codingAgent, ...payload }: Payload) {
  return { ...payload, agent: codingAgent?.title, process: codingAgent?.process };
}
