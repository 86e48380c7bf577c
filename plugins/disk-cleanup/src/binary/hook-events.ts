// What `hook <agent>` does with an event, in a process of its own or in the resident host.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { SETTINGS_AGENTS, findAgentProcess, recordEvent } from '@hermes/agents';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { decodeText, openCache, tryParseJson } from '@hermes/system';
import { adaptEvent } from '../agents/adapter';
import { savedCommand } from '../agents/bundle';
import { wantedEvents } from '../agents/wanted-events';
import { createEvents } from '../cleaner/events';
import { Home } from '../cleaner/home';
import { stateFolder } from '../state/layout';
import { commandFor } from '../commands/command-name';

export const MAX_INPUT_MB = 64;
const OPTIONS = { home: { type: 'string' }, profile: { type: 'string', short: 'p' } } as const;

/** Returns what to print for an event. One that is too large has no input. `began` is by `process.uptime()`. */
export type Hook = (input: Buffer | undefined, began: number) => Promise<string>;

/** Opens the home that a hook's arguments name. `parentPid` is the process that ran the hook. */
export function openHook(words: string[], parentPid: number): Hook {
  // An agent's settings may have been written by another release, so unknown flags are ignored.
  const { values, positionals } = parseArgs({ args: words, options: OPTIONS, strict: false });
  const { home: folder, profile } = values;
  // An option that lacks its value must not fall back to the default home.
  if (
    typeof folder === 'boolean' ||
    typeof profile === 'boolean' ||
    folder === '' ||
    profile === ''
  )
    return () => Promise.resolve('');
  const scratchIn = 'scratch-in-home' in values ? 'home' : 'temp';
  const session_scratch = scratchIn === 'home' || 'scratch' in values || undefined;
  const home = new Home({ home: folder, profile, session_scratch, scratchIn }, (opened) =>
    openCache(path.join(stateFolder(opened), 'settings.cache'), import.meta.url),
  );
  const [, agentName = ''] = positionals;
  const agent = SETTINGS_AGENTS.get(agentName);
  const agentProcess = agent && findAgentProcess(agent.program, parentPid);
  const log = (line: string) => home.event((store) => store.log.add(line)).then(() => '');
  const skip = (why: string) => log(`SKIP: an event of ${agentName} (${why})`);

  const handle: Hook = async (input, began) => {
    if (!input) return skip(`input above ${MAX_INPUT_MB} MB`);
    // The parser's own message is not logged, since it would quote the input, which may hold secrets.
    const fields = tryParseJson(decodeText(input, 'stdin'));
    if (!agent) return skip(`"${agentName}" is not an agent that this knows`);
    if (!isRecord(fields)) return skip('not a JSON object');
    const event = agent.codec.readEvent(fields);
    if (!event || !wantedEvents(agent).some(({ name }) => name === event.name)) return '';

    // Each event starts from what is on disk, so a host behaves as a process for each event does.
    const answer = await adaptEvent(createEvents(home, { isHook: true }), {
      agent,
      event,
      elapsedMs: () => (process.uptime() - began) * 1000,
      process: agentProcess,
      invokedAs: () => commandFor(home.home, savedCommand(home.home)),
    });
    recordEvent(stateFolder(home.home), agentName, event.name);
    const json = agent.codec.writeAnswer(event.name, answer);
    return Object.keys(json).length > 0 ? JSON.stringify(json) : '';
  };
  return (input, began) =>
    handle(input, began).catch((error: unknown) => log(`WARN: ${errorMessage(error)}`));
}
