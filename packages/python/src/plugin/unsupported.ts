import { isGuard } from './guards';
import { ROUTES } from './hook-routes';
import type { Registered } from './python-plugin';

const REASONS = [
  [/gateway|platform|slack|approval_transport/, "It needs the Python Hermes's gateway."],
  [/dashboard/, "It needs the Python Hermes's dashboard."],
  [/kanban/, "It needs the Python Hermes's task board."],
  [/context_engine/, 'Context engines of the Python Hermes do not run here.'],
  [/^llm$|auxiliary|model-provider/, "It needs the Python Hermes's model providers."],
  [/^register_memory_provider$/, 'It runs as a provider once it is in plugins/memory/ and chosen.'],
  [/^dispatch_tool$/, "It reaches only the plugin's own tools here."],
] as const;

const DEFAULT_REASONS: Partial<Record<Registered['kind'], string>> = {
  hook: 'Hosts have no such event.',
  middleware: 'Of the kinds of middleware, only tool_request and tool_execution run here.',
  unsupported: 'It works only inside the Python Hermes.',
};

/** Why a part does not run here, or `undefined` if it does. */
export function whyUnsupported(part: Pick<Registered, 'kind' | 'name'>): string | undefined {
  const { kind, name } = part;
  if (kind === 'override') {
    return "It would replace a host's tool. To allow that, set allow_tool_override: true in the plugin's entry.";
  }
  if (isGuard(part) || (kind === 'hook' && ROUTES.some(({ fires }) => fires.includes(name))))
    return undefined;
  return (
    DEFAULT_REASONS[kind] &&
    (REASONS.find(([names]) => names.test(name))?.[1] ?? DEFAULT_REASONS[kind])
  );
}

/** The sentence that says why a part does not run here, or `undefined` if it does. */
export function describeUnsupported(part: Registered): string | undefined {
  const reason = whyUnsupported(part);
  return reason && `The ${PART_NAMES[part.kind] ?? part.kind} ${part.name} does not run. ${reason}`;
}

/** What users call each kind of part. Kinds that mean nothing to them are left out. */
export const PART_NAMES: Partial<Record<Registered['kind'], string>> = {
  tool: 'tool',
  memoryTool: 'tool',
  override: 'tool',
  hook: 'hook',
  middleware: 'middleware',
  command: 'command',
  cli: 'CLI command',
  skill: 'skill',
  section: 'prompt section',
  unsupported: 'feature',
};
