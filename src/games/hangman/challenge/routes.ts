import '../../../lists/lists.css';
import type { Deal, DealRequest, Page, Place, Surroundings } from '../../../core/game.ts';
import { hashText, randomId } from '../../../core/random.ts';
import { messageOf } from '../../../core/wording.ts';
import type { State } from '../rules/rules.ts';
import { nextInRun, runIn } from '../rules/run.ts';
import type { Tally } from '../rules/scoring.ts';
import { decodeChallenge, encodeChallenge } from './link.ts';
import { InkChallengeForm } from './form.ts';
import { listAt, readLists } from '../../../lists/lists.ts';
import { InkListShelf } from '../../../lists/shelf.ts';
import { RETRY_MISSED } from './variants.ts';

export { variants } from './variants.ts';

const NO_SUCH_LIST = 'That list is no longer here.';

function locateChallenge(token: string): Place | Page<Tally> {
  if (token === '') return new InkChallengeForm();
  try {
    // Encoding it again gives one slot to a link, whatever a chat app has added to it.
    const plain = encodeChallenge(decodeChallenge(token));
    return { slot: `challenge/${hashText(plain).toString(36)}-${plain.slice(1, 8)}`, once: true };
  } catch (error) {
    return new InkChallengeForm(messageOf(error));
  }
}

export async function locate(around: Surroundings<Tally>): Promise<Place | Page<Tally>> {
  const [head, ...rest] = around.route;
  if (head === 'challenge') return locateChallenge(rest.join(''));
  const [action] = rest;
  if (action === 'new') return (await import('../../../lists/routes.ts')).newList();
  if (action === 'shared') {
    return (await import('../../../lists/routes.ts')).sharedList(
      rest.slice(1).join(''),
      await readLists(around),
    );
  }
  if (action !== 'play' && action !== 'edit') return new InkListShelf();
  const list = await listAt(around);
  if (!list) return new InkListShelf(NO_SUCH_LIST);
  return action === 'play'
    ? { slot: `list/${list.id}/${list.edited}` }
    : (await import('../../../lists/routes.ts')).editList(list);
}

export async function deal(request: DealRequest<State, Tally>): Promise<Deal> {
  const { route, previous, choice, random } = request;
  if (route[0] === 'challenge') {
    return {
      mode: 'challenge',
      puzzle: { ...decodeChallenge(route.slice(1).join('')), mode: 'challenge' },
    };
  }
  const list = await listAt(request);
  if (!list) throw new Error(NO_SUCH_LIST);
  const lastRun = runIn(previous?.state.puzzle.run);
  const last = lastRun && { run: lastRun, outcome: previous?.round.end?.outcome };
  const run = nextInRun({
    list,
    last,
    retriesMissed: choice === RETRY_MISSED,
    seed: randomId(random),
  });
  return { mode: 'list', puzzle: { ...list.entries[run.place], mode: 'list', run } };
}
