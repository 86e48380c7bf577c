import path from 'node:path';
import { visiblePaths } from '../folder/files';
import { VARIABLE, type Variables } from '../shell/variables';
import type { Arguments, TypedArguments } from './arguments';
import { attachFiles, includeFile } from './attachments';
import { runScript, type ScriptContext } from './inline-shell';
import type { Prompt } from './read-prompts';

interface RenderContext extends Omit<ScriptContext, 'typed'> {
  /** Limits the output of one shell command. */
  shorten(output: string): string;
}

/** The prompt that a user's command expands to, with its commands' output and the files it names. */
export async function renderForUser(
  prompt: Prompt,
  typedArguments: TypedArguments & { line: string },
  context: RenderContext,
): Promise<string> {
  const { syntax } = prompt;
  const typed = syntax.readArguments(typedArguments, prompt.argumentNames);
  let [text, prose] = ['', ''];
  for (const segment of await syntax.split(prompt)) {
    if ('script' in segment) {
      const { reportsFailure, noOutput = '' } = syntax;
      const output = await runScript(segment.script, { ...context, typed, reportsFailure });
      text += context.shorten(output) || noOutput;
    } else if ('file' in segment) {
      text += await includeFile(segment.file, context);
    } else {
      text += fillText(segment.text, context.variables, typed);
      prose += `${segment.text}\n`;
    }
  }
  const placeholders = prompt.body.match(new RegExp(`(?<!\\\\)${typed.pattern.source}`, 'g')) ?? [];
  const usesArguments = placeholders.some((each) => typed.textOf(each) !== undefined);
  if (typedArguments.raw !== '' && !usesArguments)
    text += `\n\n${syntax.unusedArguments(typedArguments)}`;
  return (
    text + folderNote(prompt) + (syntax.attachesMentions ? await attachFiles(prose, context) : '')
  );
}

/** The text of a skill that the model reads. It runs nothing, since the host may give it no shell. */
export async function renderForModel(prompt: Prompt, variables: Variables): Promise<string> {
  const typed = prompt.syntax.readArguments({ raw: '', argv: [] }, prompt.argumentNames);
  const pieces = (await prompt.syntax.split(prompt)).map((segment) => {
    if ('script' in segment) return `(Run this if you need its output: \`${segment.script}\`)`;
    return 'file' in segment ? segment.file : segment.text;
  });
  return fillText(pieces.join(''), variables, typed) + folderNote(prompt);
}

/** One pass, so that a value which looks like a placeholder stays as it is. */
function fillText(text: string, variables: Variables, typed: Arguments): string {
  const pattern = new RegExp(`(\\\\?)(${typed.pattern.source})|${VARIABLE.source}`, 'g');
  return text.replace(pattern, (whole, backslash?: string, argument?: string) => {
    if (argument === undefined) return variables.valueOf(whole, { secrets: false }) ?? whole;
    if (backslash && argument.startsWith('$')) return argument;
    return (backslash ?? '') + (typed.textOf(argument) ?? argument);
  });
}

/** A skill names its other files by paths relative to its own folder. */
function folderNote({ file }: Prompt): string {
  const folder = path.dirname(file);
  const hasFiles = path.basename(file) === 'SKILL.md' && visiblePaths(folder).length > 1;
  return hasFiles ? `\n\nThe files of this skill are in ${folder}` : '';
}
