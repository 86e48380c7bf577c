// A server lets go of a conversation after each request, and any process may take it up again.
import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@hermes/system';
import { codeHas } from './hook-code';
import type { RunningPlugin } from './running-plugin';
import { endSession, sessionOf, usedSkillsOf, type HookSession } from './sessions';

const KEY = 'released';
const MAX_TRANSCRIPT = 2 ** 18;

/** What a plugin keeps of a conversation that no process holds. */
interface Saved extends Partial<
  Pick<HookSession, 'context' | 'halt' | 'startHalt' | 'checkedMessage' | 'env' | 'hasContextFiles'>
> {
  envLines?: string;
  transcript?: string;
  /** Files, relative to the plugin's folder. */
  skillsInSession?: string[];
  skillsInTurn?: string[];
}

/** Keeps what hooks and context files need while a session is released. `skills` are those with guards. */
export function registerRelease(plugin: RunningPlugin, skills: string[]): void {
  const { ctx, bundle, hooks, sessions, usedSkills } = plugin;
  const restored = new WeakSet<HookSession>();
  const commands = hooks.map(({ part }) => part.runs).join('\n');
  let readsTranscript: boolean | undefined;
  const relative = (file: string) => path.relative(bundle.root, file);

  ctx.registerHook('on_session_start', async (start) => {
    if (!start.wasReleased) return;
    const session = sessionOf(plugin, start);
    const useSkills = (list: 'inSession' | 'inTurn', files: string[] = []) => {
      for (const file of files)
        usedSkillsOf(plugin, session.id)[list].add(path.resolve(bundle.root, file));
    };
    try {
      const saved = await ctx.store({ sessionId: session.id }).get<Saved>(KEY);
      if (!saved) return;
      const { envLines, transcript, skillsInSession, skillsInTurn, ...fields } = saved;
      restored.add(Object.assign(session, fields));
      if (envLines) session.envFile = session.files.save(envLines, 'sh');
      if (transcript) session.files.restoreTranscript(transcript);
      useSkills('inSession', skillsInSession);
      useSkills('inTurn', skillsInTurn);
    } catch (error) {
      // Without the saved state, any skill may have been used, so the hooks of every skill apply.
      useSkills('inSession', skills);
      throw error;
    }
  });

  ctx.registerHook('on_session_release', async (payload) => {
    const session = sessionOf(plugin, payload);
    const { id, context, halt, startHalt, checkedMessage, env, envFile, hasContextFiles } = session;
    const used = usedSkills.get(id);
    const take = (files?: Set<string>) =>
      skills.filter((file) => files?.delete(file)).map(relative);
    readsTranscript ??= hooks.length > 0 && codeHas(/transcript/i, commands, bundle.root);
    const saved: Saved = {
      ...{ context, halt, startHalt, checkedMessage, env, hasContextFiles },
      envLines: envFile && readTextFile(envFile),
      transcript: readsTranscript ? lastLines(session.files.transcript()) : undefined,
      skillsInSession: take(used?.inSession),
      skillsInTurn: take(used?.inTurn),
    };
    if (used?.inSession.size === 0) usedSkills.delete(id);
    endSession(session);
    const hasValue = Object.values(saved).some((value) =>
      Array.isArray(value) ? value.length > 0 : value,
    );
    if (hasValue || restored.has(session)) await ctx.store({ sessionId: id }).set(KEY, saved);
  });

  ctx.registerHook('on_session_end', async ({ sessionId }) => {
    const session = sessions.get(sessionId);
    if (session && restored.has(session)) await ctx.store({ sessionId }).delete(KEY);
  });
}

function lastLines(file: string): string {
  const text = fs.readFileSync(file, 'utf8');
  return text.length <= MAX_TRANSCRIPT
    ? text
    : text.slice(text.indexOf('\n', text.length - MAX_TRANSCRIPT) + 1);
}
