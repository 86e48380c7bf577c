import type { ContextEngine, Dispose } from '@hermes/plugin-api';
import type {
  RegisteredCommand,
  RegisteredResource,
  RegisteredSkill,
  RegisteredTool,
  Session,
  SessionOptions,
  ToolCall,
} from '@hermes/plugin-runtime';
import { schemaForModel, type ObjectSchema } from '@hermes/system';

/** What an adapter reads from the manager. */
export interface Plugins {
  readonly tools: RegisteredTool[];
  readonly commands: RegisteredCommand[];
  readonly skills: RegisteredSkill[];
  readonly resources: RegisteredResource[];
  readonly contextEngine: ContextEngine | undefined;
  readSkill(name: string): Promise<string>;
  onChange(listener: () => void): Dispose;
}

/** A manager for an adapter that starts its own sessions. */
export interface PluginHost extends Plugins {
  startSession(options?: SessionOptions): Promise<Session>;
}

/** A tool that an adapter adds to the agent's own. */
export interface OfferedTool {
  name: string;
  description: string;
  parameters: ObjectSchema;
  /** Whether it is from `plugins.tools`, so that the manager checks its arguments. */
  pluginTool: boolean;
  /** Runs a call that the guards have allowed. */
  run: (call: ToolCall, signal?: AbortSignal) => Promise<unknown>;
}

const warnings = new WeakMap<Session, Set<string>>();

/** Adapters check the tools before every model call, so a warning would otherwise repeat. */
export function warnOnce(session: Session, message: string): void {
  const shown = warnings.get(session) ?? new Set();
  if (shown.has(message)) return;
  warnings.set(session, shown.add(message));
  session.warn(message);
}

/** Tells the host that guards and redactors never see the calls of a tool. */
export function warnProviderTool(session: Session, toolName: string): void {
  warnOnce(
    session,
    `No plugin hook can reach the tool "${toolName}", because the provider runs it.`,
  );
}

/** The plugins' tools, but for any that would get the whole list refused. */
export function pluginTools(plugins: Plugins, session: Session): OfferedTool[] {
  return plugins.tools.flatMap(({ name, description, parameters, plugin }): OfferedTool | [] => {
    const fitted = schemaForModel(parameters);
    if ('problem' in fitted) {
      warnOnce(session, `[${plugin}] The tool "${name}" is left out, because ${fitted.problem}.`);
      return [];
    }
    return {
      name,
      description,
      parameters: fitted.schema,
      pluginTool: true,
      run: (call, signal) => session.runPluginTool(call, { signal }),
    };
  });
}

/** Each skill under the shortest name that `readSkill` takes for it. */
export function namedSkills({ skills }: Plugins): RegisteredSkill[] {
  return skills.map((skill) =>
    skills.find(({ name }) => name === skill.name) === skill
      ? skill
      : { ...skill, name: `${skill.plugin}:${skill.name}` },
  );
}

/** The tools to add to an agent's own, which win a clash of names. */
export function offeredTools(
  plugins: Plugins,
  session: Session,
  ownNames: readonly unknown[] = [],
): OfferedTool[] {
  const tools = pluginTools(plugins, session);
  if (plugins.skills.length > 0 && !tools.some(({ name }) => name === 'read_skill'))
    tools.push(readSkillTool(plugins));
  return tools.filter(({ name }) => !ownNames.includes(name));
}

/** The description lists the skills, so the host's system prompt stays as it is. */
function readSkillTool(plugins: Plugins): OfferedTool {
  const skills = namedSkills(plugins);
  const list = skills
    .filter(({ unlisted }) => !unlisted)
    .map(({ name, description }) => `\n- ${name}: ${description}`);
  return {
    name: 'read_skill',
    description: `Returns the instructions of a skill. Read one before a task that it covers.${list.join('')}`,
    parameters: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
    pluginTool: false,
    async run({ args: { name } }) {
      const text = await plugins.readSkill(String(name));
      // A skill may refer to files beside it.
      const path = skills.find((skill) => skill.name === name)?.path;
      return path ? `From ${path}:\n\n${text}` : text;
    },
  };
}
