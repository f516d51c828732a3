import { hashOf, type Route } from '../platform/address.ts';
import { canShare, copyText, share } from '../platform/sharing.ts';
import { button } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { html, setText } from '../ui/dom.ts';

/** Shows what would be shared. The share sheet may be missing or broken, so Copy is always there. */
export function openShareDialog(host: Element, message: string, route: Route): void {
  const text = `${message}\n${new URL(hashOf(route), location.href.split('?')[0]).href}`;
  const rows = Math.min(8, text.split('\n').length + 1);
  const preview = html(
    'textarea',
    { class: 'field', readonly: true, rows, 'aria-label': 'Text to share' },
    text,
  );
  const status = html('p', { class: 'soft', role: 'status' });

  async function copy(): Promise<void> {
    const isCopied = await copyText(text);
    setText(
      status,
      isCopied ? 'Copied.' : 'Copying is blocked here. The text is selected for you.',
    );
    if (isCopied) return;
    preview.focus();
    preview.select();
  }

  async function openSheet(): Promise<void> {
    const result = await share({ text });
    if (result === 'shared') dialog.close();
    if (result === 'failed') setText(status, 'Sharing did not work. Copy the text instead.');
  }

  const hasSheet = canShare({ text });
  const dialog = openDialog(
    host,
    'Share',
    preview,
    html(
      'div',
      { class: 'actions' },
      button(hasSheet ? 'button' : 'button primary', () => void copy(), 'Copy'),
      hasSheet && button('button primary', () => void openSheet(), 'Send'),
    ),
    status,
  );
}
