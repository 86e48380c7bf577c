import type { EventRules, Payload } from '../dispatch';
import type { Decision, Runtime } from '../runtime';

/** Tells the host of each ruling on one event, if it listens. */
export function decisionsOn({ onDecision }: Runtime, payload: Payload): EventRules['onRuling'] {
  if (!onDecision) return undefined;
  const { sessionId, user, toolCallId, toolName } = payload as Partial<Decision>;
  return ({ verdict, reason }, { plugin, hook }, durationMs) =>
    onDecision({
      sessionId,
      user,
      toolCallId,
      toolName,
      plugin,
      hook,
      verdict,
      reason,
      durationMs,
    });
}

/** The end of the sentence that says why an action is blocked or a value is withheld. */
export function becauseItFailed({ howToDisable }: Runtime, plugin: string, cause: string): string {
  return `because the plugin "${plugin}" failed: ${cause} ${howToDisable(plugin)}`;
}
