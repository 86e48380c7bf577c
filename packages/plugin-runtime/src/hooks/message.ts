// A user's message passes the gate as the arguments `{ message }`. So its guards get the promise that
// those of a tool have: each of them sees the text that goes on.
import { isRecord, type ModelMessage, type TurnPayload } from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { Runtime } from '../runtime';
import type { Approver } from './approval';
import { MANAGER, passGate } from './gate';
import { createGate } from './gate-round';

/** A message that every guard has passed. */
export interface CheckedMessage {
  blocked: false;
  /** The text to go on with. */
  message: string;
  /** A plugin that replaced the text. `message` then stands for the text attachments too. */
  changedBy?: string;
}

/** A message that a guard has refused. */
export interface BlockedMessage {
  blocked: true;
  plugin: string;
  reason: string;
}

/** Fires `pre_user_message`. */
export async function guardMessage(
  runtime: Runtime,
  turn: TurnPayload,
  approve: Approver | undefined,
): Promise<CheckedMessage | BlockedMessage> {
  const { userMessage } = turn;
  const toPayload = ({ args, ...payload }: Payload) => {
    const { message } = args as { message: string };
    return message === userMessage ? payload : { ...payload, ...withMessage(turn, message) };
  };
  const given = { ...turn, args: { message: userMessage } };
  const gate = createGate(runtime, 'pre_user_message', given, { toPayload, toDecision });
  const { args, block } = await passGate(gate, { approve });
  if (block) return { blocked: true, ...block };
  const { message } = args as { message: string };
  const changedBy = message !== userMessage && [...gate.rewritten.keys()].at(-1)?.plugin;
  return { blocked: false, message, ...(changedBy && { changedBy }) };
}

/** For a host that cannot change what the model gets, a replaced message is a refused one. */
export function refuseReplaced({ message, changedBy = MANAGER }: CheckedMessage): BlockedMessage {
  const reason = `"${changedBy}" changed this message, and this host can only send it as it was typed. Send this in its place:\n${message}`;
  return { blocked: true, plugin: changedBy, reason };
}

/** The fields of a turn after a plugin has replaced its message, which the history may end with. */
export function withMessage(
  { messages, isEarlier }: Pick<TurnPayload, 'messages' | 'isEarlier'>,
  userMessage: string,
): { userMessage: string; messages?: ModelMessage[] } {
  const last = messages?.at(-1);
  if (!messages || isEarlier || last?.role !== 'user') return { userMessage };
  return { userMessage, messages: messages.with(-1, { ...last, content: userMessage }) };
}

function toDecision(result: unknown): unknown {
  if (!isRecord(result) || (result.message === undefined && result.args === undefined)) {
    return isRecord(result) && 'message' in result ? { args: undefined, ...result } : result;
  }
  const { message, args, ...others } = result;
  if (others.block || others.block === '') return others;
  // A result such as `{ action: 'block', message: 'No.' }` may be meant as a refusal.
  const isRewrite = Object.keys(others).every((key) => key === 'block' || key === 'ask');
  if (typeof message === 'string' && args === undefined && isRewrite)
    return { ...others, args: { message } };
  const nextStep = 'Return nothing, { block: reason } or { message: text }.';
  throw new ManagerError('bad-result', 'Its result is no decision on a message.', nextStep);
}
