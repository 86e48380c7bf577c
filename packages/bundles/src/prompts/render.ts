import path from 'node:path';
import type { CommandInvocation } from '@hermes/plugin-api';
import { visiblePaths } from '../folder/files';
import type { Placeholders } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import { runScript, splitPrompt, type ScriptContext } from './inline-shell';
import type { Prompt } from './read-prompts';

type TypedArguments = Pick<CommandInvocation, 'raw' | 'argv'>;

/** The prompt that a user's command expands to, with the output of the shell commands in it. */
export async function renderForUser(
  prompt: Prompt,
  typedArguments: TypedArguments,
  context: Omit<ScriptContext, 'typed'>,
): Promise<string> {
  const typed = argumentPlaceholders(prompt.argumentNames, typedArguments);
  let text = '';
  for (const segment of splitPrompt(prompt.body)) {
    text +=
      'script' in segment
        ? await runScript(segment.script, { ...context, typed })
        : fillText(segment.text, context.variables, typed);
  }
  const placeholders = prompt.body.match(new RegExp(`(?<!\\\\)${typed.pattern.source}`, 'g')) ?? [];
  const usesArguments = placeholders.some((placeholder) => typed.valueOf(placeholder));
  if (typedArguments.raw !== '' && !usesArguments) text += `\n\nARGUMENTS: ${typedArguments.raw}`;
  return text + folderNote(prompt);
}

/** The text of a skill that the model reads. It runs nothing, since no guard would see that. */
export function renderForModel(prompt: Prompt, variables: Variables): string {
  const typed = argumentPlaceholders(prompt.argumentNames, { raw: '', argv: [] });
  const pieces = splitPrompt(prompt.body).map((segment) =>
    'script' in segment ? `(Run this if you need its output: \`${segment.script}\`)` : segment.text,
  );
  return fillText(pieces.join(''), variables, typed) + folderNote(prompt);
}

/** `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, and `$name` for each name that the front matter declares. */
function argumentPlaceholders(names: string[], { raw, argv }: TypedArguments): Placeholders {
  const named = names.toSorted((a, b) => b.length - a.length).map((name) => `|${name}\\b`);
  const word = (text: string | undefined) => (text === undefined ? undefined : { text });
  return {
    pattern: new RegExp(`\\$(?:ARGUMENTS\\[\\d+\\]|ARGUMENTS|\\d+\\b${named.join('')})`),
    valueOf(placeholder) {
      const name = placeholder.slice(1);
      if (name === 'ARGUMENTS') return { text: raw, words: argv };
      const index = /^(?:ARGUMENTS\[)?(\d+)\]?$/.exec(name)?.[1];
      if (index !== undefined) return word(argv[Number(index)]);
      if (!names.includes(name)) return undefined;
      return word(argv[names.indexOf(name)]) ?? { text: '', words: [] };
    },
  };
}

/** One pass, so that a value which looks like a placeholder stays as it is. */
function fillText(text: string, variables: Variables, typed: Placeholders): string {
  const pattern = new RegExp(`(\\\\?)(${typed.pattern.source})|${VARIABLE.source}`, 'g');
  return text.replace(pattern, (whole, backslash?: string, argument?: string) => {
    if (argument === undefined) return variables.valueOf(whole, { secrets: false }) ?? whole;
    return backslash ? argument : (typed.valueOf(argument)?.text ?? argument);
  });
}

/** A skill names its other files by paths relative to its own folder. */
function folderNote({ kind, file }: Prompt): string {
  const folder = path.dirname(file);
  const hasFiles = kind === 'skill' && visiblePaths(folder).length > 1;
  return hasFiles ? `\n\nThe files of this skill are in ${folder}` : '';
}
