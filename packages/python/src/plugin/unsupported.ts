import { nearestName } from '@hermes/system';
import { PythonError } from '../errors';
import { ROUTES } from './hook-routes';
import type { Registered } from './python-plugin';

/** The hooks and middleware that may guard or redact, with the host's hooks on which each does. */
export const ENFORCING_PARTS: Readonly<Record<string, readonly string[]>> = {
  pre_tool_call: ['pre_tool_call'],
  transform_terminal_output: ['transform_tool_result'],
  transform_tool_result: ['transform_tool_result'],
  transform_llm_output: ['transform_llm_output'],
  tool_request: ['pre_tool_call'],
  tool_execution: ['pre_tool_call', 'transform_tool_result'],
  llm_request: ['pre_api_request'],
  llm_execution: ['pre_api_request'],
};

const ENFORCING_NAMES = Object.keys(ENFORCING_PARTS);
const MIDDLEWARE = ENFORCING_NAMES.filter((name) => /^(tool|llm)_/.test(name));
/** Every hook that runs here. */
const HOOKS = [
  ...ENFORCING_NAMES.filter((name) => !MIDDLEWARE.includes(name)),
  ...ROUTES.flatMap(({ fires }) => fires),
];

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
  middleware: 'Hosts have no such kind of middleware.',
  unsupported: 'It works only inside the Python Hermes.',
};

/** Why a part does not run here, or `undefined` if it does. */
export function whyUnsupported(part: Pick<Registered, 'kind' | 'name'>): string | undefined {
  const { kind, name } = part;
  if (kind === 'override') {
    return "It would replace a host's tool. To allow that, set granted_capabilities: [tools.override] in the plugin's entry.";
  }
  if ((kind === 'middleware' ? MIDDLEWARE : kind === 'hook' ? HOOKS : []).includes(name))
    return undefined;
  return (
    DEFAULT_REASONS[kind] &&
    (REASONS.find(([names]) => names.test(name))?.[1] ?? DEFAULT_REASONS[kind])
  );
}

/** The guard or redactor that a hook or middleware which does not run was probably meant to be. */
export function intendedName(name: string): string | undefined {
  const nearest = nearestName(name, [...HOOKS, ...MIDDLEWARE]);
  return ENFORCING_NAMES.find((each) => each === nearest);
}

/** The error for a guard or redactor that never runs, because of a typo or the wrong method. */
export function misnamedError(part: Registered): Error | undefined {
  const { kind, name } = part;
  const intended =
    (kind === 'hook' || kind === 'middleware') && whyUnsupported(part) && intendedName(name);
  if (!intended) return undefined;
  const method = MIDDLEWARE.includes(intended) ? 'register_middleware' : 'register_hook';
  return new PythonError(
    'unknown-hook',
    `There is no ${kind} "${name}".`,
    `Did you mean ${method}("${intended}", …)?`,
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
