import type { ContextEngine, ContextMessage } from '@hermes/plugin-api';
import {
  dynamicTool,
  jsonSchema,
  type JSONSchema7,
  type ModelMessage,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
} from 'ai';
import type { PluginManager } from '../../manager/manager';
import type { Session } from '../../manager/session';

type Plugins = Pick<PluginManager, 'tools' | 'memory' | 'contextEngine'>;

export interface Turn<Tools extends ToolSet> {
  system?: string;
  /** The conversation so far, ending with the user's new message. */
  messages: ModelMessage[];
  tools?: Tools;
}

/** Options to spread into `generateText` or `streamText`. */
export interface PreparedTurn<Tools extends ToolSet> {
  system: string | undefined;
  messages: ModelMessage[];
  tools: Tools & ToolSet;
  prepareStep: (step: { messages: ModelMessage[] }) => Promise<{ messages: ModelMessage[] }>;
  onFinish: (result: { text: string }) => Promise<void>;
}

/** Joins one turn of a Vercel AI SDK agent to the plugins' hooks, tools and providers. */
export async function prepareTurn<Tools extends ToolSet>(
  plugins: Plugins,
  session: Session,
  { system, messages, tools }: Turn<Tools>,
): Promise<PreparedTurn<Tools>> {
  const userMessage = textOf(messages.findLast(({ role }) => role === 'user'));
  const context = await session.beforeTurn(userMessage);
  const memories = (await plugins.memory?.recall(userMessage)) ?? [];
  const recalled =
    memories.length > 0 && `From memory:\n${memories.map(({ text }) => `- ${text}`).join('\n')}`;
  return {
    system: [system, context, recalled].filter(Boolean).join('\n\n') || undefined,
    messages,
    tools: hookedTools(plugins, session, tools),
    prepareStep: async (step) => ({ messages: await fit(plugins.contextEngine, step.messages) }),
    async onFinish({ text }) {
      await session.afterTurn(text);
      if (userMessage) await plugins.memory?.remember(userMessage);
    },
  };
}

/** The plugins' tools and the agent's own, each running between the hooks. Its own win a clash. */
export function hookedTools<Tools extends ToolSet>(
  plugins: Pick<Plugins, 'tools'>,
  session: Session,
  own?: Tools,
): Tools & ToolSet {
  const through =
    (name: string, execute?: Tool['execute']) =>
    async (input: unknown, call: ToolExecutionOptions) => {
      const { status, result } = await session.runTool(
        name,
        input as object,
        execute && ((args) => lastValue(execute(args, call))),
        { toolCallId: call.toolCallId, signal: call.abortSignal },
      );
      // The SDK shows a thrown error to the model as the tool's failure.
      if (status !== 'ok')
        throw new Error(typeof result === 'string' ? result : JSON.stringify(result));
      return result;
    };

  const tools = new Map<string, unknown>();
  for (const { name, description, parameters } of plugins.tools) {
    const inputSchema = jsonSchema(parameters as JSONSchema7);
    tools.set(name, dynamicTool({ description, inputSchema, execute: through(name) }));
  }
  for (const [name, tool] of Object.entries<ToolSet[string]>(own ?? {})) {
    const execute = tool.execute?.bind(tool);
    tools.set(name, execute ? { ...tool, execute: through(name, execute) } : tool);
  }
  return Object.fromEntries(tools) as Tools & ToolSet;
}

/** A streaming tool is not finished, and its files may not exist, until its last value. */
async function lastValue(output: unknown): Promise<unknown> {
  if (typeof output !== 'object' || output === null || !(Symbol.asyncIterator in output))
    return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}

function textOf(message: ModelMessage | undefined): string {
  const content = message?.content ?? '';
  return typeof content === 'string'
    ? content
    : content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}

async function fit(
  engine: ContextEngine | undefined,
  messages: ModelMessage[],
): Promise<ModelMessage[]> {
  if (!engine) return messages;
  const labelled = messages.map(
    (message): ModelMessage & Required<Pick<ContextMessage, 'toolCallIds'>> => ({
      ...message,
      toolCallIds:
        typeof message.content === 'string'
          ? []
          : message.content.flatMap((part) => {
              // An approval names its call in the request, and only itself in the answer.
              const approval = 'approvalId' in part ? [part.approvalId] : [];
              return 'toolCallId' in part ? [part.toolCallId, ...approval] : approval;
            }),
    }),
  );
  return (await engine.fit(labelled)).map(({ toolCallIds, ...message }) => message);
}
