// The QR code and its address.

import { icon } from "./art.js";
import { html, svg } from "./dom.js";
import { say } from "./words.js";

/** @import { State } from "./protocol.js" */

/** The light border, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

/** @param {State} state */
export function invitation({ join, only_watching }) {
  if (!join) return [icon("away"), html("p", {}, html("b", {}, say("no_network")))];
  const address = html("span", { class: "address" }, join.url.replace("http://", ""));
  const scan = say(only_watching ? "scan_to_watch" : "scan");
  return [qrCode(join.qr), html("p", {}, html("b", {}, scan), address)];
}

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  const frame = { class: "qr", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: modules.join("") }));
}
