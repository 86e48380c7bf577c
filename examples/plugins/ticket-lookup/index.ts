import { definePlugin, type CoreHooks } from '@hermes/plugin-api';
import { z } from 'zod';

export default definePlugin<CoreHooks, { url: string; token: string }>((ctx) => {
  const { url, token } = ctx.settings;

  ctx.registerTool({
    name: 'get_ticket',
    description: 'Read a ticket by its number',
    parameters: z.object({ id: z.int().positive().describe('The number of the ticket') }),
    async handler({ id }, { signal }) {
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(`${url}/tickets/${id}`, { headers, signal });
      if (!response.ok) throw new Error(`The tracker answered with status ${response.status}.`);
      return response.text();
    },
  });
});
