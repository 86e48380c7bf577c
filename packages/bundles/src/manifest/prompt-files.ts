// Finds the files of skills, commands, subagents and context, without reading them.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { isFolder, nonBlank } from '@hermes/system';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { visiblePaths, skillFilesIn, type JsonObject } from '../folder/files';
import type { FormatName } from '../folder/formats';
import { declaredPath } from './components';
import { listOf } from './fields';
import { toCommandWord } from './read-manifest';

export interface PromptFile {
  /** A context file is given to the model in every session. */
  kind: 'skill' | 'command' | 'subagent' | 'context file' | 'rule' | 'output style';
  file: string;
  /** The name that follows from its path. */
  name: string;
  /** Its text, if that is in the manifest. */
  content?: string;
  /** Front matter that the manifest sets for it. */
  declaredFields?: JsonObject;
}

/** One kind of file. `field` names it in the manifest. */
interface Place {
  kind: PromptFile['kind'];
  field: string;
  /** Its default folder, if that is not named like the field. */
  folder?: string;
  extensions: string[];
}

const COMMANDS: Place = { kind: 'command', field: 'commands', extensions: ['.md'] };
const SUBAGENTS: Place = { kind: 'subagent', field: 'agents', extensions: ['.md'] };
const CURSOR_EXTENSIONS = ['.md', '.mdc', '.markdown', '.txt'];

const PLACES: Record<FormatName, Place[]> = {
  'claude-code': [
    COMMANDS,
    SUBAGENTS,
    { kind: 'output style', field: 'outputStyles', folder: 'output-styles', extensions: ['.md'] },
  ],
  'agent-plugins': [],
  codex: [COMMANDS, SUBAGENTS],
  cursor: [COMMANDS, SUBAGENTS, { kind: 'rule', field: 'rules' } as const].map((place) => ({
    ...place,
    extensions: CURSOR_EXTENSIONS,
  })),
  gemini: [{ ...COMMANDS, extensions: ['.toml'] }, SUBAGENTS],
  pi: [{ ...COMMANDS, field: 'prompts' }],
};

/** Files that lie among prompts, and are not meant as one. */
const NOT_A_PROMPT = /^(?:README|LICENSE|CHANGELOG)(?:\.\w+)?$|\.(?:[cm]?[jt]s|json|ya?ml|py|sh)$/;
// A link to a folder above would otherwise be followed without end.
const MAX_DEPTH = 4;

export function findPromptFiles(bundle: Bundle, skipped: SkippedParts): PromptFile[] {
  const found = [
    ...findSkills(bundle, skipped),
    ...PLACES[bundle.format].flatMap((place) => findAt(bundle, place, skipped)),
    ...findContextFiles(bundle, skipped),
  ];
  const isSame = (a: PromptFile, b: PromptFile) => a.file === b.file && a.name === b.name;
  return found.filter((prompt) => found.find((each) => isSame(each, prompt)) === prompt);
}

/** The commands alone, which a listing needs. */
export function findCommandFiles(bundle: Bundle, skipped: SkippedParts): PromptFile[] {
  const isCommand = ({ kind }: Pick<Place, 'kind'>) => kind === 'command';
  const places = PLACES[bundle.format].filter(isCommand);
  return places.flatMap((place) => findAt(bundle, place, skipped)).filter(isCommand);
}

function declaredPaths(
  bundle: Bundle,
  field: string,
  skipped: SkippedParts,
  values = listOf(bundle.declared[field]),
): string[] {
  return values.flatMap((value) =>
    skipped.read({ kind: 'field', name: field }, () => declaredPath(bundle, field, value)),
  );
}

function asSkill(file: string): PromptFile {
  return { kind: 'skill', file, name: toCommandWord(path.basename(path.dirname(file))) };
}

function findSkills(bundle: Bundle, skipped: SkippedParts): PromptFile[] {
  const { format, root, manifestFile } = bundle;
  const usual = path.join(root, 'skills');
  const hasManifest = fs.existsSync(manifestFile);
  // These two look no deeper, so an author may keep unfinished skills there.
  const isShallow = hasManifest && (format === 'claude-code' || format === 'agent-plugins');
  const depth = isShallow ? 0 : MAX_DEPTH;
  const files = skillsBelow(usual, depth);
  if (format !== 'agent-plugins') {
    files.push(...declaredPaths(bundle, 'skills', skipped).flatMap((at) => skillsAt(at, depth)));
    if (!hasManifest || files.length === 0) {
      files.push(...[path.join(root, 'SKILL.md')].filter(fs.existsSync), ...skillFilesIn(root));
    }
  }
  for (const folder of visiblePaths(usual).filter(isFolder)) {
    if (skillsAt(folder, MAX_DEPTH).length > 0) continue;
    const name = path.basename(folder);
    skipped.unsupported({ kind: 'skill', name }, `${folder} has no SKILL.md.`);
  }
  return files.map(asSkill);
}

