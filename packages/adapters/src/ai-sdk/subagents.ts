import { generateText, type ModelMessage } from 'ai';
import { CANNOT_ASK, type Task } from '../shared/agent-tool';

/** The settings of the calling agent that a subagent has too, under the names of versions 6 and 7. */
const INHERITED = [
  ...['model', 'providerOptions', 'headers', 'maxOutputTokens', 'maxRetries', 'reasoning'],
  ...['tools', 'activeTools', 'experimental_activeTools', 'toolApproval', 'experimental_sandbox'],
  ...['experimental_context', 'runtimeContext', 'toolsContext'],
];

type Options = Parameters<typeof generateText>[0];

/** Runs a task with the settings of the step that asked for it. `join` adds the plugins. */
export async function runTask(
  { instructions, prompt, signal }: Task,
  settings: object,
  join: (options: Options) => Options,
): Promise<string> {
  const inherited = Object.entries(settings).filter(([key]) => INHERITED.includes(key));
  const messages: ModelMessage[] = [{ role: 'user', content: prompt }];
  for (;;) {
    const options = {
      ...Object.fromEntries(inherited),
      system: instructions,
      messages,
      abortSignal: signal,
      // The adapter counts a subagent's steps.
      stopWhen: () => false,
    };
    const result = await generateText(join(options as unknown as Options));
    const parts: { type: string; approvalId?: string }[] = result.content;
    const idsOf = (kind: string) =>
      parts.flatMap(({ type, approvalId }) => (type === kind && approvalId) || []);
    // Version 7 answers a request at once where a host's rule has decided it.
    const open = idsOf('tool-approval-request').filter(
      (id) => !idsOf('tool-approval-response').includes(id),
    );
    if (open.length === 0) return result.text;
    const { responseMessages = result.response.messages } = result as {
      responseMessages?: ModelMessage[];
    };
    const refusal = {
      type: 'tool-approval-response',
      approved: false,
      reason: CANNOT_ASK,
    } as const;
    const content = open.map((approvalId) => ({ ...refusal, approvalId }));
    messages.push(...responseMessages, { role: 'tool', content });
  }
}
