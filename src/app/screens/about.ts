import { bullets, paragraph, section } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { documentFrame } from '../frame.ts';
import type { Screen } from '../screen.ts';

export function create(): Screen {
  const element = documentFrame(
    'About',
    section(
      'Inkling',
      paragraph(
        'Word games with no ads, coins, accounts or trackers. Free, under the MIT licence.',
      ),
      paragraph(`Version ${INKLING.version}`),
      INKLING.contact !== '' && paragraph(html('a', { href: INKLING.contact }, 'Contact us')),
    ),
    section(
      'Privacy',
      paragraph(
        'Your rounds and settings stay on this device. Inkling sets no cookies and asks no ' +
          'other site for anything.',
      ),
      paragraph(
        'Where a daily ranking is offered, you are asked first. It gets a random id and that ' +
          'day’s play, and Settings can delete them again.',
      ),
    ),
    section(
      'Credits',
      bullets(
        'Spelling: SCOWL, by Kevin Atkinson and others.',
        'Base forms: WordNet, © Princeton University.',
        'Word frequencies: OpenSubtitles by way of OPUS and zxcvbn-ts (ODC-BY).',
        'Bonus words: word-list, by Sindre Sorhus (MIT).',
        'Block lists: Shutterstock’s naughty-words (CC BY 4.0), cuss and profane-words.',
        'Clues, categories and phrase meanings are model-written.',
        'Type: Fraunces, by Undercase Type (SIL Open Font License).',
      ),
      paragraph(html('a', { href: 'notices.txt', target: '_blank' }, 'Full licence notices')),
    ),
  );
  return { element };
}
