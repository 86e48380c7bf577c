import { pluginMiddleware } from '@hermes/plugin-discovery/langchain';
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, AIMessageChunk } from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';
import { Command, MemorySaver } from '@langchain/langgraph';
import { createAgent, tool } from 'langchain';

const usage_metadata = { input_tokens: 1000, output_tokens: 100, total_tokens: 1100 };

/** LangChain's fake models report no usage, or do not stream. */
class ScriptedModel extends BaseChatModel {
  model = 'scripted';

  constructor(script) {
    super({});
    this.script = script;
  }

  _llmType() {
    return 'scripted';
  }

  bindTools(tools) {
    return super.withConfig({ tools });
  }

  /** Like ChatOpenAI in a graph, it loses the tags that it is given here. */
  withConfig() {
    return this;
  }

  #respond(messages, { tools }) {
    return this.script.respond(
      messages.map(({ type, content, tool_calls }) => ({ role: type, content, tool_calls })),
      tools,
    );
  }

  _generate(messages, options) {
    const { text = '', calls } = this.#respond(messages, options);
    const message = new AIMessage({ content: text, tool_calls: calls, usage_metadata });
    return Promise.resolve({ generations: [{ text, message }] });
  }

  async *_streamResponseChunks(messages, options, run) {
    const { text, calls = [] } = this.#respond(messages, options);
    const tool_call_chunks = calls.map((call, index) => ({
      ...call,
      index,
      args: JSON.stringify(call.args),
    }));
    const pieces = this.script.chunks(text).map((content) => ({ content }));
    for (const fields of [...pieces, { content: '', tool_call_chunks, usage_metadata }]) {
      const chunk = new ChatGenerationChunk({
        text: fields.content,
        message: new AIMessageChunk(fields),
      });
      yield chunk;
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, {
        chunk,
      });
    }
  }
}

const driver =
  (streamMode) =>
  async ({ plugins, session, model, tools, person }, chat, { content, answers }) => {
    chat.checkpoints ??= { storage: {}, writes: {} };
    const agent = createAgent({
      model: new ScriptedModel(model),
      systemPrompt: 'Be brief.',
      tools: tools.map(({ name, schema, run }) => tool(run, { name, description: name, schema })),
      checkpointer: Object.assign(new MemorySaver(), chat.checkpoints),
      middleware: [pluginMiddleware(plugins, session)],
    });
    const config = { configurable: { thread_id: session.id } };
    const decisions = answers?.map((isYes) => ({ type: isYes ? 'approve' : 'reject' }));
    const input = answers
      ? new Command({ resume: { decisions } })
      : { messages: [{ role: 'user', content }] };

    if (!streamMode) await agent.invoke(input, config);
    else {
      for await (const [message] of await agent.stream(input, { ...config, streamMode }))
        person.see(message.text);
    }
    const { tasks, values } = await agent.graph.getState(config);
    const [pause] = tasks.flatMap((task) => task.interrupts);
    if (!pause) return { text: values.messages.at(-1).text };
    return { questions: pause.value.actionRequests.map(({ args }) => JSON.stringify(args)) };
  };

export const requests = { invoke: driver(), stream: driver('messages') };
