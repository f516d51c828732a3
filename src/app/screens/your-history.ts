import { counted } from '../../core/wording.ts';
import { askToPersist, type Persistence, persistence } from '../../platform/persistence.ts';
import { canShare, download, share } from '../../platform/sharing.ts';
import { type Backup, parseBackup, readBackupFile } from '../../storage/backup-file.ts';
import { button, paragraph, section } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { handBackFocus, html, setText } from '../../ui/dom.ts';
import { fileButton, openPasteDialog } from '../../ui/inputs.ts';
import { eraseEverything, explain, makeBackup, restore } from '../backups.ts';
import type { Services } from '../services.ts';
import { openTextDialog } from '../share-dialog.ts';

const PERSISTENCE: Record<Persistence, string> = {
  granted: 'Persistent storage: granted. The browser will not clear your history to make room.',
  'not granted':
    'Persistent storage: not granted. The browser may clear your history if space runs short.',
  unavailable:
    'Persistent storage: not offered by this browser. Install Inkling, and keep a backup.',
};

function persistenceLine(): HTMLElement {
  const text = html('p', { class: 'soft', role: 'status' });
  const show = (state: Persistence): void => {
    setText(text, PERSISTENCE[state]);
    if (state === 'granted') handBackFocus(ask);
    ask.hidden = state !== 'not granted';
  };
  const ask = button('chip', () => void askToPersist().then(show), 'Ask the browser to keep it');
  ask.hidden = true;
  void persistence().then(show);
  return html('div', { class: 'setting' }, text, ask);
}

/** The part of the settings that exports, imports and erases. */
export function yourHistory(services: Services): HTMLElement {
  const status = html('p', { role: 'status' });
  /** Says the same inside a dialog, which would hide and silence the other. */
  const dialogStatus = html('p', { role: 'status' });
  const progress = html('progress', { 'aria-label': 'Import progress', hidden: true });
  const damaged = html('p', { class: 'soft', hidden: true });

  function run(task: () => Promise<string>): void {
    const report = (text: string, isProblem: boolean): void => {
      progress.hidden = true;
      for (const line of [status, dialogStatus]) {
        line.classList.toggle('problem', isProblem);
        setText(line, text);
      }
      status.scrollIntoView({ block: 'nearest' });
      void countDamaged();
    };
    setText(status, '');
    task().then(
      (text) => report(text, false),
      (error: unknown) => report(explain(error), true),
    );
  }

  async function countDamaged(): Promise<void> {
    const { size } = await services.ledger.queue.read((tables) => tables.all('damaged'));
    damaged.hidden = size === 0;
    setText(damaged, `${counted(size, 'damaged record')} set aside, and kept in your backups.`);
  }

  const exportBy = (way: 'file' | 'sheet' | 'text') => (): void =>
    run(async () => {
      const { text, file, summary } = await makeBackup(services);
      if (way === 'text') openTextDialog(card, 'Copy backup', text, dialogStatus);
      else if (way === 'file' || (await share({ files: [file] })) === 'failed') download(file);
      return summary;
    });

  const importFrom = (read: () => Backup | Promise<Backup>): void =>
    run(async () => {
      progress.removeAttribute('value');
      progress.hidden = false;
      return restore(await read(), services, (done) => (progress.value = done));
    });

  const paste = (): void =>
    openPasteDialog(
      card,
      { heading: 'Paste backup', label: 'Backup text', action: 'Import' },
      (text) => importFrom(() => parseBackup(text)),
    );

  function askToErase(): void {
    setText(dialogStatus, '');
    const erase = (): void => {
      dialog.close();
      run(() => eraseEverything(services).then(() => 'Everything has been erased.'));
    };
    const dialog = openDialog(
      card,
      'Erase everything?',
      paragraph(
        'Every round, streak, list and setting on this device will be gone for good, and so will anything sent for ranking.',
      ),
      button('button primary', exportBy('file'), 'Export backup first'),
      dialogStatus,
      html(
        'div',
        { class: 'actions' },
        button('button', () => dialog.close(), 'Cancel'),
        button('button danger', erase, 'Erase'),
      ),
    );
  }

  const hasSheet = canShare({ files: [new File([], 'backup.json', { type: 'application/json' })] });
  const card = section(
    'Your history',
    html(
      'p',
      { class: 'soft' },
      'It lives only on this device. Importing adds to it and deletes nothing.',
    ),
    services.installer.offer.value === 'ios' &&
      html(
        'p',
        { class: 'soft' },
        'An installed copy keeps its own history: copy a backup here, and paste it there.',
      ),
    html(
      'div',
      { class: 'button-grid' },
      button('button', exportBy('file'), 'Export backup'),
      fileButton('Import backup', (file) => importFrom(() => readBackupFile(file))),
      button('button', exportBy('text'), 'Copy backup'),
      button('button', paste, 'Paste backup'),
      hasSheet && button('button', exportBy('sheet'), 'Share backup'),
    ),
    progress,
    status,
    persistenceLine(),
    damaged,
    button('button problem', askToErase, 'Erase everything'),
  );
  void countDamaged();
  return card;
}
