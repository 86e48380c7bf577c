// The Node client. It starts the host, serves where there is no Perl, and answers for a failed host.
import { errorMessage, isHermesError, type Awaitable } from '@hermes/plugin-api';
import { workingFolder } from '@hermes/system';
import { HostFiles } from '../folder/host-files';
import { isProtected } from '../folder/protections';
import { decodeAnswer, hostDied, MAX_REQUEST_BYTES, tooLarge, type HookRequest } from '../wire';
import { askHost, endHungHost } from './ask';

/** A request that no host answered. */
export interface Failure extends HookRequest {
  folder: string;
  agentPid: number;
  /** Why, in a sentence. */
  problem: string;
  /** Whether the host had protected this. It is true if that is unknown, or `configFile` has changed since. */
  isProtected(word: string, configFile: string): boolean;
}

/** The whole of a runtime's `client.cjs`. `onFailure` returns the answer to give in the host's place. */
export async function runClient(onFailure: (failure: Failure) => Awaitable<string>): Promise<void> {
  const [folder = '', pid, perlFailure, ...words] = process.argv.slice(2);
  const address = { folder, agentPid: Number(pid) };
  const files = new HostFiles(address);
  const input = Buffer.concat(await process.stdin.toArray());
  const request = { words, cwd: workingFolder(), input };
  let answer;
  try {
    if (input.length > MAX_REQUEST_BYTES) throw tooLarge();
    if (perlFailure === 'hung') throw endHungHost(files);
    if (perlFailure === 'died') throw hostDied();
    answer = perlFailure ? decodeAnswer(perlFailure) : await askHost(address, request);
  } catch (error) {
    answer = await onFailure({
      ...address,
      ...request,
      problem: isHermesError(error) ? error.problem : errorMessage(error),
      isProtected: (word, configFile) => isProtected(files, word, configFile),
    });
  }
  if (answer) process.stdout.write(`${answer}\n`);
}
