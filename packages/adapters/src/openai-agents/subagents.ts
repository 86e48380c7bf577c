import { Agent, type RunContext, type Runner, type Tool } from '@openai/agents';
import { resultText } from '@hermes/system';
import { CANNOT_ASK, type Task } from '../shared/agent-tool';

/** The agent that hands over a task, as the host made it, and what it has in this step. */
export interface Caller {
  agent: Agent;
  tools: Tool[];
  context: RunContext;
}

/** Runs a task on a runner that has the plugins. */
export async function runTask(
  { name, instructions, prompt, signal }: Task,
  { agent: { model, modelSettings }, tools, context }: Caller,
  runner: Runner,
): Promise<string> {
  const subagent = new Agent({
    name,
    instructions,
    model,
    modelSettings: { ...modelSettings, toolChoice: undefined },
    tools,
  });
  const options = {
    context,
    signal,
    // Its prompt may name tools that this host lacks.
    toolNotFoundBehavior: 'return_error_to_model',
    // The adapter counts a subagent's steps.
    maxTurns: Number.MAX_SAFE_INTEGER,
  } as const;
  let result = await runner.run(subagent, prompt, options);
  while (result.interruptions.length > 0) {
    for (const item of result.interruptions) result.state.reject(item, { message: CANNOT_ASK });
    result = await runner.run(subagent, result.state, options);
  }
  return resultText(result.finalOutput);
}
