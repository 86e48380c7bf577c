import type { Awaitable } from './hooks';

/** Instructions that the model reads when it needs them. */
export interface Skill {
  name: string;
  /** When to use it. The model sees this in a list of all skills. */
  description: string;
  /** Its SKILL.md: absolute, or relative to the plugin's folder. */
  path: string;
  /** It can be read by name, but is left out of the model's list. */
  unlisted?: boolean;
  /** Returns its text, where that is not simply the content of the file. */
  read?: () => Awaitable<string>;
}

/** Data that a plugin offers to hosts which know its kind, such as a subagent's definition. */
export interface Resource {
  /** Such as `subagent`. */
  kind: string;
  name: string;
  description?: string;
  /** The file that it came from. */
  path?: string;
  data?: Record<string, unknown>;
}
