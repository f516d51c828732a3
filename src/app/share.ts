import type { Effect } from '../core/intent.ts';
import { hashOf } from '../platform/address.ts';
import { canShare, copyText, share } from '../platform/sharing.ts';
import { aside } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { messages } from '../ui/messages.ts';
import { InkShare, type ShareOutcome } from './screens/share.ts';

const LONGEST_CHAT_MESSAGE = 2000;

/** Offers text to copy or send. The share sheet may be missing or broken, so Copy is always there. */
export function openShareDialog(
  host: Element,
  {
    text: message,
    route,
    withCode,
    note,
    heading = messages.share,
  }: Extract<Effect, { type: 'share' }>,
): void {
  const link = route && location.origin + location.pathname + hashOf(route);
  const text = [message, link].filter(Boolean).join('\n');
  const view = new InkShare();
  const show = (outcome?: ShareOutcome): void => {
    if (outcome === 'shared') dialog.close();
    else
      view.show({
        text,
        isLong: !!link && text.length > LONGEST_CHAT_MESSAGE,
        code: withCode ? link : undefined,
        canSend: canShare({ text }),
        outcome,
      });
  };
  view.addEventListener('ink-share', ({ detail }) => {
    void (detail === 'copy' ? copyText(text) : share({ text })).then(show);
  });
  show();
  const dialog = openDialog(host.querySelector('main') ?? host, heading, note && aside(note), view);
}
