import path from 'node:path';
import { PACKAGES } from './layers.js';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** The folder or file directly in `src` that holds a file, or `undefined` if `src` does not. */
function layerOf(folder, file) {
  const [first] = path.relative(path.join(ROOT, folder, 'src'), file).split(path.sep);
  return first === '..' ? undefined : first.replace(/\.[jt]s$/, '') || 'index';
}

const isInside = (folder, file) => (file + path.sep).startsWith(path.join(ROOT, folder, path.sep));

/** Why a file of the package in `folder` may not import `specifier`, if it may not. */
function objection(folder, file, specifier) {
  const { uses, layers } = PACKAGES[folder];
  if (!specifier.startsWith('.')) {
    const ours = /^@hermes\/([^/]+)/.exec(specifier)?.[1];
    if (uses.length === 0) return `${folder} has no dependencies.`;
    if (!ours || uses.includes(ours)) return undefined;
    return `${folder} may import only these packages of ours: ${uses.join(', ')}.`;
  }

  const target = path.resolve(path.dirname(file), specifier);
  if (!isInside(folder, target)) return 'Import another package by its name.';
  const [from, to] = [layerOf(folder, file), layerOf(folder, target)];
  if (!layers || !from || !to || from === to) return undefined;
  const rank = (name) => layers.findIndex((layer) => [layer].flat().includes(name));
  const unlisted = [from, to].find((name) => rank(name) < 0);
  if (unlisted) return `"${unlisted}" has no place in scripts/lint/layers.js. Give it one.`;
  if (rank(to) < rank(from)) return undefined;
  return `"${from}" may not import "${to}", which is not below it. See scripts/lint/layers.js.`;
}

/** An ESLint rule that holds imports to the order of packages, and of the folders in each. */
export const oneWayImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const folder = Object.keys(PACKAGES).find((each) => isInside(each, context.filename));
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const message = folder
        ? objection(folder, context.filename, source.value)
        : 'This package has no place in scripts/lint/layers.js. Give it one.';
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
