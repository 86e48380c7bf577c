import path from 'node:path';
import { isSwitchedOn, parseMarkdown, type Markdown } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { nonBlank } from '@hermes/system';
import { BundleError, invalidFile } from '../errors';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { assertInside, readPluginFile, readPluginToml, type JsonObject } from '../folder/files';
import { toCommandWord } from '../manifest/read-manifest';
import { listOf } from '../manifest/fields';
import { findPromptFiles, type PromptFile } from '../manifest/prompt-files';
import { readContextFile } from './context-files';
import { syntaxOf, type Syntax } from './syntaxes';

/** A skill, a command, a subagent or a context file. */
export interface Prompt extends PromptFile {
  /** Its front matter. */
  fields: JsonObject;
  body: string;
  syntax: Syntax;
  description: string;
  /** A second name, where the front matter and the file's path disagree. */
  otherName?: string;
  argumentHint?: string;
  argumentNames: string[];
  /** The permission rules of its `allowed-tools` and `disallowed-tools`. */
  allowedTools: string[];
  disallowedTools: string[];
  /** Its own hooks, by event. */
  hooks?: JsonObject;
  /** Whether the user can type it as a command. */
  isForUser: boolean;
  /** Whether the model is told of it. */
  isForModel: boolean;
}

/** Front matter that asks for something which a plugin cannot do here. */
const IGNORED_FIELDS = {
  'allowed-tools': 'The host decides which tools need approval',
  model: 'The host chooses the model',
  effort: 'The host chooses the effort',
  context: 'The prompt runs in the conversation, not in a subagent',
  paths: 'The skill is offered whatever files are in use',
  shell: 'Commands in a prompt run in bash',
};

const STANDARD_NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
const MAX_DESCRIPTION = 1024;
const MAX_COMPATIBILITY = 500;
const SWITCHED_OFF = /^\s*(?:false|no|off|0)\s*$/i;

export async function readPrompts(bundle: Bundle, skipped: SkippedParts): Promise<Prompt[]> {
  const prompts = new Map<string, Prompt>();
  for (const found of findPromptFiles(bundle, skipped)) {
    const part = { kind: found.kind, name: found.name };
    try {
      const prompt = await readPrompt(bundle, found);
      // Commands are looked up without regard to letter case, or to "_" against "-".
      const name = prompt.name.toLowerCase().replaceAll('_', '-');
      const key = ['skill', 'command'].includes(prompt.kind) ? name : `${prompt.kind} ${name}`;
      const first = prompts.get(key);
      if (!first) {
        prompts.set(key, prompt);
      } else if (
        first.kind === 'skill' &&
        first.isForUser &&
        prompt.kind === 'command' &&
        bundle.format !== 'claude-code'
      ) {
        // Only in Claude Code does a skill take the place of a command.
        first.isForUser = false;
        prompts.set(`command ${name}`, prompt);
      } else {
        skipped.unsupported(part, `${first.file} has the same name.`);
      }
    } catch (error) {
      skipped.failed(part, error);
    }
  }
  reportIgnoredFields([...prompts.values()], skipped);
  return [...prompts.values()];
}

async function readPrompt({ format, root }: Bundle, found: PromptFile): Promise<Prompt> {
  const isStandard = format === 'agent-plugins';
  if (isStandard) assertInside(root, found.file);
  const { fields, body, description } = await parse(found, root);
  if (found.kind === 'output style') return stylePrompt(found, { fields, body, description });
  if (isStandard) assertStandardSkill(found.file, fields);
  // Only Claude Code has these, and it gives a plugin's subagent none.
  const guards = format !== 'claude-code' || found.kind === 'subagent' ? {} : fields;
  const hooks = guards.hooks ?? undefined;
  if (hooks !== undefined && !isRecord(hooks)) {
    throw invalidFile('bad-skill', found.file, '"hooks" must map events to their hooks');
  }

  const given = nonBlank(fields.name)?.trim().normalize();
  const declared = given !== undefined && given === toCommandWord(given) ? given : found.name;
  const [name, otherName] =
    found.kind === 'command' ? [found.name, declared] : [declared, found.name];
  const isRule = found.kind === 'rule';
  const kind = isRule ? kindOfRule(fields) : found.kind;
  const globs = isRule && listOf(fields.globs).join(', ');
  const whenToUse = globs ? `Use it for the files ${globs}.` : nonBlank(fields.when_to_use);
  // A rule with neither a description nor globs applies only when the user names it.
  const isManual = isRule && !globs && !fields.description;
  const syntax = syntaxOf(format, kind);
  syntax.assertSplittable?.(body, found.file);
  return {
    ...found,
    kind,
    syntax,
    fields,
    body,
    name,
    ...(otherName !== name && { otherName }),
    description: `${description} ${whenToUse ?? ''}`.trim(),
    argumentHint: nonBlank(fields['argument-hint']),
    argumentNames: listOf(fields.arguments).flatMap(
      (names) => nonBlank(names)?.match(/[\w-]+/g) ?? [],
    ),
    allowedTools: rulesIn(fields['allowed-tools']),
    disallowedTools: rulesIn(guards['disallowed-tools']),
    hooks,
    isForUser:
      !isStandard &&
      ['skill', 'command'].includes(kind) &&
      !SWITCHED_OFF.test(String(fields['user-invocable'])),
    isForModel: !isManual && !isSwitchedOn(String(fields['disable-model-invocation'])),
  };
}

