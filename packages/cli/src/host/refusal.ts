// What an agent is told when no host answers.
import type { Agent, EventKind, HookAnswer, HookEvent } from '@hermes/agents';

/** For each event at which an action can be stopped, the hook whose handlers may want to stop it. */
export const PROTECTED_HOOKS: Partial<Record<EventKind, string>> = {
  'turn-start': 'pre_user_message',
  'before-model': 'pre_api_request',
  reply: 'transform_llm_output',
  'before-tool': 'pre_tool_call',
  'after-tool': 'transform_tool_result',
};

export function failureText({ name }: Agent, what: string, problem: string): string {
  return `Hermes could not ${what}. ${problem} If this goes on, run "hermes doctor", or "hermes detach ${name}".`;
}

/** Blocks the message or the call, or withholds the result or the reply. */
export function refusal(agent: Agent, event: HookEvent, problem: string): HookAnswer {
  const kind = agent.codec.kindOf(event.name);
  if (kind === 'after-tool') {
    const text = failureText(agent, 'check this result, so it is withheld', problem);
    return agent.codec.writeResult(event, text);
  }
  if (kind === 'reply')
    return { updatedOutput: failureText(agent, 'check this reply, so it is withheld', problem) };
  const what = kind === 'turn-start' ? 'message' : 'call';
  return { block: failureText(agent, `check this ${what}, so it is blocked`, problem) };
}
