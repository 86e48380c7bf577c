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
  async ({ plugins, session, model, tools: own, person }, chat, { content, answers }) => {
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
    chat.history ??= [];
    const handOff = modelResponder(() => [
      functionCall('transfer_to_worker', {}, { callId: `handoff-${chat.history.length}` }),
    ]);
    const front = new Agent({
      name: 'front',
      model: new ScriptedModel(Array(9).fill(handOff)),
      handoffs: [worker],
    });
    const agent = handsOff ? front : worker;

    let input;
    if (answers) {
      input = await RunState.fromString(runner.connect(agent), chat.state);
      for (const [index, item] of input.getInterruptions().entries())
        input[answers[index] ? 'approve' : 'reject'](item);
    } else {
      chat.history.push({ role: 'user', content });
      input = [...chat.history];
    }
    const result = await runner.run(agent, input, { stream });
    if (result instanceof StreamedRunResult) {
      for await (const event of result) person.see(JSON.stringify(event.data ?? ''));
      await result.completed;
    }
    if (result.interruptions.length === 0) {
      chat.history = result.history;
      return { text: result.finalOutput };
    }
    chat.state = result.state.toString();
    return { questions: result.interruptions.map((item) => item.arguments) };
  };

export const requests = {
  run: driver({}),
  stream: driver({ stream: true }),
  handoff: driver({ handsOff: true }),
};
