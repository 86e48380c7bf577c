import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { root } from '../../pnpm.mjs';

const squeeze = (text) => text.replace(/\s+/g, ' ');
const show = (value) => JSON.stringify(value) ?? 'nothing';

/**
 * Compares two observations. A stated difference has `docs`, the words that state it; `at`, a pattern
 * of the paths where it holds; `in`, the cases, unless it holds in all; and `here`, our value or a
 * function that makes it from the agent's. With no `here`, we have no value there.
 */
export class Comparison {
  #seen = new Set();

  constructor(differences) {
    this.differences = differences;
  }

  faultsOf(title, there, here) {
    // An event that only one side has is one fault, at `events`, and not one for each of its fields.
    const isComparable = (at) => {
      const [event] = /^[A-Z]\w+\.\d+/.exec(at) ?? [];
      return !event || [there, here].every((side) => side.has(`${event}.hook_event_name`));
    };
    return [...new Set([...there.keys(), ...here.keys()])].filter(isComparable).flatMap((at) => {
      const [theirs, ours] = [there.get(at), here.get(at)];
      const expected = this.#expected(title, at, theirs);
      if (isDeepStrictEqual(ours, expected)) return [];
      const stated = expected === theirs ? '' : `, and by the docs should have ${show(expected)}`;
      return `${at}: the agent has ${show(theirs)}, we have ${show(ours)}${stated}`;
    });
  }

  #expected(title, at, theirs) {
    return this.differences
      .filter((each) => each.at.test(at) && (each.in?.includes(title) ?? true))
      .reduce((value, each) => {
        const changed = typeof each.here === 'function' ? each.here(value) : each.here;
        if (!isDeepStrictEqual(changed, value)) this.#seen.add(each);
        return changed;
      }, theirs);
  }

  faultsOfList() {
    const pages = ['bundles', 'bundle-formats'].map((page) => `${root}/docs/${page}.md`);
    const docs = squeeze(pages.map((file) => fs.readFileSync(file, 'utf8')).join('\n'));
    return this.differences.flatMap((each) => [
      ...(docs.includes(each.docs) ? [] : [`The docs do not say: ${each.docs}`]),
      ...(this.#seen.has(each) ? [] : [`No case differs at ${each.at}: ${each.docs}`]),
    ]);
  }
}
