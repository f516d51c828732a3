import type { InkNotices } from './notices.ts';
import type { Services } from './services.ts';

/** Tells the player about offline readiness, new versions and trouble with saving. */
export function reportStatus(notices: InkNotices, { updates, ledger }: Services): void {
  const { queue } = ledger;

  async function update(): Promise<void> {
    const isSaved = await queue.flush();
    if (isSaved || queue.health.value === 'newer') return updates.accept();
    notices.show('update', {
      text: 'Your latest play is not saved, and updating now would lose it.',
      action: { label: 'Update anyway', run: () => void updates.accept() },
    });
  }
  const updateAction = { label: 'Update', run: () => void update() };

  updates.available.listen(() => {
    notices.show('update', { text: 'A new version is ready.', action: updateAction });
  });

  updates.offline.listen((state) => {
    notices.hide('offline');
    if (state === 'ready') notices.show('offline', { text: 'Ready to play offline', brief: true });
    if (state !== 'interrupted') return;
    notices.show('offline', {
      text: 'The download stopped, so Inkling needs a connection for now.',
      action: { label: 'Retry', run: () => void updates.check() },
    });
  });

  queue.health.listen((health) => {
    if (health === 'saving') {
      notices.show('storage', { text: 'Your progress is saved again', brief: true });
    } else if (health === 'newer') {
      void updates.check();
      const text = 'Your history is from a newer version. Progress is not being saved here.';
      notices.show('storage', { text, action: updateAction });
    } else {
      const cause = health === 'full' ? 'storage is full' : 'storage cannot be reached';
      notices.show('storage', { text: `Progress is not being saved: ${cause}.` });
    }
  });
}
