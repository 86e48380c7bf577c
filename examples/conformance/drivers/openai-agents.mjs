import { PluginRunner } from '@hermes/plugin-discovery/openai-agents';
import {
  Agent,
  RunState,
  setTracingDisabled,
  StreamedRunResult,
  tool,
  Usage,
} from '@openai/agents';
import {
  assistantMessage,
  functionCall,
  modelResponder,
  ScriptedModel,
} from '@openai/agents/testing';

setTracingDisabled(true);

function scripted(model) {
  const step = modelResponder(({ request: { systemInstructions, input, tools } }) => {
    const { text, calls = [] } = model.respond(
      [{ role: 'system', content: systemInstructions }, input].flat(),
      tools,
    );
    return {
      output: text
        ? [assistantMessage(text)]
        : calls.map(({ id, name, args }) => functionCall(name, args, { callId: id })),
      usage: new Usage({ inputTokens: 1000, outputTokens: 100 }),
    };
  });
  return new ScriptedModel(Array(30).fill(step));
}

const driver =
  ({ stream = false, handsOff = false }) =>
  async ({ plugins, sessionOptions, model, tools: own, person }) => {
    const session = await plugins.startSession(sessionOptions);
    const provided = scripted(model);
    const runner = new PluginRunner(plugins, session, {
      modelProvider: { getModel: () => provided },
    });
    const tools = own.map(({ name, schema, run }) =>
      tool({ name, description: name, parameters: schema, execute: run }),
    );
    const worker = new Agent({
      name: 'worker',
      instructions: 'Be brief.',
      model: 'scripted',
      tools,
    });
    let handoffs = 0;
    const handOff = modelResponder(() => [
      functionCall('transfer_to_worker', {}, { callId: `handoff-${handoffs++}` }),
    ]);
    const front = new Agent({
      name: 'front',
      model: new ScriptedModel(Array(9).fill(handOff)),
      handoffs: [worker],
    });
    const agent = handsOff ? front : worker;
    let history = [];
    return {
      async send(content) {
        history.push({ role: 'user', content });
        for (let input = [...history]; ;) {
          const result = await runner.run(agent, input, { stream });
          if (result instanceof StreamedRunResult) {
            for await (const event of result) person.see(JSON.stringify(event.data ?? ''));
            await result.completed;
          }
          if (result.interruptions.length === 0) {
            ({ history } = result);
            return result.finalOutput;
          }
          input = await RunState.fromString(runner.connect(agent), result.state.toString());
          for (const item of input.getInterruptions()) {
            if (person.approves(item.arguments)) input.approve(item);
            else input.reject(item);
          }
        }
      },
      end: () => session.end(),
    };
  };

export default {
  run: driver({}),
  stream: driver({ stream: true }),
  handoff: driver({ handsOff: true }),
};
