import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import { isAlive } from '#testing/is-alive';
import { until } from '#testing/sandbox';
import { askHost, installRuntime, MAX_REQUEST_BYTES, removeRuntime, runtimeState } from '.';
import { Service } from './__fixtures__/service';
import { HostFiles } from './folder/host-files';

const breakNode = (service) => service.put(`${service.folder}/run.sh`, 'exit 127');

test('hooks that start at once share one private host, which closes when its agent ends', async () => {
  const service = await Service.installed();
  service.put(`${service.folder}/run/`);
  fs.chmodSync(`${service.folder}/run`, 0o777);
  const agent = service.agent();
  const first = await Promise.all(['a', 'b', 'c'].map((input) => agent.send(['echo'], input)));
  const [pid] = service.starts;
  expect(service.starts).toEqual([pid]);
  expect(first).toMatchObject(['a', 'b', 'c'].map((input) => ({ pid, input })));

  const socket = `${service.folder}/run/${os.hostname()}-${agent.process.pid}.sock`;
  const modeOf = (file) => fs.statSync(file).mode & 0o777;
  expect([`${service.folder}/run`, socket].map(modeOf)).toEqual([0o700, 0o600]);

  // Without Node, only the Perl client can have sent this.
  breakNode(service);
  const input = 'é\n\0😀'.repeat(100_000);
  const env = { PERL_UNICODE: 'SDA', PERL5OPT: '-Mmissing' };
  expect(await agent.send(['echo', 'a b', ''], input, { env })).toEqual({
    pid,
    followsCrash: false,
    words: ['a b', ''],
    cwd: service.cwd,
    input,
  });

  await agent.kill();
  await until(() => !isAlive(pid));
  expect(service.exists(`${service.folder}/closed`)).toBe(true);
  expect(fs.readdirSync(`${service.folder}/run`)).toEqual([]);
});

test('a failure is refused only if protected, and the next call starts a host that knows of the crash', async () => {
  const service = await Service.installed();
  const agent = service.agent();
  await agent.send(['protect']);
  expect(await agent.send(['throw'])).toMatchObject({ problem: 'It broke.', refused: false });
  await agent.send(['protect', 'call']);
  expect(await agent.send(['exit'], 'abc')).toEqual({
    problem: 'The host ended before it answered.',
    length: 3,
    refused: true,
  });
  expect(await agent.send(['echo'])).toMatchObject({ pid: service.starts[1], followsCrash: true });
});

test('both clients end a hung host, and wait for one that blocks within its deadline', async () => {
  const service = await Service.installed();
  const clients = [{}, { PATH: service.pathWith('cat') }];
  const outcomes = ['hang', 'work'].flatMap((verb) =>
    clients.map(async (env) => {
      const agent = service.agent(env);
      const { pid } = await agent.send(['protect', 'call']);
      const { problem } = await agent.send([verb]);
      if (problem) await until(() => !isAlive(pid));
      return problem ?? 'answered';
    }),
  );
  const hung = 'The host did not answer in time.';
  expect(await Promise.all(outcomes)).toEqual([hung, hung, 'answered', 'answered']);
});

test('a request above the limit is refused at its header, and the host goes on', async () => {
  const service = await Service.installed();
  const agent = service.agent();
  const { pid } = await agent.send(['protect', 'call']);
  expect(await agent.send(['echo'], 'x', { repeat: MAX_REQUEST_BYTES + 1 })).toMatchObject({
    problem: 'The event is above the limit of 64 MB.',
    refused: true,
  });
  const files = new HostFiles({ folder: service.folder, agentPid: agent.process.pid });
  const socket = files.inRunFolder(() => net.connect(files.socketName), process.cwd());
  socket.write(`0 ${MAX_REQUEST_BYTES + 1}\n`);
  expect((await socket.toArray()).join('')).toBe('!The event is above the limit of 64 MB.\n');
  expect(await agent.send(['echo'])).toMatchObject({ pid });
});

test('with no host and no Node, the script refuses unless it knows that nothing is protected', async () => {
  const service = await Service.installed();
  const { folder } = service;
  const agent = service.agent();
  service.put(`${folder}/runtime/current/dist/host.cjs`, 'broken(');
  expect(await agent.send(['echo'])).toMatchObject({
    problem: expect.stringMatching(/^The host did not start: .*host\.cjs is missing or damaged/),
    refused: true,
  });

  breakNode(service);
  const refused = { problem: 'no Node' };
  expect(await agent.send(['echo'])).toEqual(refused);
  expect(await agent.send(['other'])).toBeUndefined();
  service.put(`${folder}/protects`, 'result call\n');
  expect(await agent.send(['echo'])).toEqual(refused);
  service.put(`${folder}/protects`, 'result\n');
  expect(await agent.send(['echo'])).toBeUndefined();
  service.put(`${folder}/config`);
  fs.utimesSync(`${folder}/protects`, 1, 1);
  expect(await agent.send(['echo'])).toEqual(refused);

  removeRuntime(folder);
  expect(await agent.send(['echo'], 'x', { repeat: 2 ** 20 })).toBeUndefined();
  expect(fs.readdirSync(folder)).toEqual(['config']);
});

test('a host that started without the environment gives way to one that a hook starts', async () => {
  const service = await Service.installed();
  const agent = service.agent();
  const address = { folder: service.folder, agentPid: agent.process.pid, isEarly: true };
  const request = { words: ['echo'], cwd: service.cwd, input: Buffer.from('') };
  const ask = async () => JSON.parse(await askHost(address, request)).pid;
  const early = await ask();
  const { pid } = await agent.send(['echo']);
  expect([pid, await ask()]).toEqual([service.starts[1], pid]);
  await until(() => !isAlive(early));
});

test('an upgrade is noticed, a damaged copy is repaired, and a version stays while a host runs it', async () => {
  const service = await Service.installed();
  const { folder } = service;
  service.putAll({
    'origin/package.json': '{"version":"1.1.0"}',
    'origin/dist/host.cjs': service.runtime().files['dist/host.cjs'],
  });
  await service.agent().send(['echo']);
  await until(() => service.exists(`${folder}/renewed`));

  const latest = service.runtime('1.3.0');
  expect(runtimeState(folder, latest)).toBe('out of date');
  for (const version of ['1.1.0', '1.2.0', '1.3.0'])
    await installRuntime(folder, service.runtime(version));
  expect(fs.readdirSync(`${folder}/runtime`).map((name) => name.split('-')[0])).toEqual([
    '1.0.0',
    '1.2.0',
    '1.3.0',
    'current',
  ]);

  service.put(`${folder}/runtime/current/dist/client.cjs`, 'cut sh');
  expect(runtimeState(folder, latest)).toBe('out of date');
  await installRuntime(folder, latest);
  expect(runtimeState(folder, latest)).toBe('up to date');
  removeRuntime(folder);
  expect(runtimeState(folder, latest)).toBe('missing');
  await until(() => !isAlive(service.starts[0]));
});
