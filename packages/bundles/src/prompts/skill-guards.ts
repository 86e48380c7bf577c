// The `hooks` and `disallowed-tools` of a skill or command, which hold once it has been used.
import type { ToolCallPayload } from '@hermes/plugin-api';
import type { Prompt } from './read-prompts';
import { meetsCondition } from '../hooks/condition';
import type { RunningPlugin } from '../hooks/running-plugin';
import { usedSkillsOf } from '../hooks/sessions';
import { ToolUses } from '../hooks/tool-uses';

export const hasGuards = ({ hooks, disallowedTools }: Prompt) =>
  hooks !== undefined || disallowedTools.length > 0;

/** Puts a prompt's hooks in force for the session, and its `disallowed-tools` for the turn. */
export function noteUse(plugin: RunningPlugin, sessionId: string, prompt: Prompt): void {
  if (!hasGuards(prompt)) return;
  const used = usedSkillsOf(plugin, sessionId);
  used.inSession.add(prompt.file);
  used.inTurn.add(prompt.file);
}

export function registerSkillGuards(plugin: RunningPlugin, all: Prompt[]): void {
  const { ctx, usedSkills } = plugin;
  const prompts = all.filter(hasGuards);
  if (prompts.length === 0) return;

  // Codex hands the model a skill that a message mentions as `$name`, with no call of a tool.
  ctx.registerHook('pre_llm_call', ({ codingAgent, userMessage, sessionId }) => {
    const mentions = (codingAgent?.name === 'codex' && userMessage.match(MENTION)) || [];
    for (const prompt of prompts) {
      if (mentions.some(isNameOf(plugin, prompt))) noteUse(plugin, sessionId, prompt);
    }
  });
  ctx.registerHook('post_tool_call', (payload) => {
    if ((payload.status ?? 'ok') !== 'ok') return;
    for (const prompt of prompts) {
      if (opensSkill(plugin, payload, prompt)) noteUse(plugin, payload.sessionId, prompt);
    }
  });
  ctx.registerHook('pre_tool_call', async (payload) => {
    const inTurn = usedSkills.get(payload.sessionId)?.inTurn;
    for (const { name, disallowedTools } of prompts.filter(({ file }) => inTurn?.has(file))) {
      const { translated, original } = new ToolUses(payload, plugin);
      for (const rule of disallowedTools) {
        for (const { toolName, toolInput } of [...translated, original]) {
          if (!(await meetsCondition(rule, toolName, toolInput))) continue;
          return { block: `"${name}" disallows ${rule} until the end of this turn.` };
        }
      }
    }
    return undefined;
  });
  ctx.registerHook('on_turn_end', ({ sessionId }) => usedSkills.get(sessionId)?.inTurn.clear());
  ctx.registerHook('on_session_end', ({ sessionId }) => usedSkills.delete(sessionId));
}

/** An attached agent reads a copy of a skill, under a plainer name and with this prefix. */
const ATTACHED_PREFIX = /^hermes:/;
const SKILL_FOLDER = /[^\s/'"]+(?=\/SKILL\.md)/g;
const MENTION = /(?<=\$)[\w:-]+/g;

const plainName = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function isNameOf({ setup }: RunningPlugin, prompt: Prompt): (value: unknown) => boolean {
  const names = [prompt.name, `${setup.name}:${prompt.name}`].map(plainName);
  return (value) =>
    typeof value === 'string' && names.includes(plainName(value.replace(ATTACHED_PREFIX, '')));
}

/** A model opens a skill with the host's tool for skills, or by reading its file, also in a shell. */
function opensSkill(plugin: RunningPlugin, payload: ToolCallPayload, prompt: Prompt): boolean {
  const { translated, original } = new ToolUses(payload, plugin);
  const isName = isNameOf(plugin, prompt);
  if (/skill/i.test(original.toolName)) return Object.values(original.toolInput).some(isName);
  return translated.some(({ toolName, toolInput }) => {
    const text = toolName === 'Read' ? toolInput.file_path : toolInput.command;
    if (typeof text !== 'string') return false;
    return text.includes(prompt.file) || text.match(SKILL_FOLDER)?.some(isName);
  });
}
