import type { LanguageModel, ModelMessage, ToolSet } from 'ai';
import type { PluginManager } from '../../manager/manager';
import type { Session } from '../../manager/session';
import { Conversation } from '../shared/conversation';
import { fitMessages } from '../shared/messages';
import { pluginTools } from '../shared/offered-tools';
import { isResumed, lastUserText, messageFormat } from './messages';
import { hookedModel } from './model';
import { guardTools } from './tools';
import { endTurnAfter } from './turn-end';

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
  prepareStep: (step: {
    messages: ModelMessage[];
    model?: LanguageModel;
  }) => Promise<{ messages: ModelMessage[]; model?: LanguageModel }>;
  onFinish: (result: { text: string }) => Promise<void>;
}

/**
 * Joins one turn of a Vercel AI SDK agent to the plugins' hooks, tools and providers.
 * @deprecated Use `withPlugins`, which keeps your callbacks and leaves the system prompt alone.
 */
export async function prepareTurn<Tools extends ToolSet>(
  plugins: Plugins,
  session: Session,
  { system, messages, tools: own }: Turn<Tools>,
): Promise<PreparedTurn<Tools>> {
  const conversation = Conversation.of(plugins, session);
  const context =
    (isResumed(messages) ? conversation.context : undefined) ??
    (await conversation.startTurn(lastUserText(messages), { messages }));
  const { tools, rules } = guardTools(conversation, pluginTools(plugins, session), own);
  return {
    system: [system, context].filter(Boolean).join('\n\n') || undefined,
    messages,
    tools: tools as Tools & ToolSet,
    prepareStep: async (step) => ({
      messages: await fitMessages(plugins.contextEngine, step.messages, messageFormat()),
      ...(step.model && { model: hookedModel(step.model, { conversation, rules }) }),
    }),
    onFinish: (event) => endTurnAfter(conversation, event),
  };
}
