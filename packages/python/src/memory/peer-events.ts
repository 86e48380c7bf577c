import type { SessionPayload } from '@hermes/plugin-api';
import type { PeerEvent, RunningPlugin } from '../plugin/running-plugin';

/** Gives a provider each event of another plugin in the process of the user whom it is about. */
export function routePeerEvents(running: RunningPlugin): void {
  const { ctx } = running;
  /** By session id, the events of a start that came before it was known whose the session is. */
  const waiting = new Map<string, PeerEvent[]>();

  running.routeEvent = (event, origin) => {
    if (!origin) {
      const cause = 'it was emitted in the background, so it is unclear which user it is about';
      ctx.log.warn(`It did not get ${event.name}: ${cause}. Emit it from a hook or a tool.`);
    } else if (origin.mayBeOwner && origin.sessionId !== undefined) {
      waiting.set(origin.sessionId, [...(waiting.get(origin.sessionId) ?? []), event]);
    } else event.listen(origin);
  };

  const drop = ({ sessionId }: SessionPayload) => void waiting.delete(sessionId);
  ctx.registerHook('on_session_release', drop);
  ctx.registerHook('on_session_end', drop);
  ctx.registerHook(
    'on_session_start',
    (payload) => {
      for (const event of waiting.get(payload.sessionId) ?? []) event.listen(payload);
      drop(payload);
    },
    { needsUser: true },
  );
}
