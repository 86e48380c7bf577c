// `hermes doctor`: what is in force in each attached agent.
import { paint, print, printJson, printLine } from '@hermes/terminal';
import { checkAgents, type AgentHealth } from '../attach/health';
import { contextOf } from './attach';
import { localTime } from './decisions';
import { commandLine, type CliHost } from './host';

const INDENT = ' '.repeat(7);

export async function doctorAgents(host: CliHost, { json }: { json?: boolean }): Promise<number> {
  const agents = await checkAgents(contextOf(host), (name) => commandLine(host, 'attach', name));
  if (json) {
    printJson(agents);
  } else {
    const others = agents.filter(({ attached }) => !attached).map(({ agent }) => agent);
    agents.filter(({ attached }) => attached).forEach(printHealth);
    if (others.length === agents.length) {
      printLine('No agent is attached, so your plugins run in none of them. To attach, run:');
      print(`  ${commandLine(host, 'attach')}`);
    } else if (others.length > 0) printLine(`Not attached: ${others.join(', ')}.`);
  }
  return agents.some(({ problems }) => problems.length > 0) ? 1 : 0;
}

function printHealth(health: AgentHealth): void {
  const { agent, lastEvent, plugins, enforced, notEnforced, problems } = health;
  printLine(agent, `${problems.length > 0 ? paint('red', 'fault') : paint('green', 'ok   ')}  `);
  const lines = [
    ...problems,
    lastEvent
      ? `Last event: ${lastEvent.name}, at ${localTime(lastEvent.at)}.`
      : 'It has sent no event yet. Start it, or restart it, and check again.',
    ...(plugins ? [`Plugins: ${plugins.join(', ') || 'none is enabled'}.`] : []),
    ...(enforced.length > 0 ? [`Supported: ${enforced.join('; ').toLowerCase()}.`] : []),
    ...notEnforced.map(({ what, why }) => `Not enforced: ${what}. ${why}`),
  ];
  for (const line of lines) printLine(line, INDENT);
}
