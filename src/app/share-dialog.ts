import type { Intent } from '../core/intent.ts';
import { hashOf } from '../platform/address.ts';
import { canShare, copyText, share } from '../platform/sharing.ts';
import { button } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { type Child, html, setText } from '../ui/dom.ts';

/** A text area is slow with megabytes in it, so it gets them only if copying has failed. */
const LONGEST_PREVIEW = 200_000;

/** Offers text to copy or send. The share sheet may be missing or broken, so Copy is always there. */
export function openTextDialog(host: Element, heading: string, text: string, extra?: Child): void {
  const rows = extra ? 3 : Math.min(7, text.split('\n').length + 2);
  const preview = html('textarea', { class: 'field', readonly: true, rows, 'aria-label': 'Text' });
  preview.hidden = text.length > LONGEST_PREVIEW;
  if (!preview.hidden) preview.value = text;
  const status = html('p', { class: 'soft', role: 'status' });

  async function copy(): Promise<void> {
    const isCopied = await copyText(text);
    setText(
      status,
      isCopied ? 'Copied.' : 'Copying is blocked here. The text is selected for you.',
    );
    if (isCopied) return;
    preview.hidden = false;
    preview.value = text;
    preview.focus();
    preview.select();
  }

  async function openSheet(): Promise<void> {
    const result = await share({ text });
    if (result === 'shared') dialog.close();
    if (result === 'failed') setText(status, 'Sharing did not work. Copy the text instead.');
  }

  const hasSheet = canShare({ text });
  const actions = html(
    'div',
    { class: 'actions' },
    button(hasSheet ? 'button' : 'button primary', () => void copy(), 'Copy'),
    hasSheet && button('button primary', () => void openSheet(), 'Send'),
  );
  const dialog = openDialog(host, heading, extra, preview, actions, status);
}

export async function openShareDialog(
  host: Element,
  { text, route, withCode }: Extract<Intent, { type: 'share' }>,
): Promise<void> {
  const link = location.origin + location.pathname + hashOf(route);
  const code = withCode && (await import('../ui/qr-code.ts')).qrCode(link);
  openTextDialog(host, 'Share', `${text}\n${link}`, code);
}
