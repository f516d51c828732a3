import type { Help } from '../../core/guide.ts';
import { uncover } from '../../core/letters.ts';
import { viewData } from '../../ui/view.ts';
import { InkWord } from '../../ui/word.ts';
import { messages as dailyMessages } from './daily-messages.ts';
import { messages } from './messages.ts';
import { InkWheel } from './wheel.ts';

const text = messages.guide;

export const help: Help = {
  intro: text.intro,
  example: [
    viewData(InkWord, uncover(text.example.found, text.example.found)),
    viewData(InkWord, uncover(text.example.hidden, '')),
    viewData(InkWheel, text.example),
  ],
  caption: text.caption,
  points: [...text.rules, dailyMessages.help],
};
