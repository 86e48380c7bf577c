import path from 'node:path';
import { listFolder, valueAt } from '@hermes/system';
import { readSettings } from '../settings/read-settings';
import type { AgentContext } from './agent';
import { hasTerminal, type AgentProcess } from './agent-process';

const ADMIN_POLICIES = '/etc/gemini-cli/policies';
const NO_DIALOG_OR_OWN_POLICY = /^(-p|--(prompt|policy|admin-policy|acp|experimental-acp))(=|$)/;

/**
 * Gemini CLI stalls at a question that it cannot show. It also lets a question override a policy that
 * denies the call, so where a policy denies anything, we do not ask.
 */
export function geminiCanAsk(
  process: AgentProcess | undefined,
  folder: string,
  { env, cwd }: AgentContext,
): boolean {
  if (!process || !hasTerminal(process) || [env.CI, env.GITHUB_ACTIONS].includes('true'))
    return false;
  if (process.args.some((word) => NO_DIALOG_OR_OWN_POLICY.test(word))) return false;
  const policies = [path.join(folder, 'policies'), path.join(cwd, '.gemini/policies')];
  return ![...policies, ADMIN_POLICIES].some(deniesAnything);
}

function deniesAnything(folder: string): boolean {
  return listFolder(folder)
    .filter((name) => name.endsWith('.toml'))
    .flatMap((name) => valueAt(readSettings(path.join(folder, name)), 'rule'))
    .some((rule) => valueAt(rule, 'decision') === 'deny');
}
