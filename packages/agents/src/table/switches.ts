import path from 'node:path';
import { isSwitchedOn, readEnvironment } from '@hermes/config';
import { valueAt } from '@hermes/system';
import { readSettings } from '../settings/read-settings';
import type { AgentContext, AgentInfo, SettingsAgent } from './agent';

export function turnedOffBy({ title }: AgentInfo, cause: string): string {
  return `${cause}, so ${title} runs none of our hooks. Take that setting out.`;
}

/** A sentence for each setting that stops the agent from running the hooks with this name. */
export function switchedOff(agent: SettingsAgent, hookName: string, context: AgentContext) {
  const causes = agent.switches.flatMap((hooksSwitch) => {
    const { file, projectFiles, setting } = hooksSwitch;
    const files = new Set([
      path.join(agent.folder(context), file),
      ...projectFiles.map((each) => path.join(context.cwd, each)),
    ]);
    return [...files]
      .filter((each) => hooksSwitch.isOff(valueAt(readSettings(each), setting), hookName))
      .map((each) => `${each} sets ${setting}`);
  });
  const variable = agent.safeModeVariable;
  if (variable && isSwitchedOn(readEnvironment(context.home, context.env).env[variable])) {
    causes.push(`${variable} is set`);
  }
  return causes.map((cause) => turnedOffBy(agent, cause));
}
