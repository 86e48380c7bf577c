import { fork } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { childEnvironment } from '@hermes/plugin-fetch';
import * as v from 'valibot';
import type { Examination, Findings } from './examine';

const names = v.array(v.string());
const messageSchema = v.object({
  findings: v.union([
    v.object({ problem: v.string() }),
    v.object({ hooks: names, tools: names, commands: names }),
  ]),
});

/** Like `examine`, in a process that is ended after `timeoutMs`. */
export function examineInChild(examination: Examination, timeoutMs: number): Promise<Findings> {
  // Functions cannot be sent, so the child gets only the options that are data.
  const { home, cwd, bundled, hostDir, projectFolder, projectSwitch } = examination.options;
  const { entryPointKey, commandName, config, hooks } = examination.options;
  const env = childEnvironment(examination.options.env);
  const places = { home, cwd, bundled, hostDir, projectFolder, projectSwitch, entryPointKey };
  const options = { ...places, env, commandName, config, hooks };

  const child = fork(fileURLToPath(new URL('doctor-child.cjs', import.meta.url)), {
    cwd: fs.existsSync(cwd) ? cwd : '/',
    env,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (stderr = (stderr + text).slice(-4000)));

  return new Promise((resolve, reject) => {
    const finish = (findings: Findings) => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      child.stderr?.destroy();
      resolve(findings);
    };
    const timer = setTimeout(() => {
      finish({
        problem: `It timed out: loading did not finish within ${timeoutMs} ms. Look for an endless loop or wait.`,
      });
    }, timeoutMs);
    child.on('error', reject);
    child.on('message', (message) => {
      if (v.is(messageSchema, message)) finish(message.findings);
    });
    child.on('close', (code, signal) => {
      const [, error, frame = ''] = /^(\w*Error\b.*)(?:\n\s+(at .*))?/m.exec(stderr) ?? [];
      const cause = error ? `${error} ${frame}`.trim() : 'a call of process.exit';
      finish({
        problem: `It made the process exit (${signal ?? `code ${code ?? 0}`}) while loading. Look for ${cause}.`,
      });
    });
    child.send({ ...examination, options });
  });
}
