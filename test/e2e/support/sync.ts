import { button } from './app.ts';

/** Presses "Link a device" in the settings, and gives the link. Its dialog stays open. */
export async function showLink(page) {
  await button(page, 'Link a device').click();
  return page.getByRole('dialog').getByRole('textbox').inputValue();
}
