// Plays random histories on a real file system, beside a model that knows only the documented rules.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { OTHER_DEVICE } from '#testing/privileges';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { FullHome } from './__fixtures__/full-home';
import { DAY } from './__fixtures__/world';

/** Stands for the temp root, which is on another device. */
const TEMP = 'TEMP';
const FOLDERS = [
  'a',
  'a',
  'a/sub',
  'b',
  'b/tests',
  'workspace',
  'memories',
  TEMP,
  TEMP,
  '../../cwd',
];
const NEVER_SCRATCH = ['b/tests', 'workspace', 'memories', '../../cwd'];

/** What other agents leave, which only `free` takes. The second is in the temp folder. */
const LOGS = ['../.claude/debug/a.txt', `${TEMP}/../pi-bash-1.log`];
const CONVERSATION = '../.claude/projects/app/chat.jsonl';
const isOtherAgents = (name) => /\.claude|pi-bash/.test(name);

const file = fc
  .tuple(
    fc.constantFrom(...FOLDERS),
    fc.constantFrom('test_1', 'test_1', 'x.test.js', 'tmp_1', 'notes'),
  )
  .map((parts) => parts.join('/'));
const session = fc.constantFrom('s1', 's2');
/** Picks among the files that exist at that point. */
const existing = fc.nat();
const step = (weight, kind, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});

const history = fc.array(
  fc.oneof(
    step(13, 'agentWrite', { file, session, viaShell: fc.boolean() }),
    step(2, 'agentEdit', { existing, session, viaShell: fc.boolean() }),
    step(2, 'agentMove', { existing, file, session }),
    step(3, 'userWrite', { file }),
    step(1, 'userReplace', { existing }),
    step(2, 'userEdit', { existing }),
    step(1, 'userMove', { existing, file }),
    step(1, 'userLink', { existing, file }),
    step(1, 'gitInit', { folder: fc.constantFrom('a', 'a/sub', 'b', TEMP) }),
    step(1, 'forget', { existing }),
    step(5, 'end', { session }),
    step(1, 'start', { session }),
    step(3, 'wait', { days: fc.constantFrom(0.3, 2.3, 5.3) }),
    step(3, 'quick'),
    step(1, 'reboot'),
    step(3, 'otherAgentWrite', {
      file: fc.constantFrom(...LOGS, CONVERSATION),
      days: fc.constantFrom(1, 30, 30),
    }),
    step(2, 'free'),
    step(2, 'restoreLast'),
  ),
  { minLength: 10, maxLength: 40, size: 'max' },
);

class Model {
  world = new FullHome('', { hasTempApart: true });
  temp = path.relative(this.world.home, this.world.temp);
  /** Path to `{ content, isLink, tracked }`. `tracked` is the entry that this very file should have. */
  files = new Map();
  /** Session to `{ lastEvent, hasTests }`, for those that have not ended. */
  sessions = new Map();
  repositories = new Set<string>();
  forgotten = new Set();
  batches: Map<string, string>[] = [];
  /** Session to the files that were removed while it was over, each with its batch. */
  removedFrom = new Map();
  removals = 0;
  resumed = 0;
  freed = 0;
  #serial = 0;

  constructor() {
    this.world.cleaner = this.world.newCleaner({ trash: { days: 'never' } });
  }

  pick = (index) =>
    [...this.files.keys()]
      .filter((name) => !this.files.get(name).isLink && !isOtherAgents(name))
      .at(index % (this.files.size || 1));
  content = () => `content ${++this.#serial}`;

  isScratch(name) {
    const inRepository = [...this.repositories].some((folder) => name.startsWith(`${folder}/`));
    return (
      !inRepository && !NEVER_SCRATCH.includes(path.dirname(name)) && !this.forgotten.has(name)
    );
  }

  isDue(name) {
    const { tracked } = this.files.get(name);
    if (!tracked || !this.isScratch(name)) return false;
    if (name.includes('tmp_1')) return this.world.now() - tracked.since > 7 * DAY;
    return [...tracked.sessions].every(
      (id) => this.world.now() - (this.sessions.get(id)?.lastEvent ?? 0) > DAY,
    );
  }

