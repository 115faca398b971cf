// A player that uses nothing of Nine Lives but docs/protocol.md: node examples/bare-bot.mjs [server]
import WebSocket from 'ws'; // Node 22 and browsers have their own.

const [url = 'http://localhost:3000'] = process.argv.slice(2);

async function post(path, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).message);
  return response.json();
}

const { token } = await post('/api/players', { name: 'Bare bot' });
const { id } = await post('/api/matches', { edition: 'zombie', seats: 3, bots: 2, clock: { botMs: 0 } }, token);
await post(`/api/matches/${id}/join`, { entropy: crypto.randomUUID() }, token);

const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/api/matches/${id}/ws`);
const send = (frame) => socket.send(JSON.stringify(frame));
let answered = null;

function onView({ prompt, seat, legal, winner }) {
  if (winner !== null) {
    console.log(`I ${winner === seat ? 'won' : 'lost'}: ${url}/matches/${id}`);
    socket.close();
  } else if (prompt?.seats.includes(seat) && prompt.id !== answered) {
    answered = prompt.id; // A prompt stays open while other seats answer it, so it can come in several views.
    send({ type: 'move', id: crypto.randomUUID(), prompt: prompt.id, move: legal[0] });
  }
}

socket.onopen = () => send({ type: 'hello', token, views: true });
socket.onclose = ({ reason }) => reason && console.error(`The server closed the socket: ${reason}`);
socket.onmessage = ({ data }) => {
  const frame = JSON.parse(data);
  if (frame.type === 'events') onView(frame.view);
  if (frame.type === 'refused' && frame.code !== 'stale-prompt') throw new Error(frame.message);
};
