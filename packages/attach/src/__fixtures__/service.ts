import fs from 'node:fs';
import { HookRunner } from '#testing/hook-runner';
import { REPO, Sandbox } from '#testing/sandbox';
import { hookCommand, installRuntime } from '..';

const LIBRARY = `require(${JSON.stringify(`${REPO}packages/attach/dist/index.cjs`)})`;

// The first word of a request says what the handler does.
const HOST = `
const fs = require('node:fs');
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
${LIBRARY}.serve({
  renew: async (folder) => fs.writeFileSync(folder + '/renewed', ''),
  createHandler(host) {
    fs.appendFileSync(host.folder + '/starts', process.pid + '\\n');
    return {
      onError() {},
      close: () => fs.writeFileSync(host.folder + '/closed', ''),
      handle({ words: [verb, ...words], cwd, input }) {
        if (verb === 'protect') host.protect(words, host.folder + '/config');
        if (verb === 'exit') process.exit(1);
        if (verb === 'throw') throw new Error('It broke.');
        if (verb === 'work') host.allowBlocking(60_000);
        if (verb === 'work' || verb === 'hang') block(verb === 'work' ? 6500 : 100_000);
        const { followsCrash } = host;
        return JSON.stringify({ pid: process.pid, followsCrash, words, cwd, input: String(input) });
      },
    };
  },
});`;

const CLIENT = `${LIBRARY}.runClient(({ folder, problem, input, isProtected }) =>
  JSON.stringify({ problem, length: input.length, refused: isProtected('call', folder + '/config') }));`;

/** A small service, installed in a folder whose path has a space and is too long for a socket. */
export class Service extends Sandbox {
  folder = this.at(`it's a ${'long-'.repeat(25)}path`);

  runtime(version = '1.0.0') {
    return {
      version,
      origin: this.at('origin'),
      files: { 'dist/host.cjs': Buffer.from(HOST), 'dist/client.cjs': Buffer.from(CLIENT) },
      configFile: `${this.folder}/config`,
      refusals: [{ words: ['echo'], protections: ['call'], answer: '{"problem":"no Node"}' }],
    };
  }

  static async installed() {
    const service = new Service();
    await installRuntime(service.folder, service.runtime());
    return service;
  }

  get starts() {
    return this.read(`${this.folder}/starts`).trim().split('\n').map(Number);
  }

  /** A PATH that has only these programs. */
  pathWith(...programs) {
    const folder = fs.mkdtempSync(`${this.base}/bin-`);
    for (const name of programs)
      fs.symlinkSync(this.sh(`command -v ${name}`).trim(), `${folder}/${name}`);
    return folder;
  }

  agent(env = {}) {
    const runner = new HookRunner(this, { env });
    const send = async (words, input = '', options = {}) => {
      const { out, code } = await runner.run(hookCommand(this.folder, words), input, options);
      expect(code).toBe(0);
      return out ? JSON.parse(out) : undefined;
    };
    return Object.assign(runner, { send });
  }
}
