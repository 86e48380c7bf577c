// The whole of `hook <agent>`. It always exits 0, and prints only what the agent expects.
import fs from 'node:fs';
import path from 'node:path';
import { openCache } from '@hermes/config';
import { errorCode, isRecord } from '@hermes/plugin-api';
import { adaptEvent } from '../agents/adapter';
import { MB } from '../disk/size';
import { createEngine, handleEvent } from '../engine';
import { stateFolder } from '../run';
import { takeGlobalOptions } from './global-options';

const MAX_INPUT_MB = 64;

/** Gives `undefined` for too much input, having drained it so that the agent's write succeeds. */
function readInput(): string | undefined {
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(2 ** 16);
  let total = 0;
  for (let length = 1; length > 0;) {
    try {
      length = fs.readSync(0, buffer);
      total += length;
      if (total <= MAX_INPUT_MB * MB) chunks.push(Buffer.from(buffer.subarray(0, length)));
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return total <= MAX_INPUT_MB * MB ? Buffer.concat(chunks).toString() : undefined;
}

function parseEvent(input: string): unknown {
  try {
    return JSON.parse(input.replace(/^\uFEFF/, ''));
  } catch {
    // The parser's own message would quote the input, which may hold secrets.
    return undefined;
  }
}

async function main(words: string[]): Promise<void> {
  const input = readInput();
  const engine = createEngine({
    ...takeGlobalOptions(words),
    session_scratch: words.includes('--scratch') || undefined,
  });
  const [, agent = ''] = words.filter((word) => !word.startsWith('-'));
  engine.configCache = openCache(
    path.join(stateFolder(engine.home), 'settings.cache'),
    import.meta.url,
  );

  const output = await handleEvent(engine, (run) => {
    const event = input === undefined ? undefined : parseEvent(input);
    if (isRecord(event)) return adaptEvent(run, agent, event);
    run.log.add(
      `SKIP: an event of ${agent} (${input === undefined ? `input above ${MAX_INPUT_MB} MB` : 'not a JSON object'})`,
    );
    return undefined;
  });
  if (output !== undefined) fs.writeSync(1, `${JSON.stringify(output)}\n`);
}

// With no usable home there is no log to write to, and an agent must not be told.
main(process.argv.slice(2)).catch(() => undefined);
