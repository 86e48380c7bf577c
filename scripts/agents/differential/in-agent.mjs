import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { startModel } from '../model.mjs';

/** Plays a turn in the real agent. Returns the requests that the model got. */
export async function playInAgent({ agent, programs, project, env: own }, { message, steps = [] }) {
  const requests = [];
  const model = await startModel(agent.stream, (body) => {
    const step = steps[requests.push(JSON.parse(body)) - 1] ?? 'Done.';
    if (typeof step === 'string') return step;
    return agent[step.tool](...(step.file ? [`${project}/${step.file}`] : []), ...step.args);
  });
  const { command, env } = agent.start({
    ...programs,
    url: model.url,
    prompt: message,
    headless: true,
  });
  const [program, ...args] = command;
  const stdio = ['ignore', 'pipe', 'pipe'];
  const child = spawn(program, args, {
    cwd: project,
    env: { ...own, ...env },
    stdio,
    timeout: 240_000,
  });
  const [, errors, [, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  model.close();
  if (signal) throw new Error(`The agent did not finish.\n${errors}`);
  return requests;
}
