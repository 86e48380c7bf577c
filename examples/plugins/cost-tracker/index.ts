import { definePlugin, type CoreHooks } from '@hermes/plugin-api';

interface Settings {
  input_price: number;
  cached_input_price: number;
  output_price: number;
  budget: number;
}

export default definePlugin<CoreHooks, Settings>((ctx) => {
  const { input_price, cached_input_price, output_price, budget } = ctx.settings;
  // The sum is in the store, so that it holds across requests, processes and restarts.
  const spentBy = async (sessionId?: string) =>
    (await ctx.store({ sessionId }).get<number>('spent')) ?? 0;

  ctx.registerHook('post_api_request', async ({ sessionId, usage }) => {
    const { inputTokens, cachedInputTokens: cached = 0, outputTokens } = usage;
    const input = (inputTokens - cached) * input_price + cached * cached_input_price;
    const cost = (input + outputTokens * output_price) / 1e6;
    await ctx.store({ sessionId }).update<number>('spent', (spent = 0) => spent + cost);
  });

  ctx.registerHook(
    'pre_api_request',
    async ({ sessionId }) =>
      (await spentBy(sessionId)) >= budget && { block: `This session has spent its $${budget}.` },
  );

  ctx.registerCommand({
    name: 'cost',
    description: 'Show what this session has cost',
    access: 'anyone',
    handler: async ({ sessionId }) => `$${(await spentBy(sessionId)).toFixed(4)} of $${budget}`,
  });
});
