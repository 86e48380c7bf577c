// The whole of `hook <agent>`. It always exits 0, and prints only what the agent expects.
import fs from 'node:fs';
import { hasErrorCode } from '@hermes/system';
import { finishInBackground } from '../cleaner/detached';
import { MB } from '../disk/size';
import { MAX_INPUT_MB, openHook } from './hook-events';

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

async function main(words: string[]): Promise<void> {
  if (words[0] === 'finish-cleanup') return finishInBackground();
  const input = readInput();
  // The agent's clock began when this process did.
  const answer = await openHook(words, process.ppid)(input, 0);
  if (answer) fs.writeSync(1, `${answer}\n`);
}

// With no usable home there is no log to write to, and a failed hook could block the agent's tool.
main(process.argv.slice(2)).catch(() => undefined);
