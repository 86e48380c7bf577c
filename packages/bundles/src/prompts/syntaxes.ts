// What each agent does with the text of a skill or a command.
import type { Awaitable } from '@hermes/plugin-api';
import type { FormatName } from '../folder/formats';
import type { PromptFile } from '../manifest/prompt-files';
import { claudeArguments, geminiArguments, noArguments, piArguments } from './arguments';
import type { Arguments, TypedArguments } from './arguments';
import { assertSplittable, splitClaudePrompt, splitGeminiPrompt } from './split-prompt';
import type { PromptText, Segment } from './split-prompt';

export interface Syntax {
  split(prompt: PromptText): Awaitable<Segment[]>;
  /** Throws for a text that is too large to split. */
  assertSplittable?(body: string, file: string): void;
  readArguments(typed: TypedArguments, names: string[]): Arguments;
  /** What is added to a prompt that has no place for the arguments. */
  unusedArguments(typed: { raw: string; line: string }): string;
  /** Whether `@path` attaches the file. */
  attachesMentions?: boolean;
  /** Whether a shell command that fails leaves its output and exit code in the prompt. */
  reportsFailure?: boolean;
  /** What stands for a shell command that printed nothing. */
  noOutput?: string;
}

const PLAIN: Syntax = {
  split: ({ body }) => [{ text: body }],
  readArguments: noArguments,
  unusedArguments: ({ raw }) => raw,
};

const CLAUDE_CODE: Syntax = {
  split: splitClaudePrompt,
  assertSplittable,
  readArguments: claudeArguments,
  unusedArguments: ({ raw }) => `ARGUMENTS: ${raw}`,
  attachesMentions: true,
  noOutput: '(Bash completed with no output)',
};

const COMMANDS: Partial<Record<FormatName, Syntax>> = {
  codex: { ...PLAIN, readArguments: claudeArguments },
  cursor: { ...PLAIN, readArguments: claudeArguments },
  gemini: {
    split: splitGeminiPrompt,
    readArguments: geminiArguments,
    unusedArguments: ({ line }) => line,
    reportsFailure: true,
  },
  pi: { ...PLAIN, readArguments: piArguments },
};

/** Only in Claude Code is a skill more than plain text. */
export function syntaxOf(format: FormatName, kind: PromptFile['kind']): Syntax {
  if (format === 'claude-code' && kind !== 'subagent' && kind !== 'output style')
    return CLAUDE_CODE;
  return (kind === 'command' && COMMANDS[format]) || PLAIN;
}
