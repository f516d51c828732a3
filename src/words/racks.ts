interface TrieNode<Entry> {
  readonly entries: Entry[];
  readonly children: Map<string, TrieNode<Entry>>;
}

/** The letters in alphabetical order: the same for every arrangement of a rack. */
export function rackKey(letters: string): string {
  return [...letters].sort().join('');
}

/** Makes a search for the entries that a rack can spell, using each of its letters at most once. */
export function createRackSearch<Entry extends { readonly word: string }>(
  entries: readonly Entry[],
): (rack: string) => Entry[] {
  // Words are filed by their sorted letters, so a search tries subsets and not permutations.
  const root: TrieNode<Entry> = { entries: [], children: new Map() };
  for (const entry of entries) {
    let node = root;
    for (const letter of rackKey(entry.word)) {
      const child = node.children.get(letter) ?? { entries: [], children: new Map() };
      node.children.set(letter, child);
      node = child;
    }
    node.entries.push(entry);
  }

  return (rack) => {
    const letters = rackKey(rack);
    const found: Entry[] = [];
    const visit = (node: TrieNode<Entry>, from: number): void => {
      found.push(...node.entries);
      for (let place = from; place < letters.length; place++) {
        const isRepeat = place > from && letters[place] === letters[place - 1];
        const child = node.children.get(letters.charAt(place));
        if (child && !isRepeat) visit(child, place + 1);
      }
    };
    visit(root, 0);
    return found;
  };
}
