// Each guard of disk-cleanup, by its file below src/: the guard's name, the text that makes it work,
// what switches it off, and a part of the name of a test that must then fail.
// prettier-ignore
const BY_FILE = {
  'disk/paths.ts': [
    ['roots by component', ' && file[folder.length] === path.sep', '', 'and nothing beside them'],
  ],
  'disk/identity.ts': [
    ['born during the call', 'isDuring(interval, bornAt(stats)) && ', '', 'created by: bash rename.sh'],
    ['modified during the call', ' && isDuring(interval, stats.mtimeMs)', '', 'created by: cp -p'],
  ],
  'state/settings.ts': [
    ['invalid settings', 'if (result.success) return result.output;', 'return result.output;', 'temp: 0'],
  ],
  'guard/roots.ts': [
    ['unsafe homes', 'if (!fault) return;', 'return;', 'a home is refused: Cargo.toml'],
  ],
  'guard/zones.ts': [
    ['state names', 'STATE.has(top)', 'false', 'even by hand: logs'],
    ['state patterns', 'STATE_PATTERN.test(top)', 'false', 'even by hand: a.test.db'],
    ['folders that must stay', 'parts.length > keptDepth', 'true', 'empty folders safe'],
    ['work folders', 'WORK.has(top)', 'false', 'tracked by hand: workspace'],
  ],
  'guard/guard.ts': [
    ['roots', "if (!root) return { zone: 'outside',", "if (!root) return { zone: 'scratch',", 'and nothing beside them'],
    ['Windows mounts', 'if (isWindowsMount(file))', 'if (false)', 'explain /mnt/c'],
    ['links above a file', 'stats?.isSymbolicLink()', 'false', 'a link is not followed'],
    ['other devices', 'stats.dev !== above.device', 'false', 'another device is not entered'],
    ["other users' temp roots", 'stats && folder === root &&', 'false &&', 'is no root'],
    ['suite folders', 'isSuiteFolder(path.basename(folder))', 'false', 'tracked by hand: a/tests'],
    ['project markers', 'markersIn(folder, stats)', '[]', 'go.mod marks all'],
    ['protect', 'if (pattern)', 'if (false)', 'protect "**/*.csv" covers'],
    ['files that git tracks', 'this.#git.tracks(file)', 'false', 'what git tracks is kept'],
    ['forgotten paths', 'this.user.forgotten?.covers(file)', 'false', 'the file then stays'],
    ['a fresh look before a removal', 'if (isStale) this.expire();', '', 'a repository made in mid-run'],
  ],
  'guard/measure.ts': [
    ['obstacles in a folder', 'if (guard) result', 'if (false) result', 'unless it holds a repository'],
  ],
  'observe/snapshot.ts': [
    ['moves', 'destinationsOf(hints)', '[]', 'notes && mv notes test_new'],
    ['unpacking', 'unpacks: hints.unpacks', 'unpacks: false', 'created by: tar -m'],
  ],
  'observe/findings.ts': [
    ['hard links', 'stats.nlink > 1', 'false', 'created by: bash link.sh'],
  ],
  'observe/observer.ts': [
    ['a lost snapshot', '!sendsBefore &&', '', 'no benefit of the doubt'],
  ],
  'observe/record-findings.ts': [
    ['absent before the call', 'finding.previous !== undefined', 'false', 'an overwritten file is not created'],
    ['overlapping calls', 'return isOthers', 'return false', 'a call that overlaps it'],
    ['shared claims', 'othersFor(finding)', '[]', 'in a folder that both watch'],
  ],
  'plan/planner.ts': [
    ['identity', 'entry.identity !== identityOf(stats)', 'false', 'unless someone replaced it first'],
    ['a change restarts retention', 'isChanged ?', 'false ?', 'a change restarts'],
    ["the original's doubtful entries", 'this.#doubtOfOriginal(file, stats, trackedAt)', 'undefined', 'doubtful entries'],
  ],
  'plan/rules.ts': [
    ['running sessions', 'heldBy !== undefined', 'false', 'files are left to it'],
    ['the size rule', 'if (isLarge(size, settings))', 'if (false)', 'a large file never goes unasked'],
    ['retention', 'now > dueAt', 'true', 'lasts 7 days'],
    ['the newest research', 'if (facts.isAmongNewest)', 'if (false)', 'research is offered'],
    ['profiles in use', 'if (facts.isInUse)', 'if (false)', 'stale profiles'],
  ],
  'plan/empty-folders.ts': [
    ['empty folders beside files', 'holdsNoFile(file, isScratch)', 'true', 'empty folders safe'],
    ['young empty folders', '!isTooYoung(folder)', 'true', 'young ones are left'],
  ],
  'trash/trash.ts': [
    ['a fresh trash item stays', 'batch !== this.#batch', 'true', 'over its size'],
  ],
  'trash/move.ts': [
    ['restore never overwrites', 'fs.linkSync(from, to);', 'fs.copyFileSync(from, to);', 'the last moment of a restore'],
  ],
  'apply/remover.ts': [
    ['the check before removal', 'if (objection) return objection;', '', 'what changes in mid-run'],
    ['the last look for a link', 'fs.realpathSync.native(folder) === folder', 'true', 'a folder swapped for a link'],
  ],
  'operations/confirm.ts': [
    ['confirming what was shown', 'version !== item.version', 'false', 'only what still qualifies'],
  ],
  'operations/restore.ts': [
    ['restore through a link', "zone === 'outside'", 'false', 'never writes through a link'],
  ],
};

export const escapeRegExp = (text) => text.replace(/[^\w ]/g, '\\$&');

export const GUARDS = Object.entries(BY_FILE).flatMap(([file, guards]) =>
  guards.map(([name, on, off, test]) => ({
    name,
    file: `plugins/disk-cleanup/src/${file}`,
    // Any white space matches, so that reformatting does not break a guard.
    on: new RegExp(escapeRegExp(on).replaceAll(' ', '\\s+')),
    off,
    test,
  })),
);