  event(id) {
    const record = this.sessions.get(id) ?? {};
    for (const [name, batch] of this.removedFrom.get(id)?.reverse() ?? []) {
      if (this.files.has(name) || !batch.has(name)) continue;
      const tracked = { since: this.world.now(), sessions: new Set([id]) };
      this.files.set(name, { content: batch.get(name), tracked });
      batch.delete(name);
      record.hasTests = true;
      this.resumed++;
    }
    this.removedFrom.delete(id);
    this.batches = this.batches.filter((batch) => batch.size > 0);
    this.sessions.set(id, Object.assign(record, { lastEvent: this.world.now() }));
    return record;
  }

  /** A session that had ended gets its files back before it acts. */
  async start({ session: id }) {
    await this.world.cleaner.beforeTool({ sessionId: id });
    this.event(id);
  }

  async agentWrite({ file: name, session: id, viaShell }) {
    await this.start({ session: id });
    const old = this.files.get(name);
    if (old?.isLink || (!old && this.forgotten.has(name))) return;
    const content = this.content();
    const target = this.world.at(name);
    if (viaShell)
      await this.world.terminal(
        `mkdir -p ${path.dirname(target)} && printf '${content}' > ${target}`,
        { session: id },
      );
    else await this.world.write(name, { content, session: id });

    const record = this.event(id);
    let tracked = old ? old.tracked : undefined;
    if (this.isScratch(name) && !name.endsWith('notes') && (!old || tracked)) {
      tracked = { since: this.world.now(), sessions: new Set([...(tracked?.sessions ?? []), id]) };
      record.hasTests ||= !name.includes('tmp_1');
    }
    this.files.set(name, { content, tracked });
  }

  async agentEdit({ existing: index, ...rest }) {
    if (this.pick(index)) await this.agentWrite({ file: this.pick(index), ...rest });
  }

  async move(from, to, action) {
    // Coming back to a path that it was tracked under would revive its entry; the model leaves that out.
    if (
      !from ||
      from === to ||
      this.files.get(from).formerly?.includes(to) ||
      this.files.get(to)?.isLink
    )
      return;
    this.world.put(`${path.dirname(to)}/`);
    await action(this.world.at(from), this.world.at(to));
    const { content, formerly = [] } = this.files.get(from);
    this.files.delete(from);
    this.files.set(to, { content, formerly: [...formerly, from] });
  }

  async agentMove({ existing: index, file: to, session: id }) {
    await this.start({ session: id });
    await this.move(this.pick(index), to, (from, target) =>
      this.world.terminal(`mv ${from} ${target}`, { session: id }),
    );
  }

  userMove = ({ existing: index, file: to }) =>
    this.move(this.pick(index), to, (from, target) => this.world.sh(`mv ${from} ${target}`));

  userWrite({ file: name }) {
    const content = this.content();
    this.world.put(`${name}.saving`, content);
    fs.renameSync(this.world.at(`${name}.saving`), this.world.at(name));
    this.files.set(name, { content });
  }

  userReplace({ existing: index }) {
    if (this.pick(index)) this.userWrite({ file: this.pick(index) });
  }

  userEdit({ existing: index }) {
    const name = this.pick(index);
    if (!name) return;
    const state = this.files.get(name);
    this.world.put(name, (state.content = this.content()));
    fs.utimesSync(this.world.at(name), this.world.now() / 1000, this.world.now() / 1000);
    state.tracked = undefined;
  }

  userLink({ existing: index, file: name }) {
    const target = this.pick(index);
    if (!target || target === name) return;
    this.world.sh(`mkdir -p ${path.dirname(name)}; ln -sfn ${this.world.at(target)} ${name}`);
    this.files.set(name, { isLink: true });
  }

  gitInit({ folder }) {
    this.world.sh(`git init -q --template= ${folder}`);
    this.repositories.add(folder);
  }

  async forget({ existing: index }) {
    const name = this.pick(index);
    if (!name || name.includes('cwd')) return;
    await this.world.cleaner.forget(this.world.at(name));
    this.forgotten.add(name);
  }

  otherAgentWrite({ file: given, days }) {
    const [name, content, time] = [path.normalize(given), this.content(), Date.now() - days * DAY];
    this.world.put(name, content);
    fs.utimesSync(this.world.at(name), time / 1000, time / 1000);
    this.files.set(name, { content });
  }

