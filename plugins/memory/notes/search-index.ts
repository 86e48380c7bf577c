import { setImmediate as nextTick } from 'node:timers/promises';
import SearchableMap from 'minisearch/SearchableMap';
import { shorten } from './markdown';

// These match nearly every note, so a search for them would recall unrelated notes.
const STOP_WORDS = new Set(
  'a an and are at be do does for how i in is it me my of on or that the to was what you'.split(
    ' ',
  ),
);
const WORD = /[\p{L}\p{M}\p{N}]{1,40}/gu;
const MAX_QUERY_LENGTH = 2000;
const MAX_QUERY_WORDS = 64;
/** How much a longer or a misspelt form of a word counts, beside the word itself. */
const SIMILAR_WEIGHT = 0.5;
/** BM25's usual parameters. */
const K1 = 1.2;
const B = 0.75;

function distinctWords(text: string): string[] {
  const words = new Set(text.toLowerCase().normalize().match(WORD));
  return [...words].filter((word) => !STOP_WORDS.has(word));
}

function queryWords(query: string): string[] {
  const words = distinctWords(shorten(query, MAX_QUERY_LENGTH));
  words.splice(MAX_QUERY_WORDS / 2, words.length - MAX_QUERY_WORDS);
  return words;
}

/**
 * Ranks notes by BM25. MiniSearch's own search makes several objects for each note that has a word
 * of the query, which for common words takes seconds and gigabytes. This keeps one number for each.
 */
export class SearchIndex {
  readonly #notes: string[] = [];
  readonly #known = new Set<string>();
  readonly #wordCounts: number[] = [];
  #totalWords = 0;
  /** For each word, the positions of the notes that have it. */
  readonly #postings = new Map<string, number[]>();
  /** The same lists in a tree, which is slower but finds similar words. */
  readonly #tree = new SearchableMap<number[]>();

  has(note: string): boolean {
    return this.#known.has(note);
  }

  add(note: string): void {
    if (this.has(note)) return;
    const words = distinctWords(note);
    for (const word of words) this.#postingsOf(word).push(this.#notes.length);
    this.#notes.push(note);
    this.#known.add(note);
    this.#wordCounts.push(words.length);
    this.#totalWords += words.length;
  }

  /** The best matches first, and of equal ones the newer. No note may be added meanwhile. */
  async search(query: string, limit: number): Promise<string[]> {
    const count = this.#notes.length;
    const rarity = (found: number) => Math.log(1 + count / Math.min(found, count));
    const scores = new Float32Array(count);
    // A word of the query counts once for a note, however many forms of it the note has.
    const lastCounted = new Int8Array(count).fill(-1);
    for (const [position, word] of queryWords(query).entries()) {
      const credit = (notes: readonly number[], score: number) => {
        for (const note of notes) {
          if (lastCounted[note] !== position) scores[note] = (scores[note] ?? 0) + score;
          lastCounted[note] = position;
        }
      };
      const exact = this.#postings.get(word) ?? [];
      credit(exact, rarity(exact.length));
      const similar = this.#similarTo(word);
      const total = similar.reduce((sum, notes) => sum + notes.length, 0);
      for (const notes of similar) credit(notes, SIMILAR_WEIGHT * rarity(total));
      await nextTick();
    }
    return this.#best(scores, limit);
  }

  #postingsOf(word: string): number[] {
    let notes = this.#postings.get(word);
    if (!notes) {
      this.#postings.set(word, (notes = []));
      this.#tree.set(word, notes);
    }
    return notes;
  }

  #similarTo(word: string): number[][] {
    const longer = word.length > 3 ? this.#tree.atPrefix(word).values() : [];
    const typos = word.length > 7 ? 2 : 1;
    const misspelt = word.length > 4 ? [...this.#tree.fuzzyGet(word, typos).values()] : [];
    return [...new Set([...longer, ...misspelt.map(([notes]) => notes)])];
  }

  #best(scores: Float32Array, limit: number): string[] {
    const averageWords = this.#totalWords / scores.length;
    const best: { note: number; score: number }[] = [];
    let lowest = 0;
    for (let note = scores.length - 1; note >= 0; note--) {
      const relativeLength = (this.#wordCounts[note] ?? 0) / averageWords;
      const score = (scores[note] ?? 0) / (1 + K1 * (1 - B + B * relativeLength));
      if (!(score > lowest)) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { note, score });
      if (best.length > limit) best.pop();
      lowest = best[limit - 1]?.score ?? 0;
    }
    return best.map(({ note }) => this.#notes[note] ?? '');
  }
}
