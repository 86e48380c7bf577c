import os from 'node:os';
import type { SessionPayload } from '@hermes/plugin-api';
import { Variables, type Installation } from '../shell/variables';
import type { Answer } from './answer';
import type { CommandHook } from './read-hooks';
import { SessionFiles } from './session-files';
import type { HostCall } from './tool-uses';

/** What one plugin's hooks need to remember of a session. */
export interface HookSession {
  readonly id: string;
  readonly variables: Variables;
  readonly files: SessionFiles;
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

/** The open sessions. One that the host never announced begins with its first event. */
export class Sessions {
  readonly #open = new Map<string, HookSession>();

  constructor(
    private readonly installation: Installation,
    private readonly defaultCwd: string,
  ) {}

  of({ sessionId: id, cwd = this.defaultCwd }: SessionPayload): HookSession {
    const session = this.#open.get(id) ?? {
      id,
      variables: new Variables(this.installation, cwd, { CLAUDE_CODE_SESSION_ID: id }),
      files: new SessionFiles(this.installation.context.env.TMPDIR || os.tmpdir(), id),
      context: [],
      callContext: new Map(),
      answers: new Map(),
    };
    this.#open.set(id, session);
    return session;
  }

  end({ id, files }: HookSession): void {
    this.#open.delete(id);
    files.remove();
  }

  endAll(): void {
    for (const session of this.#open.values()) this.end(session);
  }
}