  async free() {
    const isOld = (name) => Date.now() - fs.statSync(this.world.at(name)).mtimeMs > 7 * DAY;
    const due = [...this.files.keys()].filter(
      (name) => isOtherAgents(name) && name !== CONVERSATION && isOld(name),
    );
    const { removed } = await this.world.free('--yes');
    expect(this.world.relative(removed)).toEqual(due.sort());
    if (due.length > 0)
      this.batches.push(new Map(due.map((name) => [name, this.files.get(name).content])));
    for (const name of due) this.files.delete(name);
    this.freed += due.length;
  }

  /** A reboot empties the temp folder, and with it the trash of that device. */
  reboot() {
    this.world.reboot();
    this.world.put(`${this.world.temp}/`);
    this.repositories.delete(this.temp);
    for (const files of [this.files, ...(OTHER_DEVICE ? this.batches : [])])
      for (const name of files.keys())
        if (name.startsWith(path.dirname(this.temp))) files.delete(name);
    this.batches = this.batches.filter((batch) => batch.size > 0);
  }

  wait = ({ days }) => this.world.pass(days);

  async end({ session: id }) {
    const hadTests = this.sessions.get(id)?.hasTests;
    this.sessions.delete(id);
    const report = await this.world.end(id);
    if (report) this.cleaned(report);
    // A session that was over and cleaned already has nothing left to trigger a cleanup.
    else if (hadTests)
      expect(
        [...this.files.keys()].filter(
          (name) =>
            this.files.get(name).tracked?.sessions.has(id) &&
            !name.includes('tmp_1') &&
            this.isDue(name),
        ),
      ).toEqual([]);
  }

  async quick() {
    const predicted = await this.world.cleaner.dryRun();
    const report = await this.world.cleaner.quick();
    const outcome = ({ removed, emptyFolders }) => [
      this.world.relative(removed),
      this.world.relative(emptyFolders),
    ];
    expect(outcome(report)).toEqual(outcome(predicted));
    this.cleaned(report);
  }

  cleaned({ removed, errors }) {
    const due = [...this.files.keys()].filter((name) => this.isDue(name)).sort();
    expect(this.world.relative(removed)).toEqual(due);
    expect(errors).toEqual([]);
    if (due.length > 0)
      this.batches.push(new Map(due.map((name) => [name, this.files.get(name).content])));
    for (const name of due.filter((each) => !each.includes('tmp_1'))) {
      for (const id of this.files.get(name).tracked.sessions)
        this.removedFrom.set(id, [
          ...(this.removedFrom.get(id) ?? []),
          [name, this.batches.at(-1)],
        ]);
    }
    for (const name of due) this.files.delete(name);
    for (const name of this.forgotten) if (!this.files.has(name)) this.forgotten.delete(name);
    this.removals += due.length;
  }

  async restoreLast() {
    const batch = this.batches.at(-1);
    if (!batch) return;
    await this.world.cleaner.restoreLast();
    for (const [name, content] of [...batch].filter(([each]) => !this.files.has(each))) {
      this.files.set(name, { content });
      this.forgotten.add(name);
      batch.delete(name);
    }
    if (batch.size === 0) this.batches.pop();
  }

  checkDisk() {
    const onDisk = (name) =>
      fs.lstatSync(this.world.at(name)).isSymbolicLink() ? undefined : this.world.read(name);
    expect([...this.files.keys()].map((name) => [name, onDisk(name)])).toEqual(
      [...this.files].map(([name, { content }]) => [name, content]),
    );
  }
}

test(
  'only what the rules allow goes, all that is due goes, dry-run predicts it, and restore or a resume undoes it',
  async () => {
    let [removals, resumed, freed] = [0, 0, 0];
    await fc.assert(
      fc.asyncProperty(history, async (steps) => {
        const model = new Model();
        for (const each of [
          ...steps,
          { kind: 'wait', days: 8 },
          { kind: 'quick' },
          { kind: 'restoreLast' },
        ]) {
          await model[each.kind](JSON.parse(JSON.stringify(each).replace(TEMP, model.temp)));
          model.checkDisk();
        }
        removals += model.removals;
        resumed += model.resumed;
        freed += model.freed;
        model.world.dispose();
      }),
      seeded(20),
    );
    expect(removals).toBeGreaterThan(20);
    expect(freed).toBeGreaterThan(2);
    expect(resumed).toBeGreaterThan(2);
  },
  PROPERTY_TIMEOUT,
);
