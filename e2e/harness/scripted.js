// Players with no screen, who speak a room's messages. They run in a plain page of the room's site.

import { command, eventually } from "./player.js";

/** @typedef {{socket: WebSocket | undefined, race: any, members: number, clock: () => number, made: number}} Script */

/**
 * Runs in the page. Each player answers the server's pulse, and comes back after a lost connection.
 * @param {{code: string, names: string[]}} room
 */
function joinAll({ code, names }) {
  const scripts = (/** @type {any} */ (window).scripts ??= []);
  for (const name of names) {
    /** @type {Script} */
    const script = { socket: undefined, race: null, members: 0, clock: () => 0, made: 0 };
    const token = crypto.randomUUID();
    /** @param {unknown} intent */
    const connect = (intent) => {
      const socket = (script.socket = new WebSocket(`ws://${location.host}/rooms/${code}`));
      socket.onopen = () => socket.send(JSON.stringify({ hello: { version: 2, name, token, intent } }));
      socket.onclose = () => setTimeout(connect, 1000, { return: { is_maker: false } });
      socket.onmessage = ({ data }) => {
        if (!data) return socket.send("");
        const { welcome, race } = JSON.parse(data);
        if (welcome) script.members = welcome.lobby.members.length + 1;
        if (!race) return;
        const zero = performance.now() - race.clock + 3000;
        Object.assign(script, { race: race.race, clock: () => Math.floor(performance.now() - zero) });
        script.made = 0;
      };
    };
    connect("open");
    scripts.push(script);
  }
}

export class ScriptedPlayers {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("./browser.js").Web} web */
  static async start(web) {
    const page = await (await web.browser.newContext()).newPage();
    await page.goto(new URL("health", web.site.url).href);
    return new ScriptedPlayers(page);
  }

  /** @param {string} code @param {number} count */
  async join(code, count) {
    await this.page.evaluate(joinAll, { code, names: Array.from({ length: count }, (_, index) => `Script ${index + 1}`) });
    await eventually(() => this.page.evaluate("scripts.every((script) => script.members > 0)"));
  }

  /** The moves that win the race, once it has started. */
  async #solution() {
    await eventually(() => this.page.evaluate("scripts.every((script) => script.race && script.clock() > 0)"));
    /** @type {{rows: string[], shift: string, border: boolean}[]} */
    const deals = await this.page.evaluate("scripts[0].race.deals");
    return deals.flatMap(({ rows, shift, border }) => command("solve", { board: rows, shift, border })[0].moves);
  }

  /** Has them move in turn, each once in `gap` milliseconds. @param {number} gap */
  async keepPlaying(gap) {
    await this.page.evaluate(
      ({ moves, gap }) => {
        const scripts = /** @type {Script[]} */ (/** @type {any} */ (window).scripts);
        let turn = 0;
        setInterval(() => {
          const script = scripts[turn++ % scripts.length];
          const pair = moves[script.made++];
          if (pair) script.socket?.send(JSON.stringify({ acts: [script.race.id, [[script.clock(), { pair }]]] }));
        }, gap / scripts.length);
      },
      { moves: await this.#solution(), gap },
    );
  }

  /**
   * Has each play on, until it has made `pairs(index)` moves of the race.
   * @param {(index: number) => number} pairs
   */
  async play(pairs) {
    const [moves, count] = [await this.#solution(), Number(await this.page.evaluate("scripts.length"))];
    const goals = Array.from({ length: count }, (_, index) => pairs(index));
    await this.page.evaluate(
      ({ moves, goals }) => {
        /** @type {Script[]} */ (/** @type {any} */ (window).scripts).forEach((script, index) => {
          const acts = moves.slice(script.made, goals[index]).map((pair) => [script.clock(), { pair }]);
          script.made += acts.length;
          script.socket?.send(JSON.stringify({ acts: [script.race.id, acts] }));
        });
      },
      { moves, goals },
    );
  }
}
