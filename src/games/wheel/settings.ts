import type { Toggle } from '../../core/settings.ts';
import { messages } from './overview-messages.ts';

export const ROWS: Toggle = { key: 'wheel.rows', ...messages.rowsSetting, fallback: false };
