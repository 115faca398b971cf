// Announces every winner, from what the server publishes on NATS: node examples/announce-winners.mjs [server] [NATS]
import { connect } from 'nats';
import { Client } from 'ninelives/client';

const [url = 'http://localhost:3000', servers = 'nats://localhost:4222'] = process.argv.slice(2);

const client = new Client({ url });
const nats = await connect({ servers, user: process.env.NATS_USER, pass: process.env.NATS_PASSWORD });
const messages = nats.subscribe('ninelives.public.*');
await nats.flush();
console.log('Listening for winners.');

for await (const message of messages) {
  const { match, events } = message.json();
  const won = events.find(({ type }) => type === 'won');
  if (!won) continue;
  const view = await client.view(match).catch((error) => console.error(`Match ${match}: ${error.message}`));
  if (view?.visibility !== 'public') continue; // The id is all that guards an unlisted match.
  console.log(`${view.seats[won.seat].name} wins at ${view.edition}: ${url}/matches/${match}`);
}
