import { resolveHome } from '@hermes/config';
import { isHermesError, quoteArgument } from '@hermes/plugin-api';
import { AgentError } from '../agents/errors';

export const BINARY_NAME = 'hermes-disk-cleanup';

/** What the user must type for the binary to work in this home. */
export function commandFor(home: string): string {
  try {
    if (resolveHome() === home) return BINARY_NAME;
  } catch (error) {
    // The default is a profile that does not exist, so it is not this home.
    if (!isHermesError(error)) throw error;
  }
  return `${BINARY_NAME} --home ${quoteArgument(home)}`;
}

/** Takes `--home` and `--profile` out of the words, wherever they stand. */
export function takeGlobalOptions(words: string[]): { home?: string; profile?: string } {
  return { home: takeOption(words, '--home'), profile: takeOption(words, '--profile', '-p') };
}

function takeOption(words: string[], ...spellings: string[]): string | undefined {
  const at = words.findIndex((word) => spellings.includes(word.replace(/=.*/s, '')));
  if (at < 0 || (words.includes('--') && at > words.indexOf('--'))) return undefined;
  const [flag = ''] = words.splice(at, 1);
  const value = flag.includes('=') ? flag.slice(flag.indexOf('=') + 1) : words.splice(at, 1)[0];
  if (!value) throw new AgentError('usage', `${flag} needs a value.`, 'Give one after it.');
  return value;
}
