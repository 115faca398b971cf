// Plays one match against two of the server's bots: node examples/bot.mjs [server] [match to join instead]
import { Client } from 'ninelives/client';

const [url = 'http://localhost:3000', given] = process.argv.slice(2);
const FAVOURITES = ['defuse', 'nope', 'play', 'draw'];

const client = new Client({ url });
await client.signUp('Example bot');
const id = given ?? (await client.createMatch({ edition: 'original', seats: 3, bots: 2, clock: { botMs: 0 } })).id;
await client.join(id);

const match = client.connect(id);
for await (const { prompt, seat, legal, winner } of match) {
  if (winner !== null) console.log(`I ${winner === seat ? 'won' : 'lost'}: ${url}/matches/${id}`);
  if (!prompt?.seats.includes(seat)) continue;
  const move = FAVOURITES.flatMap((type) => legal.filter((move) => move.type === type))[0] ?? legal[0];
  await match.move(move, prompt.id).catch((error) => {
    if (error.code !== 'stale-prompt') throw error; // Someone else was quicker, and a new view is coming.
  });
}
