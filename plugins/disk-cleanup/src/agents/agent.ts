import type { Environment, ToolEffect } from '@hermes/plugin-api';

/** An object of an agent's JSON, which may hold anything. */
export type Fields = Record<string, unknown>;

/** What an agent's event means to the cleaner. */
export type Moment =
  | 'session-start'
  | 'turn-start'
  | 'subagent-start'
  | 'before-tool'
  | 'after-tool'
  | 'turn-end'
  | 'session-end';

/** The entries that let an agent use the scratch folders, in the list `<section>.<key>` of its settings. */
export interface ScratchPermission {
  section: string;
  key: string;
  entries(scratchRoot: string, env: Environment): string[];
  /** The agent does not start if the folder is missing, so it must not be in a temp folder. */
  needsLastingFolder?: boolean;
  /** What happens without the entries. */
  cost: string;
  /** What the user should know before agreeing. */
  caution?: string;
}

/** A setting with which an agent runs none of our hooks. */
export interface HooksSwitch {
  /** Relative to the folder of the agent's settings file. */
  file: string;
  /** The same setting for one project, relative to the working folder. */
  projectFiles: string[];
  path: [string, ...string[]];
  isOff(value: unknown): boolean;
}

/** All that is known of one agent. */
export interface Agent {
  title: string;
  /** The name of its executable, and of its process. */
  program: string;
  settingsFile(home: string, env: Environment): string;
  /** `yaml` lists commands under each event; `json` lists groups of them. */
  format: 'yaml' | 'json';
  events: Record<string, Moment>;
  tools: Record<string, (input: Fields) => ToolEffect | undefined>;
  /** The tool matcher of version 0.1. A matcher that is neither this nor today's is the user's edit. */
  formerMatcher?: string;
  /** The tool that starts a subagent, where no event does. The sentence is added to its `prompt`. */
  subagentTool?: string;
  /** What to print so that the model sees a sentence. */
  context(sentence: string, event: string): Fields;
  /** Whether a run with these arguments shows the user a `systemMessage` at a session's start. */
  showsMessages(args: string[]): boolean;
  /** More fields for each hook in the settings. */
  hookFields?: Fields;
  /** The hooks' `timeout`, in the agent's own unit. */
  timeout: { usual: number; end: number };
  /** How long it really waits for a hook. On its way out, that can be less than the `timeout`. */
  waitsMs: { usual: number; end: number };
  permission?: ScratchPermission;
  switches: HooksSwitch[];
  approval: string;
}

/** A field's value, if it is text and not empty. */
export function asText(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
