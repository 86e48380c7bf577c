import type { ScalarTag, Tags } from 'yaml';

const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0|[1-9][\d_]*)$/;
const BASE_60_INTEGER = /^[-+]?[1-9][\d_]*(?::[0-5]?\d)+$/;
const FLOAT = /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/;

/** PyYAML has narrower patterns than the library. Each sample finds the tag whose pattern is replaced. */
const NARROWER: [sample: string, pattern: RegExp][] = [
  ['true', TRUE],
  ['false', FALSE],
  ['19', INTEGER],
  ['1:30', BASE_60_INTEGER],
  ['1.5', FLOAT],
  ['1.5e+3', FLOAT],
];

/** YAML 1.1 as PyYAML reads it: `y`, `n`, `089`, `07:30` and `1e3` are text. Dates stay text as well. */
export function pyYamlTags(tags: Tags): Tags {
  return tags.flatMap((tag): Tags => {
    if (typeof tag === 'string' || !tag.test) return [tag];
    if (/:(timestamp|merge)$/.test(tag.tag)) return [];
    const test = NARROWER.find(([sample]) => tag.test?.test(sample))?.[1] ?? tag.test;
    return [tag.tag.endsWith(':int') ? keepingDigits({ ...tag, test }) : { ...tag, test }];
  });
}

/** An integer that a number cannot hold, such as a chat's 18-digit id, stays text. */
function keepingDigits(tag: ScalarTag): ScalarTag {
  return {
    ...tag,
    resolve(text, onError, options) {
      const value = tag.resolve(text, onError, options);
      return Number.isSafeInteger(value) ? value : text;
    },
  };
}
