import path from 'node:path';
import { groupBy } from '@hermes/system';
import { codexThread } from './codex-thread';
import { keep, keepUnsavedWork, onlyByChoice, safeIfOld, type Rule } from './rule';
import { snapshot } from './snapshot';
import { version } from './version';
import { worktree } from './worktree';

const log: Rule = (paths, context) =>
  paths.map((file) => ({ path: file, judge: (contents) => safeIfOld(contents, context) }));

const history: Rule = (paths, context) =>
  paths.map((file) => ({ path: file, judge: (contents) => onlyByChoice(contents, context) }));

const scratch: Rule = (paths, context) =>
  paths.map((folder) => ({
    path: folder,
    judge: (contents) =>
      keepUnsavedWork(folder, contents, context.env) ?? onlyByChoice(contents, context),
  }));

/** SQLite would apply a side file that was left behind to the next database of that name. */
const database: Rule = (paths, context) => {
  const { agent, openFiles } = context;
  const groups = groupBy(paths, (file) => file.replace(/-(wal|shm|journal)$/, ''));
  return [...groups]
    .filter(([main, files]) => main.endsWith('.sqlite') && files.includes(main))
    .map(([main, files]) => ({
      path: main,
      parts: files.filter((file) => file !== main),
      judge: (contents) =>
        openFiles.mayBeRunning(agent.program)
          ? keep(`${agent.title} is running`)
          : safeIfOld(contents, context),
    }));
};

/** `<id>.jsonl`, with the folder `<id>` that has its subagents and long tool results. */
const claudeTranscript: Rule = (paths, context) => {
  const all = new Set(paths);
  return paths
    .filter((file) => path.extname(file) === '.jsonl')
    .map((file) => ({
      path: file,
      parts: [file.slice(0, -'.jsonl'.length)].filter((folder) => all.has(folder)),
      judge: (contents) => onlyByChoice(contents, context),
    }));
};

export const RULES = {
  log,
  database,
  version,
  worktree,
  history,
  scratch,
  snapshot,
  'claude-transcript': claudeTranscript,
  'codex-thread': codexThread,
};

export type RuleName = keyof typeof RULES;
