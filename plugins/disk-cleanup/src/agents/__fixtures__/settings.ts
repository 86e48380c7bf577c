import fs from 'node:fs';
import { parse as parseJsonc } from 'jsonc-parser';
import YAML from 'yaml';
import { quoteArgument } from '@hermes/plugin-api';

/** Each agent's settings file, from the Hermes home. */
export const FILES = {
  hermes: 'config.yaml',
  'claude-code': '../.claude/settings.json',
  codex: '../.codex/hooks.json',
  gemini: '../.gemini/settings.json',
};

export function settingsOf(world, agent) {
  const text = world.read(FILES[agent]).replace('\uFEFF', '');
  return agent === 'hermes' ? YAML.parse(text) : parseJsonc(text);
}

export function commandsOf(world, agent, event) {
  return settingsOf(world, agent)
    .hooks[event].flatMap((item) => item.hooks ?? item)
    .map(({ command }) => command);
}

/** Changes the settings as the agent itself would: by writing the whole file again. */
export function editSettings(world, agent, change) {
  const data = settingsOf(world, agent);
  change(data);
  world.put(
    FILES[agent],
    agent === 'hermes' ? YAML.stringify(data) : JSON.stringify(data, null, 2),
  );
}

/** The command that version 0.1 wrote. */
export function formerCommand(world, agent) {
  const script = '"$0" "$@" 2>/dev/null || node "$@" 2>/dev/null || cat >/dev/null; exit 0';
  const start = ['/bin/sh', '-c', script, '/old/node', world.at('disk-cleanup/bin/hook.cjs')];
  return [...start, 'hook', agent, '--home', world.home, '--scratch'].map(quoteArgument).join(' ');
}

/** Moves the Hermes home, or the user's whole folder with it. */
export function moveTo(world, { user = world.user, home = `${user}/.hermes` }) {
  if (user === world.user) fs.renameSync(world.home, home);
  else fs.renameSync(world.user, user);
  Object.assign(world, { user, home });
  Object.assign(world.env, { HOME: user, HERMES_HOME: home });
}
