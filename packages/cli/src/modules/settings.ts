/** What `hermes attach` writes above a module's code, as the constant `HERMES`. */
export interface ModuleSettings {
  /** The folder of the agent's plugin. */
  folder: string;
  /** The hook's program and arguments, but for the event's name. */
  hook: string[];
  relay: string[];
  /** What the user types to run Hermes. */
  command: string;
}
