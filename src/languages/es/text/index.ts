/*
 * Neutral Spanish that says "tú" and gives the player no gender. One term stands for one thing:
 *
 * round: partida        puzzle: reto           challenge: desafío     match: torneo
 * guess: intento        hit: acierto           miss: fallo            tile, blank: casilla
 * clue: pista           hint: ayuda            bonus word: extra      streak, run: racha
 * milestone: logro      ranking: clasificación friend: rival          par solver: la máquina
 * history: historial    backup: copia          link: enlace           to link: vincular
 * erase: borrar         delete: eliminar       remove: quitar         Settings: Ajustes
 */
import type { Text } from '../../text.ts';
import { app } from './app.ts';
import { chapters } from './chapters.ts';
import { common } from './common.ts';
import { daily } from './daily.ts';
import { hangman } from './hangman.ts';
import { history } from './history.ts';
import { league } from './league.ts';
import { listReader } from './list-reader.ts';
import { lists } from './lists.ts';
import { together } from './together.ts';
import { wheel } from './wheel.ts';

export const text: Text = {
  ...app,
  ...chapters,
  ...common,
  ...daily,
  ...hangman,
  ...history,
  ...league,
  ...listReader,
  ...lists,
  ...together,
  ...wheel,
};
