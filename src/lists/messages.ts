import { counted, formatNumber } from '../core/format.ts';
import { type Flaw, MOST_ENTRIES } from './entry.ts';

const PARTS = { text: 'The word or phrase', clue: 'The clue', name: 'The name' };
const SCRIPT_NAMES: Partial<Record<string, string>> = {
  Han: 'Chinese',
  Hiragana: 'Japanese',
  Katakana: 'Japanese',
  Hangul: 'Korean',
};

function flaw(found: Flaw): string {
  const part = PARTS[found.part];
  switch (found.cause) {
    case 'too long':
      return `${part} is longer than ${found.longest} characters.`;
    case 'script':
      return `${part} uses ${SCRIPT_NAMES[found.script] ?? found.script} letters, and the keys are A to Z.`;
    case 'letter':
      return `${part} uses the letter “${found.letter}”, and the keys are A to Z.`;
    case 'damaged':
      return `${part} has a damaged or unreadable character.`;
    case 'control':
      return `${part} has a control character.`;
    case 'empty':
      return `${part} is empty.`;
    case 'loose accent':
      return `${part} has an accent that is not on a letter.`;
    case 'no letter':
      return `${part} has no letter to guess.`;
  }
}

export const messages = {
  flaw,
  tooMany: `A list can hold ${formatNumber(MOST_ENTRIES)} entries at most. Split this one into smaller lists.`,
  tooLarge: 'A list can be 5 MB at most. Split this one into smaller lists.',
  noEntries: 'The list has no entries.',
  entries: (count: number) => counted(count, 'entry', 'entries'),

  damagedLink: 'This link is damaged. Ask for it to be sent again.',
  damagedEntry: (found: Flaw) => `This link is damaged. ${flaw(found)}`,
  cutOffLink: 'This link is cut off. Copy the whole of it, or ask for it to be sent again.',
  newerLink: 'This link is from a newer version of Inkling. Update the app, then open it again.',
  pasteLink: { heading: 'Paste a link', label: 'The link, or the whole message', action: 'Open' },
  noLink: 'There is no Inkling challenge or list link in that text.',

  shelf: 'My word lists',
  noSuchList: 'That list is no longer here.',
  invitation: 'Play Hangman with your own words, such as this week’s spelling list.',
  newList: 'New list',
  importList: 'Import list',
  play: 'Play',
  edit: 'Edit',
  export: 'Export',
  delete: 'Delete',
  undo: 'Undo',
  deleted: (name: string) => `Deleted “${name}”.`,
  restored: (name: string) => `${name} is back.`,
  shareText: (name: string) => `A word list for Inkling: ${name}`,
  tooLongForLink: 'Too long for a link',
  sendAsFile: 'Send this list as a file instead. “Import list” opens it on the other device.',
  exportAsFile: 'Export as a file',

  sharedList: 'Shared list',
  saveToPlay: 'Save it to play it or change it.',
  alreadySaved: (name: string) =>
    `You already have this list as “${name}”. Saving makes a second copy.`,

  editList: 'Edit list',
  name: 'Name',
  defaultName: 'My list',
  words: 'Words',
  example: 'otter\nbadger, digs tunnels',
  howToType:
    'One a line, with a clue after a comma if you like. Cells pasted from a spreadsheet work too.',
  preview: 'Preview',
  understood: (entries: number, unusable: number) =>
    `${counted(entries, 'entry', 'entries')}${unusable > 0 ? `, and ${counted(unusable, 'row')} that cannot be used` : ''}.`,
  nothingToSave: 'There is no word to save yet.',
  save: 'Save list',
};
