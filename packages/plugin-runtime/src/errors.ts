import { HermesError } from '@hermes/plugin-api';

/** The codes of the errors that the manager, its sessions and the test host raise. */
export type ManagerErrorCode =
  | 'bad-arguments'
  | 'bad-registration'
  | 'bad-result'
  | 'bad-value'
  | 'call-not-allowed'
  | 'cannot-forget'
  | 'command-only'
  | 'load-failed'
  | 'manager-closed'
  | 'name-taken'
  | 'no-user'
  | 'required-plugin'
  | 'rewrites-conflict'
  | 'script-ended'
  | 'session-ended'
  | 'session-open'
  | 'store-failed'
  | 'turn-blocked'
  | 'unknown-effect'
  | 'unknown-hook'
  | 'unknown-skill'
  | 'unknown-tool'
  | 'withheld'
  | 'wrong-user';

export const ManagerError = HermesError<ManagerErrorCode>;

/** A plugin has stopped a turn. `reason` is its own text, which is fit to show the user. */
export class BlockedError<Code extends string = 'turn-blocked'> extends HermesError<Code> {
  readonly plugin: string;
  readonly reason: string;

  constructor(code: Code, problem: string, { plugin, reason }: { plugin: string; reason: string }) {
    super(code, problem, reason);
    this.plugin = plugin;
    this.reason = reason;
  }
}
