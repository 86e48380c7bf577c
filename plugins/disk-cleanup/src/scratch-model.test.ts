// Plays random histories in the scratch folders of two sessions, beside a model that knows only the documented rules.
import fs from 'node:fs';
import fc from 'fast-check';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { World } from './__fixtures__/world';

const session = fc.constantFrom('s1', 's2');
const file = fc.constantFrom('a.md', 'b.md', 'd/x', 'd/sub/y', 'venv/pyvenv.cfg');
const step = (weight, kind, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), session, ...fields }),
});
const history = fc.array(
  fc.oneof(
    step(8, 'agentWrite', { file, viaShell: fc.boolean() }),
    step(1, 'agentMoveIn'),
    step(2, 'userWrite', { file }),
    step(1, 'reply', { file }),
    step(1, 'hold', { file }),
    step(1, 'letGo'),
    step(3, 'end'),
    step(1, 'endCutShort'),
    step(1, 'quick'),
    step(1, 'reboot'),
  ),
  { minLength: 8, maxLength: 20, size: 'max' },
);

const entryOf = (name) => name.split('/')[0];

class Model {
  world = new World({}, { session_scratch: true }, { hasTempApart: true });
  /** The sessions after a reboot are new ones. */
  boots = 0;
  /** For each session: its folder, its files with their contents, what its end took, and the entries that must stay. */
  sessions = new Map();
  counts = { removed: 0, kept: 0, resumed: 0, recovered: 0 };
  #serial = 0;

  /** Any act of the agent starts its session or brings it back. */
  async join(id) {
    await this.world.cleaner.startSession(id);
    const folder = await this.world.scratch(id);
    const fresh = { folder, files: new Map(), trashed: new Map(), wanted: new Set(), held: [] };
    const state = this.sessions.get(id) ?? fresh;
    expect(folder).toBe(state.folder);
    for (const [name, content] of state.trashed) state.files.set(name, content);
    this.counts.resumed += state.trashed.size;
    this.sessions.set(id, Object.assign(state, { trashed: new Map(), isOver: false }));
    return state;
  }

  async agentWrite({ session: id, file: name, viaShell }) {
    const { folder, files } = await this.join(id);
    const content = `content ${++this.#serial}`;
    const [target, command] = [
      `${folder}/${name}`,
      `mkdir -p $(dirname ${name}); printf '${content}' > ${name}`,
    ];
    const finish = await this.world.begin(
      viaShell ? { command, cwd: folder } : { writes: [target] },
      id,
    );
    this.world.put(target, content);
    await finish();
    files.set(name, content);
  }

  async agentMoveIn({ session: id }) {
    const { folder, files, wanted } = await this.join(id);
    const name = `moved${++this.#serial}`;
    this.world.put(`${this.world.cwd}/${name}`, name);
    await this.world.terminal(`mv ${this.world.cwd}/${name} .`, { cwd: folder, session: id });
    files.set(name, name);
    wanted.add(name);
  }

  async userWrite({ session: id, file: name }) {
    const { folder, files, wanted } = await this.join(id);
    const content = `mine ${++this.#serial}`;
    await this.world.meanwhile(
      `mkdir -p $(dirname ${name}); printf '${content}' > ${name}`,
      folder,
    );
    files.set(name, content);
    wanted.add(entryOf(name));
  }

  async reply({ session: id, file: name }) {
    const { folder, files, wanted } = await this.join(id);
    if (!files.has(name)) return;
    await this.world.cleaner.endTurn({ sessionId: id, reply: `It is in ${folder}/${name}.` });
    wanted.add(entryOf(name));
  }

  hold({ session: id, file: name }) {
    const state = this.sessions.get(id);
    if (state?.files.has(name))
      state.held.push({ name, descriptor: fs.openSync(`${state.folder}/${name}`, 'r') });
  }

  letGo({ session: id }) {
    for (const { descriptor } of this.sessions.get(id)?.held.splice(0) ?? [])
      fs.closeSync(descriptor);
  }

  async end({ session: id }, signal?) {
    if (this.sessions.has(id)) this.sessions.get(id).isOver = true;
    const report = await this.world.cleaner.endSession(id, { signal });
    if (report?.complete) this.cleaned();
  }

  /** The next event, here a stranger's start, finishes what ran out of time. */
  async endCutShort(each) {
    await this.end(each, AbortSignal.abort());
    const isPending =
      this.world.exists('disk-cleanup/pending') &&
      fs
        .readdirSync(this.world.at('disk-cleanup/pending'))
        .some((name) => !name.endsWith('.retry'));
    await this.world.cleaner.startSession('stranger');
    if (isPending) this.cleaned();
  }

  async quick() {
    const predicted = this.world.relative((await this.world.cleaner.dryRun()).removed);
    expect(this.world.relative((await this.world.cleaner.quick()).removed)).toEqual(predicted);
    this.cleaned();
  }

  /** All that the cleanups kept can be restored after the temp folder is emptied. */
  async reboot() {
    for (const id of this.sessions.keys()) {
      this.letGo({ session: id });
      await this.end({ session: id });
    }
    await this.quick();
    this.world.reboot();
    for (const [id, { folder, files }] of this.sessions) {
      const to = `${this.world.cwd}/${id}`;
      const entries = new Set([...files.keys()].map((name) => `${folder}/${entryOf(name)}`));
      expect((await this.world.cleaner.restore([...entries], { to })).errors).toEqual([]);
      for (const [name, content] of files) expect(this.world.read(`${to}/${name}`)).toBe(content);
      this.counts.recovered += files.size;
    }
    this.sessions.clear();
    this.boots++;
  }

  cleaned() {
    for (const { isOver, files, trashed, wanted, held } of this.sessions.values()) {
      for (const [name, content] of isOver ? files : []) {
        const stays =
          wanted.has(entryOf(name)) || held.some((each) => entryOf(each.name) === entryOf(name));
        this.counts[stays ? 'kept' : 'removed']++;
        if (stays) continue;
        trashed.set(name, content);
        files.delete(name);
      }
    }
  }

  checkDisk() {
    for (const { folder, files } of this.sessions.values()) {
      const onDisk = Object.entries(this.world.exists(folder) ? this.world.snapshot(folder) : {});
      expect(new Map(onDisk.filter(([, content]) => content !== null))).toEqual(files);
    }
  }
}

test(
  "exactly the entries that nobody wants go at a session's end, dry-run predicts it, and a resume brings them back",
  async () => {
    const totals = { removed: 0, kept: 0, resumed: 0, recovered: 0 };
    const lastSteps = ['s1', 's2'].flatMap((id) =>
      ['letGo', 'end', 'quick'].map((kind) => ({ kind, session: id })),
    );
    await fc.assert(
      fc.asyncProperty(history, async (steps) => {
        const model = new Model();
        for (const each of [...steps, ...lastSteps, { kind: 'reboot' }]) {
          await model[each.kind]({ ...each, session: `${each.session}-${model.boots}` });
          model.checkDisk();
        }
        for (const [name, count] of Object.entries(model.counts)) totals[name] += count;
        model.world.dispose();
      }),
      seeded(10),
    );
    expect(Object.keys(totals).filter((name) => totals[name] < 4)).toEqual([]);
  },
  PROPERTY_TIMEOUT,
);
