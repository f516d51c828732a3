import { messageOf } from '../../core/wording.ts';
import { button, link } from '../../ui/controls.ts';
import { html, send } from '../../ui/dom.ts';
import { documentFrame } from '../frame.ts';
import type { Screen } from '../screen.ts';
import type { Services } from '../services.ts';

const SCRIPT_MISSING = 'Part of Inkling could not be loaded. Check your connection and try again.';

export function createFailureScreen(problem: unknown, { updates, ledger }: Services): Screen {
  // Each browser has its own words for a script or style that did not arrive.
  const isScript = /module|import|preload/i.test(messageOf(problem));
  const retry = async (): Promise<void> => {
    if (isScript) await ledger.queue.flush().then(() => updates.reloadIfReachable());
    send(element, { type: 'retry' });
  };
  const element = documentFrame(
    'That did not open',
    html(
      'div',
      { class: 'card' },
      html('p', { role: 'alert' }, isScript ? SCRIPT_MISSING : messageOf(problem)),
      html(
        'div',
        { class: 'actions' },
        link('button', '', 'Menu'),
        button('button primary', () => void retry(), 'Try again'),
      ),
    ),
  );
  return { element };
}
