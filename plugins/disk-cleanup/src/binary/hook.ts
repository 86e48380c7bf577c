// The whole of `hook <agent>`. It always exits 0, and prints only what the agent expects.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { SETTINGS_AGENTS, findAgentProcess, recordEvent } from '@hermes/agents';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { decodeText, hasErrorCode, openCache, tryParseJson } from '@hermes/system';
import { adaptEvent } from '../agents/adapter';
import { wantedEvents } from '../agents/wanted-events';
import { finishInBackground } from '../cleaner/detached';
import { createEvents } from '../cleaner/events';
import { Home } from '../cleaner/home';
import { MB } from '../disk/size';
import { stateFolder } from '../state/layout';
import { commandFor } from './command-name';

const MAX_INPUT_MB = 64;
const OPTIONS = { home: { type: 'string' }, profile: { type: 'string', short: 'p' } } as const;

/** Returns `undefined` for too much input, having drained it so that the agent's write succeeds. */
function readInput(): Buffer | undefined {
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(2 ** 16);
  let total = 0;
  for (let length = 1; length > 0;) {
    try {
      length = fs.readSync(0, buffer);
      total += length;
      if (total <= MAX_INPUT_MB * MB) chunks.push(Buffer.from(buffer.subarray(0, length)));
    } catch (error) {
      if (!hasErrorCode(error, 'EAGAIN')) throw error;
      // The agent has made the pipe non-blocking, so this sleeps until it may have written more.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return total <= MAX_INPUT_MB * MB ? Buffer.concat(chunks) : undefined;
}

const log = (home: Home, line: string) => home.event((store) => store.log.add(line));

async function handle(home: Home, agentName: string, input?: Buffer): Promise<void> {
  const skip = (why: string) => log(home, `SKIP: an event of ${agentName} (${why})`);
  if (!input) return skip(`input above ${MAX_INPUT_MB} MB`);
  const agent = SETTINGS_AGENTS.get(agentName);
  // The parser's own message is not logged, since it would quote the input, which may hold secrets.
  const fields = tryParseJson(decodeText(input, 'stdin'));
  if (!agent) return skip(`"${agentName}" is not an agent that this knows`);
  if (!isRecord(fields)) return skip('not a JSON object');
  const event = agent.codec.readEvent(fields);
  if (!event || !wantedEvents(agent).some(({ name }) => name === event.name)) return;

  const answer = await adaptEvent(createEvents(home, { isHook: true }), {
    agent,
    event,
    process: findAgentProcess(agent.program),
    invokedAs: () => commandFor(home.home),
    began: 0,
  });
  const json = agent.codec.writeAnswer(event.name, answer);
  if (Object.keys(json).length > 0) fs.writeSync(1, `${JSON.stringify(json)}\n`);
  recordEvent(stateFolder(home.home), agentName, event.name);
}

async function main(words: string[]): Promise<void> {
  if (words[0] === 'finish-cleanup') return finishInBackground();
  const input = readInput();
  // An agent's settings may have been written by another release, so unknown flags are ignored.
  const { values, positionals } = parseArgs({ args: words, options: OPTIONS, strict: false });
  const { home, profile } = values;
  // An option that lacks its value must not fall back to the default home.
  if (typeof home === 'boolean' || typeof profile === 'boolean' || home === '' || profile === '')
    return;
  const scratchIn = 'scratch-in-home' in values ? 'home' : 'temp';
  const session_scratch = scratchIn === 'home' || 'scratch' in values || undefined;
  const opened = new Home({ home, profile, session_scratch, scratchIn }, (folder) =>
    openCache(path.join(stateFolder(folder), 'settings.cache'), import.meta.url),
  );
  const [, agentName = ''] = positionals;
  await handle(opened, agentName, input).catch((error: unknown) =>
    log(opened, `WARN: ${errorMessage(error)}`),
  );
}

// With no usable home there is no log to write to, and a failed hook could block the agent's tool.
main(process.argv.slice(2)).catch(() => undefined);
