import { counted, formatNumber } from '../../core/format.ts';
import type { ImportResult } from '../../storage/import.ts';

const faults: Partial<Record<string, string>> = {
  QuotaExceededError: 'There is not enough storage space.',
  VersionError: 'Your history is from a newer version of Inkling. Update the app first.',
};

export const messages = {
  menu: {
    motto: 'Three word games. No signal needed.',
    games: 'Games',
    more: 'More',
    play: 'Play',
    continue: 'Continue',
    install: 'Install app',
    installHeading: 'Install Inkling',
    iosSteps: [
      'Tap the Share button in the browser’s bar. It may be behind the ··· button.',
      'Choose “Add to Home Screen”.',
      'Tap “Add”, then open Inkling from your home screen.',
    ],
    iosNotes: [
      'Safari clears a site’s history after a week away. An installed copy keeps it.',
      'The installed copy has a history of its own. To bring this one along, choose “Copy backup” in Settings here, then “Paste backup” there.',
    ],
  },
  help: {
    everyGame: 'In every game',
    points: [
      'Every move is saved at once. Close the app whenever you like.',
      'After one visit, everything works with no signal.',
      'A real keyboard works as well as the one on screen.',
    ],
  },
  about: {
    intro: 'Word games with no ads, coins, accounts or trackers. Free, under the MIT licence.',
    version: (version: string) => `Version ${version}`,
    contact: 'Contact us',
    privacy: 'Privacy',
    privacyPoints: [
      'Your rounds and settings stay on this device, or travel encrypted if you link another. Inkling sets no cookies and asks no other site for anything.',
      'Where a daily ranking is offered, you are asked first. It gets a random id and that day’s play, and Settings can delete them again.',
    ],
    credits: 'Credits',
    creditPoints: [
      'Spelling: SCOWL, by Kevin Atkinson and others.',
      'Base forms: WordNet, © Princeton University.',
      'Word frequencies: OpenSubtitles by way of OPUS and zxcvbn-ts (ODC-BY).',
      'Bonus words: word-list, by Sindre Sorhus (MIT).',
      'Block lists: Shutterstock’s naughty-words (CC BY 4.0), cuss and profane-words.',
      'Clues, categories and phrase meanings are model-written.',
      'Type: Fraunces, by Undercase Type (SIL Open Font License).',
    ],
    notices: 'Full licence notices',
  },
  settings: { look: 'Look and typing', sound: 'Sound' },
  ranking: {
    heading: 'Daily ranking',
    takePart: 'Take part in the daily ranking',
    privacy: 'Sends a random id and each day’s guesses and time. Nothing else.',
    delete: 'Delete what was sent',
    stillThere: 'Ranking is off. What you sent before stays on the server until you delete it.',
    deleting: 'Ranking is off. Your results will be deleted once the server can be reached.',
    deletingEarlier: 'Your earlier results will be deleted once the server can be reached.',
    deleted: 'Deleted, and ranking is off.',
  },
  history: {
    heading: 'Your history',
    intro: 'It is kept on this device. Importing adds to it and deletes nothing.',
    iosNote: 'An installed copy keeps its own history: copy a backup here, and paste it there.',
    export: 'Export backup',
    import: 'Import backup',
    share: 'Share backup',
    paste: { heading: 'Paste backup', label: 'Backup text', action: 'Import' },
    progress: 'Import progress',
    exported: (rounds: number, isWhole: boolean) =>
      `The backup holds ${counted(rounds, 'round')}.${isWhole ? '' : ' Stored history could not be reached, so keep your older backups.'}`,
    imported: (result: ImportResult) =>
      [
        `Added ${counted(result.added, 'round')}.`,
        result.updated > 0 && `Updated ${counted(result.updated, 'round')}.`,
        result.lists > 0 && `Brought in ${counted(result.lists, 'list')}.`,
        result.copies > 0 &&
          `Kept the other version of ${counted(result.copies, 'list')} as a copy.`,
        result.settings > 0 && `Changed ${counted(result.settings, 'setting')}.`,
        result.newer > 0 &&
          `Kept ${counted(result.newer, 'record')} that only a newer version can show.`,
        result.damaged > 0 && `Set aside ${counted(result.damaged, 'damaged record')}.`,
        Object.values(result).every((count) => count === 0) && 'The backup holds nothing new.',
      ]
        .filter(Boolean)
        .join(' '),
    faults,
    otherFault: (detail: string) => `The file or the storage could not be used (${detail}).`,
    failed: (cause: string) => `${cause} Nothing was changed.`,
    damaged: (count: number) =>
      `${counted(count, 'damaged record')} set aside, and kept in your backups.`,
    persistence: {
      granted: 'Persistent storage: granted. The browser will not clear your history to make room.',
      'not granted':
        'Persistent storage: not granted. The browser may clear your history if space runs short.',
      unavailable:
        'Persistent storage: not offered by this browser. Install Inkling, and keep a backup.',
    },
    persist: 'Ask the browser to keep it',
    eraseAll: 'Erase everything',
    askErase: 'Erase everything?',
    eraseWarning:
      'Every round, streak, list and setting on this device will be gone for good, and so will anything sent for ranking.',
    exportFirst: 'Export backup first',
    erase: 'Erase',
    erased: 'Everything has been erased.',
  },
  stats: {
    welcome: 'Your story starts here',
    greeting: 'hello',
    invitation:
      'Finish a round, and your streaks, charts and past boards will gather on this page.',
    otherDevice: 'Played on another device? Import its backup here:',
    played: 'Played',
    won: 'Won',
    streak: 'Streak',
    bestStreak: 'Best streak',
    days: 'Days played',
    notPlayed: 'not played',
    rounds: (count: number) => counted(count, 'round'),
  },
  pastRounds: {
    heading: 'Past rounds',
    newer: 'Newer',
    older: 'Older',
    range: (first: number, last: number) => `${formatNumber(first)} to ${formatNumber(last)}`,
    won: 'Won',
    lost: 'Lost',
    skipped: 'Skipped',
  },
  share: {
    text: 'Text',
    long: 'This is over 2,000 characters, so some chat apps will cut it or refuse it. Email takes it whole.',
    copy: 'Copy',
    send: 'Send',
    outcomes: {
      copied: 'Copied.',
      blocked: 'Copying is blocked here. The text is selected for you.',
      failed: 'Sharing did not work. Copy the text instead.',
      cancelled: '',
      shared: '',
    },
  },
};
