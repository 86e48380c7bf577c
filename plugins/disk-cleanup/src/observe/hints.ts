export interface Move {
  /** Unknown where it is a variable or a glob. */
  from?: string;
  /** The folder that it comes from, which a glob still shows. */
  fromFolder?: string;
  to: string;
  /** The original stays where it is. */
  isLink?: boolean;
}

export interface Copy {
  /** Unknown where it is a variable. */
  from?: { path: string; isGlob: boolean };
  /** The copy, or as much of its folder as is known. */
  to?: string;
}

/** What a tool call says about where it may create files. Hints only say where to look, and the disk decides what was created. */
export interface Hints {
  /** Files that the call writes by name. */
  writes: string[];
  /** Other paths that it names: files to check, or folders to look in. */
  named: string[];
  /** Globs that it names, which may match files that it edits. */
  globs: string[];
  /** How the paths that `mktemp` makes begin. */
  templates: string[];
  moves: Move[];
  copies: Copy[];
  /** It may move files that are not in `moves`. */
  hidesMoves: boolean;
  /** It unpacks files, which can be born during the call without being the agent's work. */
  unpacks: boolean;
  /** It may replace files in the folders that it names, as a formatter or `sed -i` does. */
  editsInPlace: boolean;
  background: boolean;
}

export function noHints(): Hints {
  return {
    writes: [],
    named: [],
    globs: [],
    templates: [],
    moves: [],
    copies: [],
    hidesMoves: false,
    unpacks: false,
    editsInPlace: false,
    background: false,
  };
}
