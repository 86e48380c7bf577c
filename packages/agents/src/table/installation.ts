// What an agent has left on this machine.
import fs from 'node:fs';
import { isPythonHome } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { findProgram, parseJson, readTextFile, valueAt } from '@hermes/system';
import { readToml } from '../settings/read-settings';
import type { AgentContext, AgentInfo } from './agent';

/** Whether an agent is on PATH, or has a folder of settings. */
export function isInstalled(agent: AgentInfo, context: AgentContext): boolean {
  // A `hermes` on PATH, and a config.yaml, may as well belong to this project's own command.
  if (agent.livesInHermesHome) return isPythonHome(context.home);
  return fs.existsSync(agent.folder(context)) || Boolean(findProgram(agent.program, context.env));
}

/** The folders that an agent has on record as projects. Throws if its record cannot be read. */
export function recordedProjects(agent: AgentInfo, context: AgentContext): string[] {
  const file = agent.projectsFile?.(context);
  const text = file && readTextFile(file);
  if (!file || !text?.trim()) return [];
  const data = file.endsWith('.toml') ? readToml(text, file) : parseJson(text, file);
  const projects = valueAt(data, 'projects');
  return isRecord(projects) ? Object.keys(projects) : [];
}
