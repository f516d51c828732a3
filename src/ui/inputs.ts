import './inputs.css';
import { button } from './controls.ts';
import { openDialog } from './dialog.ts';
import { html } from './dom.ts';
import { PLAIN_TYPING } from './type-field.ts';

/** A file input that looks like a button. */
export function fileButton(label: string, chosen: (file: File) => void): HTMLElement {
  const input = html('input', { type: 'file' });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (file) chosen(file);
  });
  return html('label', { class: 'button file-button' }, label, input);
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return html('label', { class: 'labelled' }, html('span', {}, label), control);
}

/** Asks for pasted text. If `pasted` returns a problem, the dialog stays open and shows it. */
export function openPasteDialog(
  host: Element,
  wording: { heading: string; label: string; action: string },
  pasted: (text: string) => unknown,
): void {
  const area = html('textarea', { class: 'field', rows: 4, ...PLAIN_TYPING });
  const problem = html('p', { class: 'problem', role: 'alert' });
  const accept = (): void => {
    const answer = pasted(area.value);
    if (typeof answer === 'string') problem.textContent = answer;
    else dialog.close();
  };
  const dialog = openDialog(
    host,
    wording.heading,
    labelled(wording.label, area),
    problem,
    button('button primary', accept, wording.action),
  );
  area.focus();
}
