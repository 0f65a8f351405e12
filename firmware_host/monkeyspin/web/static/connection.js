// The socket to the box, which comes back by itself.

const PING_MS = 5000;
const SILENCE_MS = 12000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const CODE_HAS_CHANGED = 4404;

const ROOM_PATH = `/${location.pathname.split("/")[1]}`;
export const TABLE_PATH = `${ROOM_PATH}/table`;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #retryMs = FIRST_RETRY_MS;
  /** Opens the next socket: after a pause if this one closed, or else when it falls silent. */
  #timer = 0;
  #listener;

  /**
   * @param {{
   *   hello(): object, heard(message: any): void, lost(why: "reconnecting" | "scan_again"): void
   * }} listener
   */
  constructor(listener) {
    this.#listener = listener;
    // A phone that was locked can be left with a dead socket that still looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.reopen());
    addEventListener("pageshow", (event) => event.persisted && this.reopen());
    addEventListener("online", () => this.reopen());
    setInterval(() => this.send({ type: "ping" }), PING_MS);
    this.reopen();
  }

  /**
   * Nothing is queued: by the time the box is back, a move might mean something else.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  reopen() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      if (this.#socket.readyState !== WebSocket.CLOSED) this.#listener.lost("reconnecting");
      this.#socket.close();
    }
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${ROOM_PATH}/socket`);
    this.#reopenIn(SILENCE_MS);
    this.#socket.onopen = () => this.send({ type: "hello", ...this.#listener.hello() });
    this.#socket.onmessage = ({ data }) => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#reopenIn(SILENCE_MS);
      this.#listener.heard(JSON.parse(data));
    };
    this.#socket.onclose = ({ code }) => {
      clearTimeout(this.#timer);
      if (code === CODE_HAS_CHANGED) return this.#listener.lost("scan_again");
      if (this.#retryMs === SLOWEST_RETRY_MS) this.#checkCode();
      else this.#listener.lost("reconnecting");
      this.#reopenIn(this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
    };
  }

  /** A socket does not say why it failed. A phone may have slept through a change of code. */
  async #checkCode() {
    const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (response?.status !== 404) return;
    clearTimeout(this.#timer);
    this.#listener.lost("scan_again");
  }

  /** @param {number} ms */
  #reopenIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reopen(), ms);
  }
}
