import {
  type SessionStartPayload,
  type ToolResultPayload,
  type TurnPayload,
} from '@hermes/plugin-api';
import { toHermesMessages, type HermesMessage } from '../calls/hermes-messages';

/** What a released conversation needs to go on in another process. */
export type SavedSession = Pick<
  SessionState,
  'model' | 'turn' | 'userMessage' | 'apiCalls' | 'verifications' | 'sections' | 'history'
> & { changedPaths: string[] };

/** The values of a session that Python hooks expect, and that the host's payloads do not all carry. */
export class SessionState {
  model = '';
  turn = 0;
  userMessage = '';
  /** The model calls of this turn. */
  apiCalls = 0;
  /** The messages of the latest model call. */
  messageCount = 0;
  /** How often `pre_verify` has kept this turn going. */
  verifications = 0;
  hasReplied = false;
  history: HermesMessage[] = [];
  readonly changedPaths = new Set<string>();
  /** The prompt sections, which are fixed for the session. */
  sections: string[] | undefined;
  /** Whether the host passes the conversation with each turn. */
  hostHasHistory = false;
  /** What would have been saved when this process took it up, as JSON. */
  opened: string | undefined;

  constructor(readonly start: SessionStartPayload) {}

  /** The keywords that nearly every hook has, in a new object each time. */
  get keywords() {
    const { sessionId } = this.start;
    const turn = `${sessionId}:${this.turn}`;
    return {
      session_id: sessionId,
      task_id: sessionId,
      turn_id: turn,
      api_request_id: `${turn}:${this.apiCalls}`,
      model: this.model,
      platform: 'cli',
      telemetry_schema_version: 'hermes.observer.v1',
    };
  }

  startTurn({ userMessage, model = this.model, messages }: TurnPayload): void {
    this.turn++;
    this.apiCalls = 0;
    this.verifications = 0;
    this.hasReplied = false;
    this.model = model;
    this.userMessage = userMessage;
    this.changedPaths.clear();
    this.hostHasHistory = messages !== undefined;
    if (messages) this.history = toHermesMessages(messages);
    if (!messages || messages.at(-1)?.role !== 'user')
      this.history.push({ role: 'user', content: userMessage });
  }

  save({ withHistory }: { withHistory: boolean }): SavedSession {
    const { model, turn, userMessage, apiCalls, verifications, sections } = this;
    const [history, changedPaths] = [withHistory ? this.history : [], [...this.changedPaths]];
    return { model, turn, userMessage, apiCalls, verifications, sections, history, changedPaths };
  }

  restore({ changedPaths, ...values }: SavedSession): void {
    Object.assign(this, values);
    for (const file of changedPaths) this.changedPaths.add(file);
  }

  recordChangedFiles({ effect, status = 'ok' }: ToolResultPayload): void {
    if (status !== 'ok' || effect?.guessed) return;
    for (const file of effect?.writes ?? []) this.changedPaths.add(file);
  }
}
