import './ui/styles.css';
import './app/app.css';
import packTable from 'virtual:packs';
import { InkApp } from './app/app-element.ts';
import { games } from './games/index.ts';
import { createAddress } from './platform/address.ts';
import { now } from './platform/clock.ts';
import { createInstaller } from './platform/install.ts';
import { createPacks } from './platform/packs.ts';
import { Ledger } from './storage/store.ts';
import { SaveQueue } from './storage/save-queue.ts';
import { Updates } from './platform/updates.ts';

const { records, words } = self.inklingHeadStart ?? {};
const app = document.querySelector('ink-app');
if (app instanceof InkApp) {
  app.run({
    games,
    ledger: new Ledger(new SaveQueue(records)),
    packs: createPacks(packTable, words),
    address: createAddress(),
    updates: new Updates(),
    installer: createInstaller(),
    now,
    random: Math.random,
  });
}
