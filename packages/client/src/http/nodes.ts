const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 5000;

function baseOf(url: string): string {
  if (!/^https?:\/\/[^/]/i.test(url))
    throw new TypeError(`"${url}" is not a server's address, such as http://localhost:3000`);
  return Object.assign(new URL(url), { search: '', hash: '' }).href.replace(/\/+$/, '');
}

/** The addresses of one server's nodes. Calls and sockets stay with a node until it fails them. */
export class Nodes {
  readonly #urls: readonly string[];
  #current: string;

  constructor(urls: string | readonly string[]) {
    this.#urls = [...new Set([urls].flat().map(baseOf))];
    const [first] = this.#urls;
    if (first === undefined) throw new TypeError('Give the address of at least one node.');
    this.#current = first;
  }

  /** Names the server, in whatever order its nodes are given. */
  get name(): string {
    return this.#urls.toSorted()[0] ?? this.#current;
  }

  get count(): number {
    return this.#urls.length;
  }

  get current(): string {
    return this.#current;
  }

  /** Moves on from `url`, unless another failure has done so already. */
  failed(url: string): void {
    if (url === this.#current) this.#current = this.#urls[(this.#urls.indexOf(url) + 1) % this.count] ?? url;
  }

  /** Doubles with each round of the nodes, and is random so that the clients of a dead node do not return together. */
  pauseAfter(failures: number): number {
    const rounds = Math.floor((failures - 1) / this.count);
    return Math.min(FIRST_PAUSE_MS * 2 ** rounds, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  }
}
