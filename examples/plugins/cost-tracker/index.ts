import { definePlugin, type CoreHooks } from '@hermes/plugin-api';

interface Settings {
  input_price: number;
  output_price: number;
  budget: number;
}

export default definePlugin<CoreHooks, Settings>((ctx) => {
  const { input_price, output_price, budget } = ctx.settings;
  const spent = new Map<string | undefined, number>();
  const spentBy = (sessionId?: string) => spent.get(sessionId) ?? 0;

  ctx.registerHook('post_api_request', ({ sessionId, usage }) => {
    const cost = (usage.inputTokens * input_price + usage.outputTokens * output_price) / 1e6;
    spent.set(sessionId, spentBy(sessionId) + cost);
  });

  ctx.registerHook('pre_api_request', ({ sessionId }) =>
    spentBy(sessionId) >= budget ? { block: `This session has spent its $${budget}.` } : undefined,
  );

  ctx.registerHook('on_session_end', ({ sessionId }) => spent.delete(sessionId));

  ctx.registerCommand({
    name: 'cost',
    description: 'Show what this session has cost',
    handler: ({ sessionId }) => `$${spentBy(sessionId).toFixed(4)} of $${budget}`,
  });
});
