/** How long plugins may take, in milliseconds. `Infinity` lifts a limit. */
export interface Timeouts {
  /** One handler of one event. Default: 10 s, and 60 s for `on_session_end`. */
  hook?: number;
  /** Importing and registering one plugin, and each unload callback. Default: 30 s. */
  load?: number;
  /** A plugin's tool. Default: 10 minutes. */
  tool?: number;
  /** A command that has no terminal. Default: 10 minutes. */
  command?: number;
}

export const DEFAULT_TIMEOUTS = { hook: 10_000, load: 30_000, tool: 600_000, command: 600_000 };
