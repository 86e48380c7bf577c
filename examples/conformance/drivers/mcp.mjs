// The smallest agent that speaks MCP. It has no tools of its own, so a plugin brings them.
import { createMcpServer } from '@hermes/plugin-discovery/mcp';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';

export const seesOnlyTools = true;

async function start({ plugins, sessionOptions, model, person }) {
  const server = createMcpServer(plugins, sessionOptions);
  const client = new Client({ name: 'agent', version: '1' }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) =>
    person.approves(params.message) ? { action: 'accept', content: {} } : { action: 'decline' },
  );
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await server.connect(serverEnd);
  await client.connect(clientEnd);

  const { tools } = await client.listTools();
  const { prompts } = await client.listPrompts();
  const readSkill = { name: 'read_skill', description: JSON.stringify(prompts) };
  const getPrompt = async (name, words) =>
    (await client.getPrompt({ name, arguments: { arguments: words } })).messages[0].content.text;
  const messages = [];
  return {
    async send(typed) {
      const [, command, words] = /^\/(\S+) ?(.*)/.exec(typed) ?? [];
      const content = command ? await getPrompt(command, words) : typed;
      if (command && !words) return content;
      for (messages.push({ role: 'user', content }); ;) {
        const { text, calls } = model.respond(messages, [...tools, readSkill]);
        if (text) return text;
        const results = calls.map(({ name, args }) =>
          name === readSkill.name
            ? getPrompt(args.name, '')
            : client.callTool({ name, arguments: args }),
        );
        messages.push(
          { role: 'assistant', calls },
          { role: 'tool', content: await Promise.all(results) },
        );
      }
    },
    end: () => server.close(),
  };
}

export default { client: start };
