import { iconLink } from '../../ui/controls.ts';
import { ICONS } from '../../ui/icons.ts';
import { frame } from '../frame.ts';
import type { Context } from '../definitions.ts';
import type { Screen } from '../screen.ts';
import { sceneOf, type Session, type Visit } from '../session.ts';

export function createPlayScreen({ entry, game }: Session, opening: Context): Screen {
  const view = game.createView();
  const tools = [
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
