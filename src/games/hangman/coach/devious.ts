import './coach.css';
import { countsOf } from '../../../core/journal.ts';
import { seededRandom } from '../../../core/random.ts';
import { counted, formatNumber } from '../../../core/wording.ts';
import { button } from '../../../ui/controls.ts';
import { openDialog } from '../../../ui/dialog.ts';
import { html } from '../../../ui/dom.ts';
import { loadIndex } from '../../../words/answers.ts';
import { type HangmanScene, isWordKnown } from '../board.ts';
import { levelVariant } from '../level-variant.ts';
import { actions, marksOf, shareButton } from '../result.ts';
import { deviousMove, dodgesIn } from '../rules/devious.ts';
import { HOLDS } from '../rules/levels.ts';
import { TOPICS } from '../rules/scoring.ts';
import type { Variant } from '../variants.ts';
import { guessTable } from './guess-table.ts';

function story({ round }: HangmanScene): string {
  const dodges = dodgesIn(round.moves);
  const cornered = dodges.findIndex(({ kept }) => kept === 1);
  if (cornered >= 0) return `You cornered it on guess ${cornered + 1}. Until then it held no word.`;
  const kept = dodges.at(-1)?.kept;
  return `It never had to choose${kept ? `: ${counted(kept, 'word')} still fitted` : ''}.`;
}

function openDodges(host: Element, scene: HangmanScene): void {
  // The words that it kept would give away one that the settings hide.
  const showsWords = isWordKnown(scene);
  const rows = dodgesIn(scene.round.moves).map(({ letter, word, kept }) => ({
    letter,
    isHit: word.includes(letter),
    cells: [formatNumber(kept), ...(showsWords ? [word] : [])],
  }));
  const headings = ['Words kept', ...(showsWords ? ['Such as'] : [])];
  openDialog(
    host,
    'How it dodged',
    html('p', {}, 'After each guess it kept the group of words that was worst for you.'),
    guessTable(headings, rows),
  );
}

/** Made anew for each round, since it holds the words seen so far. */
export async function deviousVariant({ packs, journal }: HangmanScene): Promise<Variant> {
  const seen = countsOf(await journal(), TOPICS.seen);
  const words = (await loadIndex(packs)).filter(HOLDS.devious).map(({ word }) => word);
  return {
    ...levelVariant,
    motto: 'Devious has no word yet. It dodges your guesses for as long as it can.',

    guess(letter, { state, round }) {
      // Leaving out words that were played before keeps one winning line from working twice.
      const timesSeen = seen.get(state.puzzle.text) ?? 0;
      const fresh = words.filter((word) => (seen.get(word) ?? 0) <= timesSeen);
      return deviousMove(state, letter, fresh, seededRandom(round.id + letter));
    },

    sheet(scene, host) {
      const line = html('p', { class: 'soft key-guess' }, story(scene));
      const details = button('chip', () => openDodges(host, scene), 'Each guess');
      const heading = html('header', { class: 'coach' }, html('h3', {}, 'How it dodged'), details);
      return [heading, marksOf(scene.state), line, actions(shareButton(scene, ['hangman']))];
    },
  };
}
