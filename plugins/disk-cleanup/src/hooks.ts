import type { CleanerEvents, EventOptions, SessionRef } from './cleaner';

/** How to tell the user what was cleaned up. */
export interface NoticeChannel {
  /** The command that the user types to reach the cleaner. */
  invokedAs: string;
  show(notice: string): void;
}

/** The cleaner's handler for each hook. The plugin registers them, and an agent's events call them. */
export function cleanerHooks(cleaner: CleanerEvents, channel?: NoticeChannel) {
  const showNotice = async () => {
    const notice = channel && (await cleaner.takeNotice(channel.invokedAs));
    if (notice) channel.show(notice);
  };
  return {
    on_session_start: (session: SessionRef, options: EventOptions) =>
      cleaner.startSession(session, options).then(showNotice),
    pre_llm_call: cleaner.sessionContext.bind(cleaner),
    pre_tool_call: cleaner.beforeTool.bind(cleaner),
    post_tool_call: cleaner.afterTool.bind(cleaner),
    post_llm_call: cleaner.endTurn.bind(cleaner),
    // A turn can end with no reply.
    on_turn_end: cleaner.endTurn.bind(cleaner),
    on_session_end: (session: SessionRef, options: EventOptions) =>
      cleaner.endSession(session, options).then(showNotice),
  };
}
