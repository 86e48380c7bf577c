import path from 'node:path';
import { listFolder } from '../folder/files';
import type { Placeholders } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import { argumentPlaceholders, type TypedArguments } from './arguments';
import { runScript, splitPrompt, type ScriptContext } from './inline-shell';
import type { Prompt } from './read-prompts';

/** The prompt that a user's command gives, with the output of the shell commands in it. */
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
  const texts = splitPrompt(prompt.body).map((segment) =>
    'script' in segment ? `(Run this if you need its output: \`${segment.script}\`)` : segment.text,
  );
  return fillText(texts.join(''), variables, typed) + folderNote(prompt);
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
  const hasFiles = kind === 'skill' && listFolder(folder).length > 1;
  return hasFiles ? `\n\nThe files of this skill are in ${folder}` : '';
}
