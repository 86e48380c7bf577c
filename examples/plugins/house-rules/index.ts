import { definePlugin } from '@hermes/plugin-api';

export default definePlugin((ctx) => {
  ctx.registerHook('pre_llm_call', () => 'House rule: answer in one sentence.');

  // It reads the effect, so it works whatever a host calls its tools.
  ctx.registerHook('pre_tool_call', ({ effect }) => {
    // What a command writes cannot be told, so it may not name such a file at all.
    const targets = [...(effect?.writes ?? []), effect?.command ?? ''];
    const writesSecrets = targets.some((text) => /(?<!\bprocess)\.env\b/i.test(text));
    return writesSecrets ? { block: 'House rule: .env files are not to be written.' } : undefined;
  });

  ctx.registerTool<{ text: string }>({
    name: 'count_words',
    description: 'Count the words in a text',
    parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
    handler: ({ text }) => text.split(/\s+/).filter(Boolean).length,
  });

  ctx.registerCommand({
    name: 'whoami',
    description: 'Name this session',
    handler: ({ sessionId }) => `You are in the session ${sessionId ?? '(none)'}.`,
  });
});
