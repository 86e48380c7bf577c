import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { Sandbox } from '#testing/sandbox';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { fillScript } from './script';

/** Scripts that print the placeholder between `<` and `>`. */
const SCRIPTS = [
  `printf %s \\<$X\\>`,
  `printf %s "<$X>"`,
  `printf %s '<$X>'`,
  `printf %s "$(printf %s '<'$X'>')"`,
  'printf %s "`printf %s \\<$X\\>`"',
  `: "it's (#1"; printf %s \\<$X\\>`,
  `: '\\'; : \\"; printf %s "<$X>"`,
  `# it's\nprintf %s "<$X>"`,
  `printf %s "$(cat <<END\n<$X>\nEND\n)"`,
  `cat <<'END' | tail -n +2\n$(touch ran) it's \\\n<$X>\nEND`,
];
const PIECES = [
  '$(touch ran)',
  '`touch ran`',
  ';',
  '"',
  "'",
  '\\',
  '\n',
  ' ',
  '*',
  '$X',
  'END',
  'é',
];

test.each(['sh', 'bash'])(
  'in %s, a value arrives unchanged and is never run',
  (shell) => {
    const box = new Sandbox();
    const texts = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(''));
    const property = fc.property(texts, (text) => {
      const source = SCRIPTS.join('\necho\n');
      const { script, env } = fillScript(source, { pattern: /\$X/, valueOf: () => ({ text }) });
      const options = { cwd: box.cwd, env: { ...box.env, ...env }, encoding: 'utf8' } as const;
      expect(execFileSync(shell, ['-c', script], options)).toBe(
        `<${text}>\n`.repeat(SCRIPTS.length),
      );
      expect(box.snapshot(box.cwd)).toEqual({});
    });
    fc.assert(property, seeded(25));
  },
  PROPERTY_TIMEOUT,
);
