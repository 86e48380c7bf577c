// A Vercel AI SDK agent with plugins. The model is scripted, so it needs no key.
import fs from 'node:fs';
import path from 'node:path';
import { PluginManager } from '@hermes/plugin-discovery';
import { withPlugins } from '@hermes/plugin-discovery/ai-sdk';
import { stepCountIs, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { z } from 'zod';
import { bundled, temporaryHome } from './temporary-home.mjs';

const { cwd, env, writeFile, shell } = temporaryHome();

const tools = {
  saveFile: tool({
    inputSchema: z.object({ file: z.string(), text: z.string() }),
    execute: ({ file, text }) => writeFile(file, text),
  }),
  runShell: tool({
    inputSchema: z.object({ script: z.string() }),
    execute: ({ script }) => shell(script),
  }),
};

const plugins = new PluginManager({
  env,
  bundled: [bundled, path.join(import.meta.dirname, 'plugins')],
  config: {
    enabled: ['house-rules', 'disk-cleanup'],
    memoryProvider: 'notes',
    contextEngine: 'window',
    settings: { 'context_engine/window': { max_tokens: 200 } },
  },
  // Guards could guess these from the arguments, but disk-cleanup acts only on what it is told.
  describeTool(name, args) {
    if (name === 'saveFile') return { writes: [String(args.file)] };
    return name === 'runShell' ? { command: String(args.script) } : undefined;
  },
  logger: { warn: console.error, error: console.error },
});

/** A model that makes these tool calls, one in each step, and then answers. */
function scriptedModel(calls) {
  const usage = { inputTokens: {}, outputTokens: {} };
  return new MockLanguageModelV3({
    doGenerate() {
      const [toolName, input] = calls.shift() ?? [];
      const part = toolName
        ? {
            type: 'tool-call',
            toolCallId: `call-${calls.length}`,
            toolName,
            input: JSON.stringify(input),
          }
        : { type: 'text', text: 'Done.' };
      return Promise.resolve({
        content: [part],
        finishReason: { unified: toolName ? 'tool-calls' : 'stop' },
        usage,
        warnings: [],
      });
    },
  });
}

async function converse(prompt, model) {
  const session = await plugins.startSession({ cwd, user: 'me' });
  const { generateText } = withPlugins(plugins, session);
  const result = await generateText({
    model,
    system: 'You are helpful.',
    prompt,
    tools,
    stopWhen: stepCountIs(10),
  });
  const files = fs.readdirSync(cwd);
  await session.end();
  return { result, files };
}

await plugins.load();
await converse('My reports are written in Markdown.', scriptedModel([]));

const model = scriptedModel([
  ['saveFile', { file: 'test_draft.py', text: 'print(1)' }],
  ['runShell', { script: 'echo ok > test_output.txt' }],
  ['saveFile', { file: '.env', text: 'KEY=1' }],
  ['count_words', { text: 'one two three' }],
  ['saveFile', { file: 'report.md', text: '# Report' }],
]);
const { result, files } = await converse('Write the report.', model);
await plugins.close();

const [first, last] = [model.doGenerateCalls[0], model.doGenerateCalls.at(-1)];
console.log(`Tools offered: ${first.tools.map(({ name }) => name).join(', ')}`);
const message = first.prompt[1].content.map(({ text }) => text).join('\n');
console.log(`The model read: ${message.replace(/\n+/g, ' | ')}`);
for (const part of result.steps.flatMap(({ content }) => content)) {
  if (part.type === 'tool-result') console.log(`${part.toolName}: ${JSON.stringify(part.output)}`);
  if (part.type === 'tool-error')
    console.log(`${part.toolName} was blocked: ${part.error.message}`);
}
console.log(
  `The last step saw ${last.prompt.length - 1} of ${result.response.messages.length} messages.`,
);
console.log(`Files during the session: ${files.join(', ')}`);
console.log(`Files after it: ${fs.readdirSync(cwd).join(', ')}`);