/** A style that the plugin forces always applies. The user chooses any other with a command. */
function stylePrompt(found: PromptFile, { fields, body, description }: Markdown): Prompt {
  const isForced = isSwitchedOn(String(fields['force-for-plugin']));
  return {
    ...found,
    kind: isForced ? 'context file' : 'command',
    name: `output-style:${found.name}`,
    fields,
    body: `Write in this style for the rest of the conversation.\n\n${body.trim()}`,
    syntax: syntaxOf('claude-code', found.kind),
    description,
    argumentNames: [],
    allowedTools: [],
    disallowedTools: [],
    isForUser: !isForced,
    isForModel: false,
  };
}

async function parse(found: PromptFile, root: string): Promise<Markdown> {
  const { kind, file, content, declaredFields } = found;
  if (kind === 'context file')
    return { fields: {}, description: '', body: readContextFile(file, root) };
  if (file.endsWith('.toml')) return parseTomlCommand(file);
  const parsed = await parseMarkdown(content ?? readText(file), file);
  const description = nonBlank(declaredFields?.description) ?? parsed.description;
  return { ...parsed, description, fields: { ...parsed.fields, ...declaredFields } };
}

async function parseTomlCommand(file: string): Promise<Markdown> {
  const { prompt: body, description } = await readPluginToml(file);
  if (typeof body !== 'string') throw invalidFile('bad-skill', file, '"prompt" must be text');
  const [firstLine = ''] = body.trim().split('\n');
  return { fields: {}, body, description: nonBlank(description) ?? firstLine };
}

/** Cursor gives the model a rule always, or offers it by its description, as a skill is offered. */
function kindOfRule({ alwaysApply }: JsonObject): PromptFile['kind'] {
  return isSwitchedOn(String(alwaysApply)) ? 'context file' : 'skill';
}

/** Rules such as `Read` and `Bash(git *)`, from a list, or from a text with commas or spaces. */
function rulesIn(field: unknown): string[] {
  return listOf(field).flatMap((text) => nonBlank(text)?.match(/[\w*-]+(?:\([^)]*\))?/g) ?? []);
}

function readText(file: string): string {
  const text = readPluginFile(file);
  if (text?.trim()) return text;
  const fault = text === undefined ? 'is a link to nothing' : 'is empty';
  throw new BundleError('bad-skill', `${file} ${fault}.`, 'Restore it, or delete it.');
}

/** Agent Plugins tells a client to skip a skill that breaks the rules of Agent Skills. */
function assertStandardSkill(file: string, fields: JsonObject): void {
  const { name, description, compatibility } = fields;
  const refuse = (rule: string) => invalidFile('bad-skill', file, rule);
  const folder = path.basename(path.dirname(file)).normalize('NFKC');
  if (nonBlank(name)?.normalize('NFKC') !== folder || !STANDARD_NAME.test(folder)) {
    throw refuse('"name" must be the name of its folder, in lower-case letters, digits and "-"');
  }
  const length = Array.from(nonBlank(description)?.trim() ?? '').length;
  if (length === 0 || length > MAX_DESCRIPTION) {
    throw refuse(`"description" must have 1 to ${MAX_DESCRIPTION} characters`);
  }
  if (Array.from(nonBlank(compatibility) ?? '').length > MAX_COMPATIBILITY) {
    throw refuse(`"compatibility" may have up to ${MAX_COMPATIBILITY} characters`);
  }
}

function reportIgnoredFields(prompts: Prompt[], skipped: SkippedParts): void {
  for (const [field, reason] of Object.entries(IGNORED_FIELDS)) {
    const names = prompts
      .filter(({ kind, fields }) => kind !== 'subagent' && fields[field])
      .map(({ name }) => name);
    if (names.length === 0) continue;
    skipped.unsupported({ kind: 'front matter', name: field }, `${reason} (${names.join(', ')}).`);
  }
}
