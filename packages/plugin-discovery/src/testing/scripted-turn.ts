import type { ModelMessage } from '@hermes/plugin-api';
import {
  ManagerError,
  type ModelReport,
  type Session,
  type ToolOutcome,
} from '@hermes/plugin-runtime';

/** What the model does in one call. A string is a reply with only text. */
export interface ScriptedReply extends Partial<ModelReport> {
  text?: string;
  /** A call with a `result` stands for a host's tool. One without runs a plugin's tool. */
  toolCalls?: { name: string; args?: Record<string, unknown>; result?: unknown }[];
}

export interface PlayedTurn {
  /** The last text of the model, as the user would see it. */
  reply?: string;
  /** Why a plugin stopped the turn, if one did. */
  blocked?: string;
  /** What the model got in place of the user's message, if a plugin replaced it. */
  message?: string;
  /** What plugins added to the user's message. */
  context: string;
  tools: ToolOutcome[];
  /** What plugins told the agent to go on with. */
  instructions: string[];
}

/** Runs the loop of an agent whose model follows a script. A scripted `error` is thrown. */
export async function playTurn(
  session: Session,
  userMessage: string,
  script: readonly (string | ScriptedReply)[],
): Promise<PlayedTurn> {
  const turn: PlayedTurn = { context: '', tools: [], instructions: [] };
  const typed = { role: 'user', content: userMessage };
  const start = await session.startTurn(userMessage, { messages: [typed] });
  if (start.blocked) return { ...turn, blocked: start.reason };
  turn.context = start.context;
  if (start.message !== userMessage) turn.message = start.message;
  const messages: ModelMessage[] = [{ ...typed, content: start.message }];

  for (const step of script) {
    const scripted: ScriptedReply = typeof step === 'string' ? { text: step } : step;
    const { text = '', toolCalls = [], model = 'test-model', ...report } = scripted;
    const veto = await session.beforeModelCall({ model, messages });
    if (veto.blocked) {
      await session.afterTurn();
      return { ...turn, blocked: veto.reason };
    }
    await session.afterModelCall({ model, durationMs: 0, ...report });
    if (report.error !== undefined) {
      await session.afterTurn();
      throw report.error as Error;
    }

    const reply = text && (await session.transformReply(text));
    messages.push({ role: 'assistant', content: reply });
    for (const { name, args = {}, ...host } of toolCalls) {
      const run = 'result' in host ? () => host.result : undefined;
      const outcome = await session.runTool(name, args, run);
      turn.tools.push(outcome);
      messages.push({ role: 'tool', content: outcome.result });
    }
    if (toolCalls.length > 0) continue;

    const instruction = await session.beforeTurnEnd(reply);
    if (instruction === undefined) {
      await session.afterTurn(reply);
      return { ...turn, reply };
    }
    turn.instructions.push(instruction);
    messages.push({ role: 'user', content: instruction });
  }
  const problem = 'The agent called the model once more than the script has replies.';
  throw new ManagerError('script-ended', problem, 'End the script with a reply of only text.');
}
