// The whole of `hook <agent>`. It always exits 0, and prints only what the agent expects.
import fs from 'node:fs';
import path from 'node:path';
import { decodeText, hasErrorCode, openCache } from '@hermes/config';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { adaptEvent } from '../agents/adapter';
import { agentNamed, asText, type Fields } from '../agents/agents';
import { recordEvent } from '../agents/last-event';
import { createCleaner, finishInBackground, type Cleaner } from '../cleaner';
import { MB } from '../disk/size';
import { stateFolder } from '../state/layout';
import { takeGlobalOptions } from './global-options';

const MAX_INPUT_MB = 64;

/** Gives `undefined` for too much input, having drained it so that the agent's write succeeds. */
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
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return total <= MAX_INPUT_MB * MB ? Buffer.concat(chunks) : undefined;
}

function parseEvent(input: Buffer): Fields | undefined {
  try {
    const event: unknown = JSON.parse(decodeText(input, 'stdin'));
    return isRecord(event) ? event : undefined;
  } catch (error) {
    // The parser's own message would quote the input, which may hold secrets.
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

async function handle(cleaner: Cleaner, agentName: string, input?: Buffer): Promise<void> {
  const event = input && parseEvent(input);
  if (!event) {
    const why = input ? 'not a JSON object' : `input above ${MAX_INPUT_MB} MB`;
    return cleaner.log(`SKIP: an event of ${agentName} (${why})`);
  }
  const agent = agentNamed(agentName);
  const name = asText(event.hook_event_name) ?? '';
  if (!Object.hasOwn(agent.events, name)) return;
  const answer = await adaptEvent(cleaner, agent, name, event);
  if (answer !== undefined) fs.writeSync(1, `${JSON.stringify(answer)}\n`);
  recordEvent(cleaner.home, agentName, name);
}

async function main(words: string[]): Promise<void> {
  if (words[0] === 'finish-cleanup') return finishInBackground();
  const input = readInput();
  const cleaner = createCleaner({
    ...takeGlobalOptions(words),
    session_scratch: words.includes('--scratch') || undefined,
    singleEvent: true,
    settingsCache: (home) =>
      openCache(path.join(stateFolder(home), 'settings.cache'), import.meta.url),
  });
  const [, agentName = ''] = words.filter((word) => !word.startsWith('-'));
  await handle(cleaner, agentName, input).catch((error: unknown) =>
    cleaner.log(`WARN: ${errorMessage(error)}`),
  );
}

// With no usable home there is no log to write to, and a failed hook could block the agent's tool.
main(process.argv.slice(2)).catch(() => undefined);
