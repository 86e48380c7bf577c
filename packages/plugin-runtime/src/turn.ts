import type { TokenUsage, TurnPayload, VetoOutcome } from '@hermes/plugin-api';

/** What the host knows of the model and the conversation when a turn starts. */
export type TurnDetails = Pick<TurnPayload, 'model' | 'messages'>;

/** A turn may go ahead, with the context that plugins add ('' if none), or a plugin has blocked it. */
export type TurnStart = { blocked: false; context: string } | (VetoOutcome & { blocked: true });

/** How one call of the model has ended. */
export interface ModelReport {
  model: string;
  usage?: Partial<TokenUsage>;
  durationMs?: number;
  error?: unknown;
}
