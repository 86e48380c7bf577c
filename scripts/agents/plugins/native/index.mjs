// Uses each thing that a plugin can do in an attached agent.
import fs from 'node:fs';

export default (ctx) => {
  ctx.registerHook('pre_tool_call', ({ args, effect }) => {
    const command = effect?.command ?? '';
    if (JSON.stringify(args).includes('for-native')) return { block: 'The native guard says no.' };
    if (command.includes('touch asked')) return { ask: 'The guard has a question.' };
    if (command !== 'touch original') return undefined;
    return { args: { ...args, command: 'touch rewritten' } };
  });
  ctx.registerHook('transform_tool_result', ({ args, result }) => {
    if (JSON.stringify(args).includes('missing.png')) return 'The error was replaced.';
    const text = typeof result === 'string' ? result : JSON.stringify(result);
    return text.includes('sk-made-up') && text.replaceAll(/sk-made-up\w*/g, '[hidden]');
  });
  ctx.registerHook(
    'pre_user_message',
    ({ userMessage }) => userMessage.includes('forbidden') && { block: 'That message is refused.' },
  );
  ctx.registerHook('pre_llm_call', () => 'The context of the native plugin.');
  ctx.registerHook('pre_turn_end', ({ userMessage, continuations }) =>
    continuations === 0 && userMessage?.includes('Do it all') ? 'Do the rest.' : undefined,
  );
  let isStopping = false;
  ctx.registerHook('pre_api_request', ({ messages }) => {
    // It blocks once, as the output stays in the history.
    if (isStopping || !JSON.stringify(messages).includes('over budget')) return undefined;
    isStopping = true;
    return { block: 'The budget is spent.' };
  });
  ctx.registerHook('transform_llm_output', ({ reply }) => reply.replace('blunt', 'polite'));
  ctx.registerHook('on_subagent_stop', ({ continuations }) =>
    continuations === 0 ? 'Read once more.' : undefined,
  );
  ctx.registerHook('pre_compact', ({ cwd }) => fs.writeFileSync(`${cwd}/compacted`, ''));
  ctx.registerTool({
    name: 'greet',
    description: 'Greets someone.',
    parameters: { type: 'object', properties: { name: { type: 'string' } } },
    handler: ({ name }) => `Good day, ${name}.`,
  });
};
