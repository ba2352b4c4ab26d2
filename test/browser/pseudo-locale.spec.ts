import { ENGLISH } from '../../src/messages/en';
import { expect, PHONE, test } from './game';
import { spiltTexts, tours } from './tour';

// The English, a third longer. It is made here, as the messages are fetched, so no player is ever sent it.

const PADDING = 'ø';

function stretched(text) {
  let owed = 0;
  // A lone letter may stand for a tile, as in [f].
  return text.replace(/(\p{L}{2,})([^\p{L}]*)/gu, (whole, word, after) => {
    owed += whole.length / 3;
    const count = Math.round(owed);
    owed -= count;
    return word + PADDING.repeat(count) + after;
  });
}

/** A compiled message is text, or a list of text and of arguments, which may have branches. */
function stretchedMessage(message) {
  if (typeof message === 'string') return stretched(message);
  if (!Array.isArray(message)) return message;
  return message.map((part) =>
    Array.isArray(part)
      ? part.map((field) => (typeof field === 'object' ? stretchedAll(field) : field))
      : stretchedMessage(part),
  );
}

const stretchedAll = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([id, message]) => [
      id,
      /^(motus\.example|ending\.tiles)/.test(id) ? message : stretchedMessage(message),
    ]),
  );

test.use(PHONE);

for (const tour of ['menus', 'mazes', 'editor', 'motus'])
  test(`with texts a third longer, nothing is clipped on a small phone: ${tour}`, async ({ page }) => {
    await page.route(/\/assets\/(languages\/en\/(first|rest)|motus\.\w+)-.*\.json$/, async (route) =>
      route.fulfill({ json: stretchedAll(await (await route.fetch()).json()) }),
    );
    const faults = [];
    const look = async (stop) => {
      await expect(page.locator('.screen:not([inert])'), stop).toContainText(PADDING);
      faults.push(...(await page.evaluate(spiltTexts)).map((fault) => `${stop}: ${fault}`));
    };
    await tours(page, (id) => stretched(ENGLISH[id]), look)[tour]();
    expect(faults).toEqual([]);
  });
