import { connectRanking } from '../../platform/ranking/connect.ts';
import type { Ranking } from '../../platform/ranking/ranking.ts';
import { button, section } from '../../ui/controls.ts';
import { html, setText } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import { settingRow } from './setting-control.ts';

const RANKING = {
  label: 'Take part in the daily ranking',
  hint: 'Sends a random id and each day’s guesses and time. Nothing else.',
};

/** The ranking's part of the settings, where there is a server. The choice holds for this device only. */
export function rankingSettings({ ledger }: Services): HTMLElement | undefined {
  const connecting = connectRanking(ledger);
  if (!connecting) return undefined;
  const input = html('input', { type: 'checkbox', role: 'switch' });
  const status = html('p', { role: 'status' });
  const withRanking = (task: (ranking: Ranking) => unknown): void => {
    connecting.then(task).catch(() => setText(status, 'The ranking could not be loaded.'));
  };

  async function forget(ranking: Ranking): Promise<void> {
    const isDeleted = await ranking.forget();
    setText(
      status,
      isDeleted
        ? 'Deleted, and ranking is off.'
        : 'Ranking is off. Your results will be deleted once the server can be reached.',
    );
  }

  input.addEventListener('change', () => withRanking((ranking) => ranking.agree(input.checked)));
  withRanking(({ record }) => {
    const show = (): void => {
      input.checked = record.value?.agreed === true;
    };
    const stop = record.listen(show);
    addEventListener('hashchange', stop, { once: true });
    show();
  });
  const card = section(
    'Daily ranking',
    settingRow(RANKING, input),
    button('button', () => withRanking(forget), 'Delete what was sent'),
    status,
  );
  card.dataset.accent = 'amber';
  return card;
}
