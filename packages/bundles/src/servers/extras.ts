// What a server offers beside its tools: instructions, prompts and resources.
import type { Command, CommandInvocation } from '@hermes/plugin-api';
import type { CallToolResult, Client, Prompt } from '@modelcontextprotocol/client';
import type { RunningPlugin } from '../hooks/running-plugin';
import { sessionOf } from '../hooks/sessions';
import { toCommandWord } from '../manifest/read-manifest';
import { promptText } from './results';
import type { ServerPool } from './server-pool';
import type { ServerTool } from './tool-list';

/** Claude Code cuts a server's instructions at this length too. */
const MAX_INSTRUCTIONS = 2048;
const MAX_PROMPT = 100_000;

export interface Extras {
  instructions?: string;
  prompts: Prompt[];
  hasResources: boolean;
}

/** The tool through which the model lists and reads a server's resources. */
export const RESOURCE_TOOL: ServerTool = {
  name: 'read_resource',
  description: "Reads one of this server's resources. Without a URI, lists them.",
  inputSchema: { type: 'object', properties: { uri: { type: 'string' } } },
};

/** A list that fails is reported, and counts as empty. */
export async function listExtras(
  client: Client,
  onError: (error: unknown) => void,
): Promise<Extras> {
  const capabilities = client.getServerCapabilities() ?? {};
  const [listed, resources] = await Promise.all([
    capabilities.prompts && client.listPrompts().catch(onError),
    capabilities.resources && listResources(client).catch(onError),
  ]);
  return {
    instructions: Array.from(client.getInstructions()?.trim() ?? '')
      .slice(0, MAX_INSTRUCTIONS)
      .join(''),
    prompts: listed?.prompts ?? [],
    hasResources: Boolean(resources?.length),
  };
}

/** Many servers know only one of the two requests. */
async function listResources(client: Client, signal?: AbortSignal): Promise<object[]> {
  const lists = [
    client.listResources({}, { signal }).then(({ resources }) => resources),
    client.listResourceTemplates({}, { signal }).then(({ resourceTemplates }) => resourceTemplates),
  ];
  await Promise.any(lists);
  return (await Promise.all(lists.map((list) => list.catch(() => [])))).flat();
}

export async function readResource(
  client: Client,
  uri: unknown,
  signal: AbortSignal,
): Promise<CallToolResult> {
  if (typeof uri !== 'string' || uri === '')
    return {
      content: [{ type: 'text', text: JSON.stringify(await listResources(client, signal)) }],
    };
  const { contents } = await client.readResource({ uri }, { signal });
  return { content: contents.map((resource) => ({ type: 'resource', resource })) };
}

/** A server's prompt, as the command `/<plugin>:<server>:<prompt>`. */
export function promptCommand(plugin: RunningPlugin, pool: ServerPool, prompt: Prompt): Command {
  const { name, description = '', arguments: declared = [] } = prompt;
  const fullName = toCommandWord(`${plugin.bundle.name}:${pool.server.name}:${name}`);
  const argumentHint = declared
    .map((each) => (each.required ? `<${each.name}>` : `[${each.name}]`))
    .join(' ');
  return {
    name: fullName,
    aliases: [toCommandWord(name)],
    description,
    argumentHint,
    async handler(invocation) {
      const values = valuesOf(
        declared.map((each) => each.name),
        invocation,
      );
      if (declared.some((each) => each.required && !values.has(each.name)))
        return { ok: false, text: `Usage: /${fullName} ${argumentHint}` };
      const params = { name, arguments: Object.fromEntries(values) };
      const { messages } = await pool.request(
        (client, signal) => client.getPrompt(params, { signal }),
        invocation,
      );
      const text = promptText(messages.map(({ content }) => content));
      const { sessionId, cwd } = invocation;
      if (sessionId === undefined) return { prompt: text };
      return { prompt: sessionOf(plugin, { sessionId, cwd }).files.shorten(text, MAX_PROMPT) };
    },
  };
}

/** `--name=value` sets an argument. Each other argument takes a word, and the last takes the rest. */
function valuesOf(names: string[], { argv }: CommandInvocation): Map<string, string> {
  const values = new Map<string, string>();
  const words = argv.filter((word) => {
    const name = names.find((each) => word.startsWith(`--${each}=`));
    if (name !== undefined) values.set(name, word.slice(word.indexOf('=') + 1));
    return name === undefined;
  });
  const open = names.filter((name) => !values.has(name));
  for (const [index, name] of open.slice(0, words.length).entries())
    values.set(
      name,
      words.slice(index, index === open.length - 1 ? undefined : index + 1).join(' '),
    );
  return values;
}
