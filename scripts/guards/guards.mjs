// Each safety check, by its file from disk-cleanup's src/: the guard's name, the text that makes it work,
// what switches it off, and a part of the name of a test that must then fail.
import path from 'node:path';

// prettier-ignore
const BY_FILE = {
  '../../../packages/agents/src/plugin/register/installation.ts': [
    ["attach replaces nothing of the user's", 'if (taken.length > 0)', 'if (false)', "refuses to touch the user's"],
    ["detach leaves the user's plugin of our name", 'this.#taken().length > 0', 'false', "refuses to touch the user's"],
    ["detach leaves another home's entries", 'if (this.servesOtherHome()) return [];', '', 'serves the home that attached it last'],
  ],
  '../../../packages/agents/src/plugin/register/setting-edits.ts': [
    ['attach changes no other setting', 'if (!isSafe(file, before, text, wanted))', 'if (false)', "refuses to touch the user's"],
  ],
  '../../../packages/agents/src/table/enabled-plugins.ts': [
    ['only an installed plugin is left out', '.filter(([id]) => isInstalled(id))', '', 'both installed and enabled'],
  ],
  '../../../packages/plugin-fetch/src/marketplace/archive.ts': [
    ["an archive's digest", 'if (sha256 &&', 'if (false &&', 'is refused with /SHA-256/'],
    ['an archive comes over HTTPS', "!url.startsWith('https://')", 'false', 'is refused with /only HTTPS/'],
  ],
  '../../../packages/adapters/src/shared/turns.ts': [
    ['a history is guarded', 'checkUnseen(messages.slice(0, -1))', 'checkUnseen([])', 'each message of a history is guarded once'],
    ['only a paused turn skips the guards', 'if (input.isResumed && own)', 'if (input.isResumed && !own) return; if (own)', 'goes on without its hooks, once'],
  ],
  '../../../packages/adapters/src/shared/subagent.ts': [
    ["a subagent's subagent has no more tools", '(this.parent?.mayUse(toolName) ?? true)', 'true', 'has no tool that its parent lacks'],
  ],
  '../../../packages/adapters/src/langchain/subagents.ts': [
    ["a subagent has the host's middleware", '...agent.options, ...own', '...agent.options, ...own, middleware: [middleware]', "a subagent passes the host's middleware"],
  ],
  '../../../packages/system/src/files/expiring-folder.ts': [
    ['only its own entries expire', 'ENTRY.test(each)', 'true', "only a visitor's notes expire"],
    ['an entry in use does not expire', 'if (idleMs(entry) > MAX_IDLE_MS)', 'if (true)', "only a visitor's notes expire"],
  ],
  '../../../packages/plugin-discovery/src/catalog/project-state.ts': [
    ["a project's links stay inside it", '  assertInProject(project);', '', 'neither read nor written'],
  ],
  '../../../packages/system/src/files/paths.ts': [
    ['roots by component', 'return file[folder.length] === path.sep', 'return true', 'and nothing beside them'],
  ],
  '../../../packages/plugin-runtime/src/dispatch.ts': [
    ['a handler fails closed', 'return !observer && !failOpen', 'return false', 'in every format, no failure'],
  ],
  '../../../packages/plugin-runtime/src/hooks/rewrites.ts': [
    ['only added lines skip the guards', ' && onlyAddsLines(round.payload, next.payload)', '', 'lines that set up the shell'],
  ],
  '../../../packages/plugin-runtime/src/failure.ts': [
    ['an error quotes no result', "isQuoted(word) ?", 'false ?', 'in every format, no failure'],
  ],
  '../../../packages/plugin-runtime/src/hooks/transform.ts': [
    ['a reload skips no redactor', 'if (missed.length > 0)', 'if (false)', 'if a transform outlasts the wait'],
  ],
  '../../../packages/plugin-runtime/src/session/run-command.ts': [
    ["a command is the owner's", 'if (!mayRun(command))', 'if (false)', "a command is the owner's unless"],
  ],
  '../../../packages/plugin-runtime/src/session/identity.ts': [
    ["a conversation is one user's", 'if (claim === undefined || claim', 'if (true || claim', 'refused to anyone else'],
    ["a visitor gets none of the owner's data", 'each.#isOwnerOnly', 'false', "has had the owner's store is refused"],
    ["an undecided session is not taken for the owner's", '!this.#isOwnerOnly && {', 'false && {', "counts as a visitor's until"],
    ["a visitor's other request is a visitor's too", 'peer.#follow(this.party)', 'continue', 'every request that holds'],
    ["the id of the owner's conversation proves nothing", "if (stored === 'owner') this.reserveForOwner();", '', 'gets nothing of it'],
    ['a declared owner is resumed only as such', 'each === DECLARED_OWNER ||', '', 'only with that option'],
    ["a refused session has no store or memory", 'if (this.#isRefused) throw this.#refusal();\n    this.reserveForOwner', 'this.reserveForOwner', 'gets nothing of it'],
  ],
  '../../../packages/plugin-runtime/src/store/stores.ts': [
    ["a visitor does not get the owner's store", 'this.holders.isKeptForOwner(sessionId)', 'true', 'a visitor without a user gets neither'],
    ["a visitor's late work gets no owner's store", 'if (this.holders.hadVisitor)', 'if (false)', 'is refused from the first visitor on'],
    ["the first visitor's start gets no owner's store", 'if (handled.length > 0)', 'if (false)', 'only for the owner, and with no fault'],
    ["background work for the first visitor shows them nothing", 'of undecided) holder', 'of []) holder', 'then serves no visitor'],
  ],
  '../../../packages/plugin-runtime/src/holders.ts': [
    ["a command's guards get the owner's store", 'sessionId === NO_SESSION ||', '', 'the guards of its tools'],
  ],
  '../../../packages/plugin-runtime/src/notices.ts': [
    ["a notice about the owner's conversation waits", 'this.holders.awaitsOwner(sessionId)', 'false', 'gets nothing of it'],
  ],
  '../../../packages/python/src/memory/early-start.ts': [
    ["the owner's turns are not filed under a visitor's id", 'where.sessionId !== borrowed.sessionId', 'false', "does not stay in the owner's process"],
  ],
  '../../../packages/python/src/memory/peer-events.ts': [
    ['a late event does not bring back an erased home', 'if (this.#erased.has(scope)) return;', '', 'does not bring their home back'],
  ],
  '../../../packages/python/src/plugin/peers.ts': [
    ["a provider hears an event in its user's home", 'peer.processOf(origin ?? {})', 'peer.process', 'in the process of the user'],
    ["an event of unknown origin is not the owner's", 'self.servesOthers &&', 'false &&', 'from the background'],
  ],
  '../../../packages/python/src/memory/memory-provider.ts': [
    ["a provider's hooks run in the user's home", 'processes.callerFor(memoryScopeOf(session))', 'running.process', 'own hooks, middleware and tools'],
  ],
  '../../../packages/plugin-runtime/src/session/turns.ts': [
    ['only a checked message skips the guards', 'checked?.message === given.message', 'checked', 'a checked message skips them once'],
  ],
  '../../../packages/plugin-runtime/src/session/pending-approvals.ts': [
    ['a stored yes is for one call', 'stored === digest', 'stored !== undefined', 'a yes to a rewrite that differs'],
  ],
  '../../../packages/plugin-runtime/src/session/tool-calls.ts': [
    ['a result is shortened after the redactors', 'this.#shorten(allowed?.tool, whole)', 'this.#shorten(allowed?.tool, result)', 'goes to a file after the redactors'],
    ['a thrown value is not printed', 'value: thrown.error, enumerable', 'value: thrown.error, enumerable: true', 'is not printed with its outcome'],
  ],
  '../../../packages/bundles/src/hooks/read-hooks.ts': [
    ['a guard that cannot run blocks', 'return hook.action ? [{ ...hook, program: error }] : [];', 'return [];', "extension is named, and blocks calls"],
  ],
  '../../../packages/bundles/src/manifest/identify.ts': [
    ['the manifest with hooks decides', '(isOnly || hasOwnHooks(bundle))', 'true', "hooks that only Codex's manifest names"],
  ],
  '../../../packages/bundles/src/hooks/shell-setup.ts': [
    ['guards see a command before its added lines', '{ setsUpShell: true }', '{}', 'sees the command as the model wrote it'],
  ],
  '../../../packages/bundles/src/prompts/context-files.ts': [
    ['imports stay inside the plugin', 'assertInside(root, file);', '', 'imports nothing from outside'],
  ],
  '../../../packages/bundles/src/prompts/register-prompts.ts': [
    ["a prompt that runs code is the owner's", "? 'anyone' : 'owner'", "? 'anyone' : 'anyone'", 'a visitor may use a prompt only if'],
  ],
  '../../../packages/bundles/src/servers/connection.ts': [
    ['a busy server is not taken for stuck', 'this.#calls.values().next().value === call', 'true', 'busy with an earlier call is not'],
  ],
  '../../../packages/plugin-discovery/src/loader/loader.ts': [
    ['a plugin that did not load blocks', '?? standIn ??', '??', 'in every format, no failure'],
  ],
  '../../../packages/attach/src/install/scripts.ts': [
    ['a refusal with no Node', "configFile === undefined ? '' : refuse(configFile, refusals)", "''", 'with no host and no Node'],
  ],
  '../../../packages/cli/src/host/model-gate.ts': [
    ['a gate with no event of its own', "!codec.has('before-model')", 'false', 'gets each message and result in Codex'],
    ['results that a request leaves out', 'this.#results.push(message)', '0', 'that Gemini CLI leaves out'],
    ['a stopped turn stays stopped', 'this.stopped = reason', '0', 'its block holds for the turn'],
  ],
  '../../../packages/cli/src/host/project.ts': [
    ['what a failed host refuses', '!this.#result || this.plugins.enforces(hook)', 'false', 'clients are told what to refuse'],
    ['a reload at a change', 'this.#watchedState() === this.#loadedFrom', 'true', 'take effect at the next call'],
  ],
  'disk/identity.ts': [
    ['born during the call', 'isDuring(interval, bornAt(stats)) && ', '', 'created by: bash rename.sh'],
    ['modified during the call', ' && isDuring(interval, stats.mtimeMs)', '', 'created by: cp -p'],
  ],
  'free/plan.ts': [
    ['free takes only what is safe or named', 'return isPicked && (', 'return (', 'a wider name only what is safe'],
  ],
  'scan/offer.ts': [
    ['free looks again for changes', 'current.modified !== modified', 'false', 'goes on while the checklist is open'],
    ['free judges again', "verdict === 'safe' || verdict === judgement.verdict", 'true', 'each check is made again'],
    ['free keeps what is in use', 'paths.some((file) => openFiles.has(file))', 'false', 'an open log stays'],
    ["free asks the user's rules", 'if (obstacle)', 'if (false)', 'what protect covers stays'],
  ],
  'scan/rules/rule.ts': [
    ['only old logs are safe', '(context.isOld(contents) ? safe : choice)', 'safe', '--yes takes only what is safe'],
    ['worktrees with unsaved work', 'if (work)', 'if (false)', 'only if nothing exists in it alone'],
  ],
  'scan/rules/index.ts': [
    ["a running agent's database", 'openFiles.mayBeRunning(agent.program)', 'false', 'an open log stays'],
  ],
  'scan/rules/version.ts': [
    ['the version in use', 'order < 0', 'order <= 0', 'only versions older'],
  ],
  'scan/rules/snapshot.ts': [
    ['the last snapshot of a database', 'return missing ?', 'return false ?', 'the newest snapshot stays'],
  ],
  'guard/rebuildable.ts': [
    ["a project's files in a venv", 'VENV_ENTRY.test(entry)', 'true', 'only looks as if it can be rebuilt'],
  ],
  'scan/rules/worktree.ts': [
    ['a target that is not ignored', '!mayBeSource(folder)', 'true', 'only looks as if it can be rebuilt'],
    ['folders that git now tracks', '!rebuildableIn(workTree, context).includes(folder)', 'false', 'each check is made again'],
    ['the dependencies of a worktree in use', 'context.openFiles.has(workTree)', 'false', 'only if nothing exists in it alone'],
  ],
  'scan/rules/codex-thread.ts': [
    ["a fork's history", 'family.includes(fork)', 'true', 'stays while a fork needs it'],
    ["Codex's own deletion", 'return mayDeleteMore ||', 'return', 'stays while a fork needs it'],
  ],
  'guard/worktree-record.ts': [
    ['a copy of a worktree', 'realFolder(path.dirname(marker)) === workTree', 'true', 'only if nothing exists in it alone'],
  ],
  'state/settings.ts': [
    ['no size limit by default', 'days: 7 }', 'days: 7, max_mb: 1024 }', 'keeps everything for its days'],
    ['unset variables', 'if (!missing) return value;', 'return value;', 'with no value is named'],
    ['invalid settings', 'if (result.success) return result.output;', 'return result.output;', 'temp: 0'],
  ],
  'guard/roots.ts': [
    ['unsafe homes', 'if (!fault) return;', 'return;', 'a home is refused: Cargo.toml'],
  ],
  'guard/zones.ts': [
    ['dot files and JSON files', 'WORK_PATTERN.test(top)', 'false', 'a JSON file at the top'],
    ['state names', 'STATE.has(top)', 'false', 'even by hand: logs'],
    ['state patterns', 'STATE_PATTERN.test(top)', 'false', 'even by hand: a.test.db'],
    ['folders that must stay', 'parts.length > keptDepth', 'true', 'empty folders safe'],
    ['work folders', 'WORK.has(top)', 'false', 'tracked by hand: workspace'],
  ],
  'guard/guard.ts': [
    ['roots', "if (!root) return verdict('outside',", "if (!root) return verdict('scratch',", 'and nothing beside them'],
    ['Windows mounts', 'if (isWindowsMount(file))', 'if (false)', 'explain /mnt/c'],
    ['links above a file', 'stats?.isSymbolicLink()', 'false', 'even to the very file that was tracked'],
    ['other devices', 'stats.dev !== above.device', 'false', 'another device is not entered'],
    ["other users' temp roots", 'stats && folder === root &&', 'false &&', 'is no root'],
    ['suite folders', 'isSuiteFolder(path.basename(folder))', 'false', 'tracked by hand: a/tests'],
    ['project markers', 'markersIn(folder, stats)', '[]', 'go.mod marks all'],
    ['protect', 'if (pattern)', 'if (false)', 'protect "**/*.csv" covers'],
    ['files that git tracks', 'this.#git.tracks(file)', 'false', 'what git tracks is kept'],
    ['forgotten paths', 'this.user.forgotten?.covers(file)', 'false', 'forget holds through edits'],
    ['a fresh look before a removal', 'if (isStale) this.expire();', '', 'a repository made in mid-run'],
  ],
  'guard/measure.ts': [
    ['obstacles in a folder', 'if (guard) result', 'if (false) result', 'unless it holds a repository'],
  ],
  'observe/snapshot.ts': [
    ['no word in a snapshot', 'paths.filter((each) => !isWord(each))', 'paths', 'no word of a command'],
    ['moves', 'destinationsOf(hints)', '[]', 'notes && mv notes test_new'],
    ['unpacking', 'unpacks: hints.unpacks', 'unpacks: false', 'created by: tar -m'],
  ],
  'observe/findings.ts': [
    ['hard links', 'stats.nlink > 1', 'false', 'created by: bash link.sh'],
  ],
  'observe/observer.ts': [
    ['the wait for approval', 'if (!durationMs || durationMs < 0)', 'if (true)', 'the wait for approval is no part'],
    ['a lost snapshot', 'isProvable = !sendsBefore &&', 'isProvable =', 'nothing tracked without it'],
  ],
  'observe/record-findings.ts': [
    ["an edit before the agent's own", 'isEdited(known, previousModified)', 'false', 'even if the agent then edits'],
    ['finished moves', '...finished,', '', 'a call that overlaps it'],
    ['a call that ends between two reads', 'const open = calls.open(session).filter(isSnapshot); const finished = movesSince(session, since);', 'const finished = movesSince(session, since); const open = calls.open(session).filter(isSnapshot);', 'ends while another reads'],
    ['absent before the call', 'finding.previous !== undefined', 'false', 'an overwritten file is not created'],
    ['overlapping calls', 'return isOthers', 'return false', 'a call that overlaps it'],
    ['shared owners', 'othersFor(finding)', '[]', 'in a folder that both watch'],
  ],
  'plan/entry-judge.ts': [
    ['edited files', 'isEdited(entry, stats.mtimeMs)', 'false', 'even if the agent then edits'],
    ['a reply that the ledger missed', 'this.#handedOverBy(id).has(file)', 'false', 'though the ledger was not written'],
    ['a tracked copy', 'if (onlyCopy)', 'if (false)', 'once its original has gone'],
    ['cron files that earlier releases adopted', 'isAdopted &&', 'false &&', "only the scheduler's unedited files"],
    ['files that version 0.1 tracks in scratch', 'if (scratch &&', 'if (false &&', 'a hook of version 0.1 has tracked it'],
    ['open files', 'this.context.openFiles.has(item.path)', 'false', 'a test file that is open'],
    ['identity', 'entry.identity !== identityOf(stats)', 'false', 'unless someone replaced it first'],
    ['a change restarts retention', 'isChanged ?', 'false ?', 'a change restarts'],
    ["the original's unproven entries", 'this.#reasonToConfirmPythonEntry(entry, file, stats)', 'undefined', 'unproven entries'],
  ],
  'plan/rules.ts': [
    ["a cron job's input", 'if (facts.isCronInput)', 'if (false)', 'next run reads'],
    ['running sessions', 'heldBy !== undefined', 'false', 'files are left to it'],
    ['the size rule', 'if (isLarge(size, settings))', 'if (false)', 'a large file is never removed unasked'],
    ['retention', 'now > dueAt', 'true', 'lasts 7 days'],
    ['the newest research', 'if (facts.isAmongNewest)', 'if (false)', 'research is offered'],
    ['profiles in use', 'if (facts.isInUse)', 'if (false)', 'stale profiles'],
  ],
  'plan/empty-folders.ts': [
    ['empty folders beside files', 'holdsNoFile(file, isScratch)', 'true', 'empty folders safe'],
    ['young empty folders', '!isTooYoung(folder)', 'true', 'young ones are left'],
  ],
  'trash/move.ts': [
    ['restore never overwrites', 'fs.linkSync(from, to)', 'fs.copyFileSync(from, to)', 'the last moment of a restore'],
  ],
  'apply/remover.ts': [
    ['the check before removal', 'if (objection) return objection;', '', 'what changes in mid-run'],
    ['no pause after the last check', 'objectionTo(item, lastCheck())', 'await objectionTo(item, lastCheck())', 'between the last check and the removal'],
    ['the last look for a link', 'fs.realpathSync.native(folder) === folder', 'true', 'a folder swapped for a link'],
  ],
  'operations/clean.ts': [
    ['confirming what was shown', 'version !== found.item.version', 'false', 'only what still qualifies'],
  ],
  'trash/put-back.ts': [
    ['a link inside a trashed folder', 'realFolder(path.dirname(storedAt)) === path.dirname(storedAt)', 'true', 'never through a link in it'],
    ['restore through a link', "zone === 'outside'", 'false', 'never writes through a link'],
  ],
  'trash/purge.ts': [
    ['24 hours in the trash', 'known.filter((item) => isOlderThan(1, item))', 'known', 'within 24 hours'],
  ],
  'state/sessions.ts': [
    ['a living process', "if (states.includes('running')) return 'running';", "if (states.includes('running')) states.push('unknown');", 'however idle'],
    ['the process that version 0.1 recorded', '...(host &&', '...(false &&', 'that version 0.1 recorded'],
    ['a dead process of version 0.1', 'news.processes === null', 'false', 'that version 0.1 recorded'],
  ],
  'guard/protect.ts': [
    ['classes as in bash', 'posix: true', 'posix: false', 'protect "out/[!b]*"'],
    ['protect ignores case', '.toLowerCase()', '', 'protect "MINE"'],
  ],
  'guard/git.ts': [
    ['git starts no file monitor', "'-c', 'core.fsmonitor=',", '', 'runs nothing that the repository names'],
    ['git writes nothing', "'--no-optional-locks',", '', 'runs nothing that the repository names'],
  ],
  'guard/open-files.ts': [
    ['paths on a command line', 'pathsNamedBy(args.filter(Boolean), cwd)', '[]', 'names on its command line'],
  ],
  'guard/git-work.ts': [
    ['git runs no filter', "key.startsWith('filter.')", 'false', 'runs nothing that the repository names'],
    ['commits that exist nowhere else', 'if (commits.output)', 'if (false)', 'a clone with a stash'],
    ['uncommitted changes', 'lines.some((line) => !line.startsWith(IGNORED))', 'lines.splice(0).length < 0', 'a clone with a change'],
    ['ignored files', 'if (onlyHere)', 'if (false)', 'a clone with an ignored file'],
    ['locked worktrees', "lstat(path.join(gitDir, 'locked'))", 'false', 'git status does not show'],
    ['a clone of a folder that is gone', 'if (hasLostRemote(repository, env))', 'if (false)', 'git status does not show'],
    ['changes that git ignores', 'return hidesChanges(repository, env)', 'return false', 'git status does not show'],
    ['git that fails', 'if (failure !== undefined) return `may', 'if (false) return `may', 'a clone with a damaged index'],
    ['worktrees of a clone', "'worktrees')).length > 0", "'worktrees')).length < 0", 'a worktree elsewhere'],
  ],
  'observe/categories.ts': [
    ['no tracking in a scratch folder', 'if (scratchFolderOf(file))', 'if (false)', 'is shown and left alone'],
  ],
  'observe/scratch-call.ts': [
    ['a command that runs elsewhere', '!command.includes(path.basename(scratch))', 'false', 'runs elsewhere accounts'],
    ['no word in a history', '[...fills].map(digestOf)', '[...fills]', 'no word of a command'],
    ['moves into scratch by name', 'result.movesIn.push(entry)', 'void 0', 'just after editing it'],
    ['moves into scratch by a loop', 'result.movesToTop = true', 'void 0', 'became the only copy'],
    ['edits in place by a glob', '!hints.editsInPlace', 'true', 'after the agent ran'],
    ['a refused command owns no older file', 'if (!lstat(path.join(scratch, entry))?.isFile()) fills', 'fills', 'through a temp file after a call'],
  ],
  'plan/authorship.ts': [
    ['renamed by a person', 'windows.some((window) => reaches(window, entry)) &&', '', 'a person renamed'],
    ['born in a call', '|| !isInCall(born)', '', 'finished a file that a person began'],
    ['modified in a call', 'if (isInCall(modified)) return true;', 'return true;', 'edited in place'],
    ['old times need a call', '&& isInCall(changed)', '', 'overwritten with an old file'],
    ['an edit is not a copied time', '&& hasCopiedTime', '', 'changed its mode by a script'],
    ['moves that name no file', 'mayBeMovedIn ||', '', 'moved in by inline code'],
    ['a write covers only its paths', 'reaches(window, entry) && (!window', '(!window', 'waited for approval'],
    ['an unfinished call owns only new files', '!window.isBackground ||', 'true ||', 'waited for approval'],
    ["an edit before the agent's", 'movesIn.concat(overwritten.map((file) => file.entry))', 'movesIn', 'edited it again'],
  ],
  'plan/scratch-contents.ts': [
    ["user's rules in scratch", 'guard.checkUserRules(file)', 'undefined', 'that is protected, forgotten'],
    ['other devices in scratch', 'stats.dev !== device', 'false', 'whose folder reports another device'],
    ['hard links within scratch', 'unseenNames.get(inode) === 0', 'false', 'saved under two names'],
  ],
  'plan/scratch-judge.ts': [
    ['a link above a scratch folder', "zone === 'outside' ?", 'false ?', 'swapped for a link is not followed'],
    ["a running session's scratch", '!isRunning || this.context.options.allSessions', 'true', 'is shown and left alone'],
    ['open files in scratch', 'if (this.context.openFiles.has(file))', 'if (false)', 'is a working folder'],
    ['tracked by hand in scratch', 'this.trackedByHand.has(file)', 'false', 'that is protected, forgotten'],
    ['named in a reply', 'authorship.namedEntries.has(name)', 'false', 'that the reply names'],
    ['sockets and pipes', 'if (special)', 'if (false)', 'that is protected, forgotten'],
    ['the size rule in scratch', 'if (isLarge(contents.size, settings))', 'if (false)', 'that is protected, forgotten'],
    ['bare repositories', 'if (otherRepository)', 'if (false)', 'a bare repository in it'],
    ['a repository at the top', 'shared ??', '', 'at the top of the folder'],
    ['scratch goes to the trash', "decision.action === 'remove' ? 0 : size", 'size', 'whatever they add up to'],
    ['a change in scratch', 'version: `${checksum}:${size}`', "version: ''", 'between the judgement and the removal'],
    ['a resume in mid-cleanup', 'const obstacle = this.#outside() ?? this.#running() ??', 'const obstacle =', 'in the middle of its cleanup'],
  ],
  'operations/end-session.ts': [
    ['two processes on one id', '!processesOf(record).some(isHeldByOther)', 'true', 'both of two processes'],
  ],
  'operations/scratch-folder.ts': [
    ['a scratch root that is a link', '!stats?.isDirectory() ||', '', 'has taken the name'],
  ],
  'operations/join-session.ts': [
    ["a subagent's files wait for its parent", 'record?.parent === undefined', 'true', "a subagent's files"],
  ],
  'observe/copies.ts': [
    ['a copy of files that cannot be named', 'relevant.some(({ originals }) => !originals)', 'false', 'once its original has gone'],
  ],
  'observe/handed-over.ts': [
    ['tracked files that a reply names', 'if (named.length === 0) return;', 'return;', 'and has a lasting copy if'],
  ],
  'plan/changed-originals.ts': [
    ['an original that has gone', 'versionOf(stats) !== version) return true;', 'versionOf(stats) !== version) return false;', 'its original has gone or changed'],
    ['a change deep in an original', 'own.ctimeMs >= at', 'false', 'its original has gone or changed'],
  ],
  'plan/scheduler-output.ts': [
    ["a person's Markdown in cron/output", 'return !this.#hasDatedRuns.get(job);', 'return true;', "only the scheduler's unedited files"],
  ],
  'state/forgotten.ts': [
    ['edited cron output is not adopted again', "category === 'cron-output'", 'false', "only the scheduler's unedited files"],
  ],
  'state/protect-pattern.ts': [
    ['patterns that bash reads differently', 'fault.test(each)', 'false', 'protect "$HOME/data" is refused'],
  ],
  'apply/sweep-sessions.ts': [
    ['a history that a resume needs', '!isNeeded(history)', 'true', 'but for what a resume needs'],
  ],
  'apply/keep-wanted.ts': [
    ['lasting copies', 'wanted.concat(current)', 'current', 'has the latest content after a reboot'],
  ],
  'trash/lasting-copies.ts': [
    ['no copy onto a low disk', 'if (!hasAmpleRoom(path.dirname(this.#folder), size)) return false;', '', 'on a disk that is low'],
    ['a later file at the path of a copy', '`${folder}:${file}`', 'file', 'not replaced by a later file'],
  ],
  'trash/devices.ts': [
    ["a link in the place of a device's trash", ' && realFolder(trash) === trash', '', "in the place of a device's trash"],
  ],
  'observe/reply.ts': [
    ['the target of a named link', 'stats.isSymbolicLink() ?', 'false ?', 'hands over in another form'],
  ],
  'cleaner/events.ts': [
    ['an end waits for the reply', 'await endingTurns.get(sender.sessionId);', '', 'is already ending'],
  ],
};

export const escapeRegExp = (text) => text.replace(/[^\w ]/g, '\\$&');

export const GUARDS = Object.entries(BY_FILE).flatMap(([file, guards]) =>
  guards.map(([name, on, off, test]) => ({
    name,
    file: path.posix.join('plugins/disk-cleanup/src', file),
    // Any white space matches, so that reformatting does not break a guard.
    on: new RegExp(escapeRegExp(on).replaceAll(' ', '\\s+')),
    off,
    test,
  })),
);
