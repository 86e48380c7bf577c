import { stripVTControlCharacters } from 'node:util';
import { quoteArgument } from '@hermes/plugin-api';
import { until, type Sandbox } from './sandbox';

export const KEYS = {
  down: '\x1b[B',
  up: '\x1b[A',
  space: ' ',
  enter: '\r',
  escape: '\x1b',
  interrupt: '\x03',
};

/** Runs a binary in a real pseudo-terminal, made by `script`, which Linux and macOS both ship. */
export function openTerminal(box: Sandbox, words: string[], env = {}) {
  const line = `stty cols 100 rows 40; exec ${[process.execPath, ...words].map(quoteArgument).join(' ')}`;
  const script =
    process.platform === 'darwin'
      ? ['script', '-q', '/dev/null', 'sh', '-c', line]
      : ['script', '-qefc', line, '/dev/null'];
  const { child, output, done } = box.start(script, {
    env: { TERM: 'xterm', SHELL: '/bin/sh', ...env },
  });
  const screen = () => stripVTControlCharacters(output.out);
  return {
    /** Waits for a text to show, then presses keys. */
    async answer(text, ...keys) {
      await until(
        () => screen().includes(text),
        () => `"${text}" in:\n${screen()}`,
      );
      for (const key of keys) {
        await new Promise((resolve) => setTimeout(resolve, 60));
        child.stdin.write(key);
      }
    },
    done: done.then(({ code, out }) => ({ code, raw: out, screen: screen() })),
  };
}
