import type { PluginHost, Session } from '@hermes/plugin-runtime';

export type Args = Record<string, unknown>;

/** What an adapter reads from the manager. */
export type Plugins = Pick<
  PluginHost,
  'tools' | 'commands' | 'skills' | 'readSkill' | 'contextEngine' | 'onChange'
>;

/** A tool that an adapter adds to the agent's own. */
export interface OfferedTool {
  name: string;
  description: string;
  parameters: Args & { type: 'object' };
  /** Absent for a plugin's tool, which the manager runs. */
  run?: (args: Args) => Promise<unknown>;
}

const warnings = new WeakMap<Session, Set<string>>();

/** Adapters look at the tools before every model call, and the host should hear of each only once. */
export function warnOnce(session: Session, message: string): void {
  const given = warnings.get(session) ?? new Set();
  if (given.has(message)) return;
  warnings.set(session, given.add(message));
  session.warn(message);
}

/** Tells the host that guards and redactors never see the calls of a tool. */
export function warnUnreachable(session: Session, toolName: string, cause: string): void {
  warnOnce(session, `No plugin hook can reach the tool "${toolName}", because ${cause}.`);
}

/** The plugins' tools. One whose arguments are not an object would get the whole list refused. */
export function pluginTools(plugins: Pick<Plugins, 'tools'>, session: Session): OfferedTool[] {
  return plugins.tools.flatMap(({ name, description, parameters, plugin }) => {
    if (![parameters.type ?? 'object'].flat().includes('object')) {
      const problem = `The tool "${name}" is left out, because its parameters are not an object.`;
      warnOnce(session, `[${plugin}] ${problem}`);
      return [];
    }
    return { name, description, parameters: { properties: {}, ...parameters, type: 'object' } };
  });
}

/** Each skill under the shortest name that `readSkill` takes for it. */
export function namedSkills({ skills }: Pick<Plugins, 'skills'>): Plugins['skills'] {
  return skills.map((skill) =>
    skills.find(({ name }) => name === skill.name) === skill
      ? skill
      : { ...skill, name: `${skill.plugin}:${skill.name}` },
  );
}

/**
 * The plugins' tools, and `read_skill` if there are skills. Its description lists them, so the
 * host's system prompt stays as it is.
 */
export function offeredTools(plugins: Plugins, session: Session): OfferedTool[] {
  const tools = pluginTools(plugins, session);
  const skills = namedSkills(plugins);
  if (skills.length === 0 || tools.some(({ name }) => name === 'read_skill')) return tools;
  const list = skills
    .filter(({ unlisted }) => !unlisted)
    .map(({ name, description }) => `\n- ${name}: ${description}`);
  const readSkill: OfferedTool = {
    name: 'read_skill',
    description: `Gives the instructions of a skill. Read one before a task that it covers.${list.join('')}`,
    parameters: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
    async run({ name }) {
      const text = await plugins.readSkill(String(name));
      // A skill may refer to files beside it.
      const path = skills.find((skill) => skill.name === name)?.path;
      return path ? `From ${path}:\n\n${text}` : text;
    },
  };
  return [...tools, readSkill];
}
