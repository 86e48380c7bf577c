// MCP has no way to pass a line of text to a prompt, and each client cuts what the user typed into
// arguments in its own way. A command that lost a word such as `--dry-run` must never run.
import { ErrorCode, McpError, type PromptArgument } from '@modelcontextprotocol/sdk/types.js';

/** How a command's words are carried in a prompt's arguments. */
export interface WordFormat {
  declare(hint: string | undefined): PromptArgument[];
  /** Returns what the user typed after the command. Throws if some of it may be missing. */
  read(command: string, given: Partial<Record<string, string>>): string;
}

const MAX_WORDS = 40;

/** There is one name more than there may be words, to notice a line that was cut off. */
const NAMES = ['arguments', ...Array.from({ length: MAX_WORDS }, (_, index) => `w${index + 2}`)];

/**
 * Claude Code gives each argument one word, without its quotes, and drops the rest. A client that
 * shows a form may send the whole line as the first argument.
 */
function wordByWord({ mayBeForm }: { mayBeForm: boolean }): WordFormat {
  return {
    declare: (hint) =>
      NAMES.map((name, index) => ({ name, ...(index === 0 && { description: hint }) })),
    read(command, given) {
      const sent = NAMES.flatMap((name) => given[name] ?? []);
      // A form may send its empty fields too.
      const words = mayBeForm ? sent.filter(Boolean) : sent;
      if (words.length > MAX_WORDS)
        throw refusal(command, `it has more than ${MAX_WORDS} words`, 'Put long text in quotes.');
      if (mayBeForm && words.length === 1) return words.join('');
      return words.map((word) => (/^\S+$/.test(word) ? word : quote(word))).join(' ');
    },
  };
}

/**
 * Gemini CLI deletes everything from a `--` to the next `=value`, and leaves no sign of it. Only the
 * quoted value of a declared argument arrives whole. A required argument catches all other words.
 */
const QUOTED: WordFormat = {
  declare: (hint) => [
    { name: 'arguments', description: hint },
    { name: 'unquoted', description: 'Leave this empty.', required: true },
  ],
  read(command, { arguments: quoted, unquoted = '' }) {
    if (quoted !== undefined && !unquoted) return quoted.trim();
    // It also drops an empty value, so a command with no words takes a space.
    const words = [quoted, unquoted].filter(Boolean).join(' ') || ' ';
    const line = `/${command} --arguments=${quote(words)}`;
    const nextStep = `Put all its words in quotes: ${line}`;
    throw refusal(command, 'Gemini CLI can drop words that are not in quotes', nextStep);
  },
};

/** The format for the client that gave this name when it connected. */
export function wordFormatOf(client = ''): WordFormat {
  return client.startsWith('gemini-cli')
    ? QUOTED
    : wordByWord({ mayBeForm: client !== 'claude-code' });
}

function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

function refusal(command: string, cause: string, nextStep: string): McpError {
  const message = `/${command} did not run, because ${cause}. ${nextStep}`;
  return new McpError(ErrorCode.InvalidParams, message);
}