/** A path may be a SKILL.md, a skill's folder, or a folder of skills. */
function skillsAt(location: string, depth: number): string[] {
  if (!isFolder(location)) return [location];
  const own = path.join(location, 'SKILL.md');
  return fs.existsSync(own) ? [own] : skillsBelow(location, depth);
}

function skillsBelow(folder: string, depth: number): string[] {
  if (depth === 0) return skillFilesIn(folder);
  const folders = visiblePaths(folder).filter(isFolder);
  return folders.flatMap((each) => skillsAt(each, depth - 1));
}

function findAt(bundle: Bundle, place: Place, skipped: SkippedParts): PromptFile[] {
  const { kind, field, folder = field, extensions } = place;
  const declared = listOf(bundle.declared[field]);
  const isMap = (value: unknown): value is JsonObject => kind === 'command' && isRecord(value);
  const paths = declared.filter((value) => !isMap(value));
  const locations =
    field in bundle.declared
      ? declaredPaths(bundle, field, skipped, paths)
      : [path.join(bundle.root, folder)].filter(isFolder);

  function walk(location: string, parents: string[]): PromptFile[] {
    const { dir, name, ext, base } = path.parse(location);
    if (base === 'SKILL.md') return [asSkill(location)];
    if (!isFolder(location)) {
      const fullName = toCommandWord([...parents, name].join(':'));
      if (kind !== 'command' && NOT_A_PROMPT.test(base)) return [];
      if (extensions.includes(ext.toLowerCase())) return [{ kind, file: location, name: fullName }];
      // It may be a prompt in another agent's syntax, or the template that one is made from.
      const twins = [name, ...extensions.map((each) => name + each)].map((each) =>
        path.join(dir, each),
      );
      twins.push(path.join(bundle.root, 'skills', name));
      if (!twins.some((twin) => twin !== location && fs.existsSync(twin))) {
        skipped.unsupported({ kind, name: base }, `It is not a ${extensions.join(' or ')} file.`);
      }
    } else if (parents.length < MAX_DEPTH) {
      const skill = path.join(location, 'SKILL.md');
      if (fs.existsSync(skill)) return [asSkill(skill)];
      return visiblePaths(location).flatMap((each) => walk(each, [...parents, base]));
    } else {
      skipped.unsupported({ kind, name: base }, `${location} is nested too deeply.`);
    }
    return [];
  }

  return locations
    .flatMap((location) => (isFolder(location) ? visiblePaths(location) : [location]))
    .flatMap((location) => walk(location, []))
    .concat(declared.filter(isMap).flatMap((map) => findNamedCommands(bundle, map, skipped)));
}

/** `commands` may map each name to a file's `source` or to the `content` itself. */
function findNamedCommands(bundle: Bundle, commands: JsonObject, skipped: SkippedParts) {
  return Object.entries(commands).flatMap(([given, entry]) => {
    const part = { kind: 'command', name: toCommandWord(given) } as const;
    const fields = isRecord(entry) ? entry : { source: entry };
    const { source, description, argumentHint, allowedTools, model } = fields;
    const all = {
      description,
      'argument-hint': argumentHint,
      'allowed-tools': allowedTools,
      model,
    };
    const declaredFields = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
    const content = nonBlank(fields.content);
    return skipped.read(part, (): PromptFile => {
      const file = content ? bundle.manifestFile : declaredPath(bundle, 'commands', source);
      return { ...part, file, content, declaredFields };
    });
  });
}

function findContextFiles(bundle: Bundle, skipped: SkippedParts): PromptFile[] {
  if (bundle.format !== 'gemini') return [];
  const files = bundle.declared.contextFileName
    ? declaredPaths(bundle, 'contextFileName', skipped)
    : [path.join(bundle.root, 'GEMINI.md')].filter(fs.existsSync);
  return files.map((file) => ({
    kind: 'context file',
    file,
    name: path.relative(bundle.root, file),
  }));
}
