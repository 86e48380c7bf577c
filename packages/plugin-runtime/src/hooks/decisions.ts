import type { EventRules, Payload, Ruling } from '../dispatch';
import type { Runtime } from '../runtime';

/** What one run of a gate's or a transform's handler did. It holds no arguments and no result. */
export interface Decision extends Ruling {
  sessionId?: string;
  user?: string;
  toolCallId?: string;
  toolName?: string;
  plugin: string;
  hook: string;
  durationMs: number;
}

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
