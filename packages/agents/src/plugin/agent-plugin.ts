// Hermes as one plugin of an agent, in that agent's own format.
import type { AgentContext, AgentInfo } from '../table/agent';

/** The name of our plugin, of its marketplace and of its MCP server, in every agent. */
export const PLUGIN_NAME = 'hermes';
export const PLUGIN_ID = `${PLUGIN_NAME}@${PLUGIN_NAME}`;

/** It never changes, because Codex asks for approval again when any file of a plugin does. */
export const MANIFEST = {
  name: PLUGIN_NAME,
  version: '1.0.0',
  description: 'Runs your Hermes plugins. The detach command of Hermes takes it out.',
};

/** What plugins can do in an agent, as the docs and `hermes doctor` name it. */
export const FEATURES = {
  block: 'Block a call',
  ask: 'Ask before a call',
  rewrite: 'Rewrite a call',
  redact: 'Change a result',
  redactFailure: "Change a failed command's output",
  redactError: "Change another tool's error",
  refuseMessage: 'Refuse a message',
  blockModel: 'Block any call of the model',
  redactReply: 'Change a reply before it shows',
  context: 'Add context',
  goOn: 'Make the model go on',
  tools: 'Tools',
  skills: 'Skills',
  commands: 'Commands with no model call',
  subagents: 'Subagents',
  subagentGoOn: 'Make a subagent go on',
  compact: 'See each compaction',
} as const;

export type Feature = keyof typeof FEATURES;

/** The hooks that work in full only where an agent has a feature. */
export const HOOK_FEATURES = {
  pre_api_request: 'blockModel',
  transform_llm_output: 'redactReply',
  on_subagent_stop: 'subagentGoOn',
  pre_compact: 'compact',
} satisfies Record<string, Feature>;

/** The gap of an agent that has no event before a call of the model. */
export const noModelEvent = (title: string) =>
  `${title} announces no call of the model, so only each new message and result is checked. A block after a tool withholds the result and blocks the turn's other tools, but the model is still called.`;

/** The gap of an agent whose subagents end with the call that started them. */
export const noSubagentEvent = (title: string) =>
  `${title} cannot resume a subagent, so the instruction goes to the model that started it.`;

/** Texts by their paths in the plugin's folder. */
export type Files = Record<string, string>;

/** How the plugin reaches Hermes. */
export interface Wiring {
  /** The shell command for one of the agent's events. */
  hookCommand: (eventName: string) => string;
  hookTimeoutMs: number;
  /** The program and arguments of the MCP server. */
  relay: string[];
  /** The server's tool that tells it which session it serves. */
  sessionTool: string;
  /** The code that runs inside the agent, where the plugin has any. */
  module: () => string;
}

interface Offer {
  /** Only lowercase letters, digits, `-` and `_`. */
  name: string;
  description: string;
}

export interface OfferedCommand extends Offer {
  /** The name by which the host knows it. */
  runs: string;
  argumentHint?: string;
}

export interface OfferedSkill extends Offer {
  body: string;
}

export interface OfferedSubagent extends Offer {
  prompt: string;
  /** In any agent's names. Without this, it has every tool. */
  tools?: string[];
  disallowedTools?: string[];
}

/** What the enabled plugins add to an agent's own lists. */
export interface Offers {
  commands: OfferedCommand[];
  skills: OfferedSkill[];
  subagents: OfferedSubagent[];
}

/** A value in one of the agent's JSON files, or a table in its TOML file. */
export interface Setting {
  file: string;
  path: string[];
}

/** What makes an agent load the plugin, outside the plugin's own folder. */
export interface Registration {
  /** The first names the plugin's folder, so it tells whose they are. */
  settings?: (Setting & { value: unknown })[];
  links?: { file: string; target: string }[];
  /** Where the agent wants a copy of the plugin's files. */
  copy?: { from: string; to: string };
  /** Where the agent itself records the source of each marketplace, which may be a user's of our name. */
  knownSource?: Setting;
  /** What the agent itself records about the plugin, and which goes with it. */
  traces?: { settings: Setting[]; folders: string[] };
}

export interface AgentPlugin {
  agent: AgentInfo;
  /** `true`, or a sentence that says what is missing. */
  support: Record<Feature, true | string>;
  /** What the user must do before a new or changed plugin runs. */
  approval?: string;
  /** The files that stay the same whichever plugins are enabled. */
  files(wiring: Wiring): Files;
  /** The folders that hold the files of `offerFiles`, and nothing else. */
  offerFolders: string[];
  offerFiles(offers: Offers): Files;
  registration(folder: string, context: AgentContext): Registration;
  /** Each pending approval and setting that keeps the agent from running the registered plugin. */
  obstacles(context: AgentContext): string[];
}

/** The support of an agent that lacks only these. */
export function supportsAllBut(gaps: Partial<Record<Feature, string>>): AgentPlugin['support'] {
  const all = Object.keys(FEATURES).map((feature) => [feature, true]);
  return { ...(Object.fromEntries(all) as Record<Feature, true>), ...gaps };
}

export const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
