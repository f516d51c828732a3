import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import type { SiteSettings } from './site-settings.ts';

function securityPolicy(page: string, ranking: string): string {
  const inlineScript = /<script>(.*?)<\/script>/s.exec(page)?.[1] ?? '';
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(inlineScript).digest('base64')}'`,
    `connect-src 'self' ${ranking && new URL(ranking).origin}`.trim(),
    ...['style', 'font', 'img', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Adds the security policy and the host's settings to `index.html`. */
export function startPage({ ranking, isSyncOff, address }: SiteSettings): Plugin {
  return {
    name: 'inkling:start-page',
    apply: 'build',
    transformIndexHtml(page) {
      const tags = [
        `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(page, ranking)}">`,
        `<meta property="og:image" content="${address}preview.png">`,
        ranking && `<meta name="inkling-ranking" content="${ranking}">`,
        ranking && isSyncOff ? '<meta name="inkling-sync" content="off">' : '',
      ];
      return page.replace('<!-- site settings -->', () => tags.join(''));
    },
  };
}
