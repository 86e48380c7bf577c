import { definePlugin, type CoreHooks } from '@hermes/plugin-api';
import { findSecretsFile, isSecretsFile } from './secrets-files';

const wordsOf = (command: string) => command.replace(/['"\\]/g, '').split(/[\s;&|()<>`=,{}]+/);

/** `rm` is also `/bin/rm`, and `-r` is also in `-Rf` and `--recursive`. */
function isSameWord(wanted: string, word: string): boolean {
  if (!/^-\w$/.test(wanted)) return word === wanted || word.endsWith(`/${wanted}`);
  return new RegExp(`^-(-|\\w*)${wanted.slice(1)}`, 'i').test(word);
}

/** Whether a rule's words come in their order, so that `git push` matches `git -C app push`. */
function matches(rule: string, words: string[]): boolean {
  const wanted = wordsOf(rule);
  for (const word of words) if (wanted[0] && isSameWord(wanted[0], word)) wanted.shift();
  return wanted.length === 0;
}

export default definePlugin<CoreHooks, { commands: string[] }>((ctx) => {
  // It reads the effect, so it works whatever a host calls its tools.
  ctx.registerHook('pre_tool_call', async ({ effect = {}, cwd = '.' }) => {
    const words = wordsOf(effect.command ?? '');
    if (words.some(isSecretsFile) || ctx.settings.commands.some((rule) => matches(rule, words)))
      return { ask: `Run ${effect.command ?? ''}?` };
    const file = await findSecretsFile(effect, cwd);
    return file ? { ask: `${file} may hold secrets. Allow access?` } : undefined;
  });
});
