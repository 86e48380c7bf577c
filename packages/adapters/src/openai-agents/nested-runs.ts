// `agent.asTool()` runs its agent on a `Runner` of its own making, and shows neither to anyone. So
// `Runner.prototype.run` is the only place where that agent can be given the plugins.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Runner, RunState, type Agent } from '@openai/agents';
import type { AgentTools } from './agent-tools';

/** A run of a `PluginRunner` that is under way. */
interface OuterRun {
  runner: { connect(agent: Agent): Agent };
  tools: AgentTools;
}

const storage = new AsyncLocalStorage<OuterRun>();
let isWatching = false;

export function currentRun(): OuterRun | undefined {
  return storage.getStore();
}

/** An agent that a tool starts during `work` has the plugins too. No other run is changed. */
export function withinRun<Result>(outer: OuterRun, work: () => Result): Result {
  if (!isWatching) watchRunners();
  return storage.run(outer, work);
}

function watchRunners(): void {
  isWatching = true;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on its runner below
  const run = Runner.prototype.run as (agent: Agent, input: unknown, options: unknown) => unknown;
  async function runConnected(this: Runner, agent: Agent, input: unknown, options: unknown) {
    const outer = currentRun();
    if (!outer?.tools.isRunning || 'connect' in this) return run.call(this, agent, input, options);
    const connected = outer.runner.connect(agent);
    // A run that goes on after an approval was loaded with the agent that has no plugins.
    const state =
      input instanceof RunState && connected !== agent
        ? await RunState.fromStringWithContext(connected, input.toString(), input._context, {
            contextStrategy: 'replace',
          })
        : input;
    return run.call(this, connected, state, options);
  }
  Runner.prototype.run = runConnected as Runner['run'];
}
