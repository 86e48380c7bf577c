import { errorMessage, isRecord, type HookMode } from '@hermes/plugin-api';
import { ManagerError } from './errors';

export type Payload = Record<string, unknown>;

/** An event on its way through the handlers. */
export interface EventState {
  payload: Payload;
  /** The field that a `transform` hook replaces. */
  readonly field: string;
  /** Derives the next payload when a gate's handler replaces the arguments. */
  readonly withArgs: (payload: Payload, args: unknown) => Payload;
  collected?: unknown[];
  /** Once set, no further handler runs. */
  block?: { reason: string; plugin: string };
}

interface Mode {
  /** Takes a result other than `undefined`. A throw counts as the handler's own fault. */
  take?(event: EventState, result: unknown, plugin: string): void;
  fail?(event: EventState, error: unknown, plugin: string): void;
  outcome(event: EventState): unknown;
}

/** How the results of handlers combine, for each mode in the hook table. */
export const MODES: Record<HookMode, Mode> = {
  notify: { outcome: () => undefined },

  collect: {
    take(event, result) {
      if (result !== null) (event.collected ??= []).push(result);
    },
    outcome: (event) => event.collected ?? [],
  },

  transform: {
    take(event, result) {
      event.payload = { ...event.payload, [event.field]: result };
    },
    outcome: (event) => event.payload[event.field],
  },

  gate: {
    take(event, result, plugin) {
      if (!isRecord(result) || Object.keys(result).length === 0) return;
      if (result.block || result.block === '') {
        const reason = [result.block, result.reason].find(
          (text) => text && typeof text === 'string',
        );
        event.block = {
          reason: typeof reason === 'string' ? reason : `Blocked by ${plugin}.`,
          plugin,
        };
      } else if (result.args !== undefined) {
        event.payload = event.withArgs(event.payload, result.args);
      } else if (!('block' in result || 'args' in result)) {
        // The plugin may have meant this as a refusal, so it is not treated as permission.
        const problem = 'It returned an object with neither "block" nor "args".';
        throw new ManagerError('bad-result', problem, 'Return nothing to allow the call.');
      }
    },
    fail(event, error, plugin) {
      event.block = {
        reason: `Blocked because the plugin "${plugin}" failed: ${errorMessage(error)}`,
        plugin,
      };
    },
    outcome: ({ block, payload: { args } }) =>
      block ? { blocked: true, args, ...block } : { blocked: false, args },
  },
};
