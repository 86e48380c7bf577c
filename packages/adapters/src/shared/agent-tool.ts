// The tool through which the model hands a task to a plugin's subagent.
import type { RegisteredResource } from '@hermes/plugin-runtime';
import { paragraphs } from '@hermes/system';
import type { Conversation } from './conversation';
import { AdapterError } from './errors';
import { offeredTools, type OfferedTool, type Plugins } from './offered-tools';
import { Subagent, subagentType } from './subagent';
import { namesIn } from './tool-list';

/** Plugins' prompts and hooks know the tool by its name and arguments in Claude Code. */
const NAME = 'Agent';

/** A subagent may start another, which may not. */
const MAX_DEPTH = 2;

/** What a subagent is told of a call that the host wants approved. */
export const CANNOT_ASK =
  "This call needs the user's approval, which a subagent cannot ask for. Say so in your reply.";

/** What a framework needs to run a subagent. Its adapter keeps it to its tools and steps. */
export interface Task {
  name: string;
  instructions: string;
  prompt: string;
  toolCallId: string;
  signal: AbortSignal | undefined;
}

/** How one framework runs a subagent. */
export interface TaskRunner {
  /** Runs an agent that has the calling agent's model and tools, and returns its reply. */
  run(task: Task): Promise<string>;
  /** Whether this error only pauses the task for a person's answer. */
  isPause?(error: unknown): boolean;
}

/** The tools to add to an agent's own: the plugins', and one for their subagents. */
export function toolsToAdd(
  conversation: Conversation,
  ownNames: readonly unknown[],
  runner: TaskRunner | undefined,
): OfferedTool[] {
  const { plugins, session, depth } = conversation;
  const tools = offeredTools(plugins, session, ownNames);
  const definitions = subagentsOf(plugins);
  const isTaken = ownNames.includes(NAME) || tools.some(({ name }) => name === NAME);
  if (runner && definitions.length > 0 && depth < MAX_DEPTH && !isTaken)
    tools.push(agentTool(conversation, definitions, runner));
  return tools.filter(({ name }) => conversation.mayUse(name));
}

export function subagentsOf({ resources }: Plugins): RegisteredResource[] {
  return resources.filter(({ kind }) => kind === 'subagent');
}

function agentTool(
  conversation: Conversation,
  definitions: RegisteredResource[],
  runner: TaskRunner,
): OfferedTool {
  const types = definitions.map(subagentType);
  const list = definitions.map((each) => `\n- ${subagentType(each)}: ${each.description ?? ''}`);
  return {
    name: NAME,
    description: `Hands a task to a subagent, and returns its reply. It does not see this conversation, so put all that it needs in the prompt.${list.join('')}`,
    parameters: {
      type: 'object',
      properties: {
        subagent_type: { type: 'string', enum: types },
        prompt: { type: 'string' },
        description: { type: 'string', description: 'The task in a few words.' },
      },
      required: ['subagent_type', 'prompt'],
    },
    pluginTool: false,
    async run({ args: { subagent_type: type, prompt }, toolCallId }, signal) {
      const definition =
        definitions.find((each) => subagentType(each) === type) ??
        definitions.find(({ name }) => name === type);
      if (!definition || typeof prompt !== 'string' || !prompt.trim()) {
        const nextStep = `Give a "prompt", and as "subagent_type" one of ${types.join(', ')}.`;
        throw new AdapterError('bad-task', 'No subagent has started.', nextStep);
      }
      const task = { name: definition.name, prompt, toolCallId, signal };
      return runTask(conversation, definition, task, runner);
    },
  };
}

async function runTask(
  parent: Conversation,
  definition: RegisteredResource,
  task: Omit<Task, 'instructions'>,
  runner: TaskRunner,
): Promise<string> {
  const instructions = await instructionsOf(parent.plugins, definition);
  const subagent = new Subagent(parent.session, definition, task.toolCallId, parent.subagent);
  const prompt = paragraphs(task.prompt, await subagent.start());
  const conversation = parent.forSubagent(subagent);
  let isPaused = false;
  try {
    return await conversation.enter(() => runner.run({ ...task, instructions, prompt }));
  } catch (error) {
    isPaused = runner.isPause?.(error) === true;
    throw error;
  } finally {
    if (!isPaused) {
      await conversation.calls.finishAll();
      await subagent.stop();
    }
  }
}

/** Its own prompt, and then each skill that it lists. */
async function instructionsOf(
  plugins: Plugins,
  { plugin, data: { prompt, skills: listed } = {} }: RegisteredResource,
): Promise<string> {
  const known = plugins.skills.flatMap((skill) => [skill.name, `${skill.plugin}:${skill.name}`]);
  const skills = namesIn(listed).flatMap(
    (name) => [`${plugin}:${name}`, name].find((each) => known.includes(each)) ?? [],
  );
  const texts = await Promise.all(skills.map((name) => plugins.readSkill(name)));
  return [prompt, ...texts].filter((text) => typeof text === 'string').join('\n\n');
}
