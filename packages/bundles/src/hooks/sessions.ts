import type { SessionPayload } from '@hermes/plugin-api';
import type { RunningPlugin } from './running-plugin';
import type { Program } from '../shell/processes';
import { Variables } from '../shell/variables';
import type { Answer } from './runner';
import type { CommandHook } from './read-hooks';
import { SessionFiles } from './session-files';
import type { HostCall } from './tool-uses';

/** What one plugin's hooks need to remember of a session. */
export interface HookSession {
  readonly id: string;
  readonly plugin: RunningPlugin;
  readonly variables: Variables;
  readonly files: SessionFiles;
  /** The programs of the hooks that have run, with the variables filled in. */
  readonly programs: Map<CommandHook, Omit<Program, 'cwd'>>;
  /** Variables that a hook has set for the later ones. */
  env?: Record<string, string>;
  /** CLAUDE_ENV_FILE, once a hook has been given it. */
  envFile?: string;
  /** Whether the model has the plugin's context files and its servers' instructions. */
  hasContextFiles?: boolean;
  /** Text for the model, which goes with the next turn. */
  context: string[];
  /** Text for the model that goes with a call's result, by the call's id. */
  readonly callContext: Map<string, string[]>;
  /** Answers of hooks that were started side by side, by call, until the manager asks for each. */
  readonly answers: Map<string, { call: HostCall; byHook: Map<CommandHook, Answer[]> }>;
  /** Why a hook has stopped the agent. It holds until the user's next message. */
  halt?: string;
  /** Why a hook stopped the agent before its first turn. */
  startHalt?: string;
  /** A message that prompt hooks need not see: they have seen it, or a hook wrote it. */
  checkedMessage?: string;
  /** The last reply that the transcript has. */
  recordedReply?: string;
}

/** Returns an open session. One that the host never announced begins with its first event. */
export function sessionOf(plugin: RunningPlugin, payload: SessionPayload): HookSession {
  const { sessionId: id, cwd = plugin.cwd } = payload;
  const session = plugin.sessions.get(id) ?? {
    id,
    plugin,
    variables: new Variables(plugin.installation, cwd, id),
    files: new SessionFiles(plugin.ctx, id),
    programs: new Map(),
    context: [],
    callContext: new Map(),
    answers: new Map(),
  };
  plugin.sessions.set(id, session);
  return session;
}

/** The skills that a session has used. The sets are shared by all plugins. */
export function usedSkillsOf({ usedSkills }: RunningPlugin, sessionId: string) {
  const used = usedSkills.get(sessionId) ?? {
    inSession: new Set<string>(),
    inTurn: new Set<string>(),
  };
  usedSkills.set(sessionId, used);
  return used;
}

export function endSession({ id, plugin, files }: HookSession): void {
  plugin.sessions.delete(id);
  files.remove();
}
