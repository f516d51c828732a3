import { MUTED } from '../../core/preferences.ts';
import { valueOf } from '../../core/settings.ts';
import { iconButton, iconLink } from '../../ui/controls.ts';
import { send, setAttributes } from '../../ui/dom.ts';
import { ICONS } from '../../ui/icons.ts';
import { frame } from '../frame.ts';
import type { Context } from '../definitions.ts';
import type { Screen } from '../screen.ts';
import { sceneOf, type Session, type Visit } from '../session.ts';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';
const WAVES = 'M15.5 9a4 4 0 010 6M18 6.5a7.5 7.5 0 010 11';
const CROSS = 'M16 9.5l5 5M21 9.5l-5 5';

export function createPlayScreen({ entry, game }: Session, opening: Context): Screen {
  const view = game.createView();
  const toggleSound = (): void => {
    send(mute, {
      type: 'set',
      key: MUTED.key,
      value: mute.getAttribute('aria-pressed') !== 'true',
    });
  };
  const mute = iconButton('Mute', SPEAKER, toggleSound);
  // As on the board, a click must not leave the focus here for Enter to press again.
  mute.addEventListener('mousedown', (event) => event.preventDefault());
  const tools = [
    mute,
    iconLink('How to play', ICONS.help, `help/${entry.id}`),
    iconLink('Settings', ICONS.settings, 'settings'),
  ];
  const element = frame({ heading: entry.title, accent: entry.accent, tools }, view);
  element.classList.add('play');
  let answered = opening.feedback;

  return {
    element,
    update(context) {
      const { session, feedback } = context;
      if (!session) return;
      const isMuted = valueOf(MUTED, context.settings);
      setAttributes(mute, { 'aria-pressed': String(isMuted) });
      setAttributes(mute.querySelector('path') ?? mute, { d: SPEAKER + (isMuted ? CROSS : WAVES) });
      view.show(sceneOf(session, context));
      if (feedback && feedback !== answered) view.react(feedback.report, feedback.move);
      answered = feedback;
    },
  };
}

export function createPageScreen({ entry, page }: Visit): Screen {
  page.classList.add('column');
  return {
    element: frame({ heading: page.heading, accent: entry.accent }, page),
    update({ visit, today, settings }) {
      if (visit) page.show({ ...visit.surroundings, today, settings });
    },
  };
}
