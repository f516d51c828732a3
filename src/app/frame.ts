import type { GameEntry } from '../core/game.ts';
import { iconButton } from '../ui/controls.ts';
import { type Child, html } from '../ui/dom.ts';
import { ICONS } from '../ui/icons.ts';

export interface Framing {
  readonly heading: string;
  readonly accent?: GameEntry['accent'];
  /** Buttons for the right of the bar. */
  readonly tools?: readonly HTMLElement[];
}

/** A screen with the bar on top. iOS has no Back of its own, so the bar always has one. */
export function frame({ heading, accent, tools = [] }: Framing, body: HTMLElement): HTMLElement {
  const bar = html(
    'header',
    { class: 'bar' },
    iconButton('Back', ICONS.back, { type: 'back' }),
    html('h1', { tabindex: -1 }, heading),
    ...tools,
  );
  return html('main', { class: 'screen', 'data-accent': accent }, bar, body);
}

/** A framed column of cards that may scroll. */
export function documentFrame(heading: string, ...content: Child[]): HTMLElement {
  return frame({ heading }, html('div', { class: 'column' }, ...content));
}
