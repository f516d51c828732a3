import { type LinkStatus, sharesPlayer } from '../../core/link-status.ts';
import { actions, aside, button, paragraph, section } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { handBackFocus, html, send, setOptionalText, setText } from '../../ui/dom.ts';
import { fileButton, openPasteDialog } from '../../ui/inputs.ts';
import { messages as uiMessages } from '../../ui/messages.ts';
import { defineView } from '../../ui/view.ts';
import type { BackupStatus } from '../actors/backup.ts';
import type { Status } from '../context.ts';
import { messages as names } from '../messages.ts';
import { messages } from './messages.ts';

const text = messages.history;

function statusLine(backup: BackupStatus): string {
  if (backup.step === 'exported') return text.exported(backup.rounds, backup.isWhole);
  if (backup.step === 'imported') return text.imported(backup.result);
  if (backup.step !== 'failed') return backup.step === 'erased' ? text.erased : '';
  const cause = backup.name === 'BackupError' ? backup.message : text.faults[backup.name];
  return text.failed(cause ?? text.otherFault(backup.message));
}

/** The part of the settings that exports, imports and erases. */
export class InkHistorySettings extends HTMLElement {
  readonly #intro = aside();
  readonly #iosNote = aside(text.iosNote);
  readonly #share = button('button', { type: 'backup.export', way: 'sheet' }, text.share);
  readonly #progress = html('progress', { 'aria-label': text.progress });
  readonly #status = html('p', { role: 'status' });
  /** Says the same inside a dialog, which would hide and silence the other. */
  readonly #dialogStatus = html('p', { role: 'status' });
  readonly #persistence = html('p', { class: 'soft', role: 'status' });
  readonly #persist = button('chip', { type: 'device.persist' }, text.persist);
  readonly #damaged = aside();
  #link: LinkStatus = { isLinked: false };

  connectedCallback(): void {
    const importFrom = (source: File | string): void =>
      send(this, { type: 'backup.import', source });
    this.replaceChildren(
      section(
        text.heading,
        this.#intro,
        this.#iosNote,
        html(
          'div',
          { class: 'button-grid' },
          button('button', { type: 'backup.export', way: 'file' }, text.export),
          fileButton(text.import, importFrom),
          button('button', { type: 'backup.export', way: 'text' }, names.copyBackup),
          button('button', () => openPasteDialog(this, text.paste, importFrom), text.paste.heading),
          this.#share,
        ),
        this.#progress,
        this.#status,
        html('div', { class: 'setting' }, this.#persistence, this.#persist),
        this.#damaged,
        button('button problem', () => this.#askToErase(), text.eraseAll),
      ),
    );
  }

  show({ backup = { step: 'idle' }, device, sync, damaged }: Status & { damaged: number }): void {
    this.#link = sync ?? this.#link;
    setText(this.#intro, sync?.isLinked ? text.introLinked : text.intro);
    this.#iosNote.hidden = device?.install !== 'ios' || this.#link.isLinked;
    this.#share.hidden = !device?.canShareFiles;
    this.#progress.hidden = backup.step !== 'importing';
    if (backup.step === 'importing' && backup.progress > 0) this.#progress.value = backup.progress;
    else this.#progress.removeAttribute('value');

    const line = statusLine(backup);
    const isNews = line !== '' && line !== this.#status.textContent;
    for (const status of [this.#status, this.#dialogStatus]) {
      status.classList.toggle('problem', backup.step === 'failed');
      setText(status, line);
    }
    if (isNews) this.#status.scrollIntoView({ block: 'nearest' });

    setText(this.#persistence, device?.persistence ? text.persistence[device.persistence] : '');
    if (device?.persistence === 'granted') handBackFocus(this.#persist);
    this.#persist.hidden = device?.persistence !== 'not granted';
    setOptionalText(this.#damaged, damaged > 0 ? text.damaged(damaged) : '');
  }

  #askToErase(): void {
    setText(this.#dialogStatus, '');
    const erase = (type: 'backup.erase' | 'sync.erase', label: string): HTMLElement =>
      button(
        'button danger',
        () => {
          dialog.close();
          send(this, { type });
        },
        label,
      );
    const { isLinked } = this.#link;
    const dialog = openDialog(
      this,
      text.askErase,
      paragraph(sharesPlayer(this.#link) ? text.eraseHereWarning : text.eraseWarning),
      isLinked && paragraph(text.eraseEverywhereWarning),
      button('button primary', { type: 'backup.export', way: 'file' }, text.exportFirst),
      this.#dialogStatus,
      actions(
        button('button', () => dialog.close(), uiMessages.cancel),
        erase('backup.erase', isLinked ? text.eraseHere : text.erase),
        isLinked && erase('sync.erase', text.eraseEverywhere),
      ),
    );
  }
}

defineView('ink-history-settings', InkHistorySettings);
