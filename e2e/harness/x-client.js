// What a file manager and a window manager say to a window, which xdotool cannot.

import { once } from "node:events";
import { createRequire } from "node:module";
import { promisify } from "node:util";

// The package has no types.
const x11 = createRequire(import.meta.url)("x11");
const XDND_VERSION = 5;

/** @param {import("./desktop.js").GameWindow} game */
async function connect(game) {
  const { client, screen } = await promisify(x11.createClient)({ display: game.desktop.env.DISPLAY });
  /** @type {(name: string) => Promise<number>} */
  const atom = promisify(client.InternAtom.bind(client, false));
  const window = Number(game.id);
  return {
    client,
    root: screen[0].root,
    atom,
    /** @param {string} type @param {number[]} data */
    tell: async (type, ...data) => client.SendClientMessage(window, window, await atom(type), 32, data, 0),
    /** Hangs up once the server has had everything. */
    async close() {
      await promisify(client.GetInputFocus.bind(client))();
      client.terminate();
    },
  };
}

/**
 * Drops files on the window by the XDND protocol. The mouse stays where it is.
 * @param {import("./desktop.js").GameWindow} game
 * @param {string[]} paths
 */
export async function dropFiles(game, ...paths) {
  const { client, root, atom, tell, close } = await connect(game);
  const [source, text] = [client.AllocID(), await atom("UTF8_STRING")];
  client.CreateWindow(source, root, 0, 0, 1, 1);
  client.SetSelectionOwner(source, await atom("XdndSelection"));
  const nextEvent = async (/** @type {string} */ name) => {
    for (;;) {
      const [event] = await once(client, "event");
      if (event.name === name) return event;
    }
  };
  await tell("XdndEnter", source, XDND_VERSION << 24, text, 0, 0);
  await tell("XdndPosition", source, 0, 0, 0, await atom("XdndActionCopy"));
  await nextEvent("ClientMessage");
  await tell("XdndDrop", source, 0, 0, 0, 0);
  const request = await nextEvent("SelectionRequest");
  client.ChangeProperty(0, request.requestor, request.property, text, 8, Buffer.from(paths.join("\n")));
  client.SendEvent(request.requestor, 0, 0, { ...request, name: "SelectionNotify", type: 31 });
  await close();
}

/** As a click on the window's close button does. @param {import("./desktop.js").GameWindow} game */
export async function askToClose(game) {
  const { atom, tell, close } = await connect(game);
  await tell("WM_PROTOCOLS", await atom("WM_DELETE_WINDOW"), 0, 0, 0, 0);
  await close();
}
