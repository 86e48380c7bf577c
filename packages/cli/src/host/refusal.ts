// What an agent is told when no host answers.
import type { Agent, EventKind, HookAnswer, HookEvent } from '@hermes/agents';
import { commandOf } from './command';

/** For each event at which an action can be stopped, the hook whose handlers may want to stop it. */
export const PROTECTED_HOOKS: Partial<Record<EventKind, string>> = {
  'turn-start': 'pre_user_message',
  'before-model': 'pre_api_request',
  reply: 'transform_llm_output',
  'before-tool': 'pre_tool_call',
  'after-tool': 'transform_tool_result',
};

export function failureText({ name }: Agent, what: string, problem: string, home: string): string {
  const command = commandOf(home);
  return `Hermes could not ${what}. ${problem} If this goes on, run "${command} doctor", or "${command} detach ${name}".`;
}

/** Blocks the message or the call, or withholds the result or the reply. */
export function refusal(agent: Agent, event: HookEvent, problem: string, home: string): HookAnswer {
  const kind = agent.codec.kindOf(event.name);
  if (kind === 'after-tool') {
    const text = failureText(agent, 'check this result, so it is withheld', problem, home);
    return agent.codec.writeResult(event, text);
  }
  if (kind === 'reply')
    return {
      updatedOutput: failureText(agent, 'check this reply, so it is withheld', problem, home),
    };
  const what = kind === 'turn-start' ? 'message' : 'call';
  return { block: failureText(agent, `check this ${what}, so it is blocked`, problem, home) };
}
