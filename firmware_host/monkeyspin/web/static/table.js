// The table screen, which everybody watches. It has no seat, so it is sent no secret.

import { icon } from "./art.js";
import { button, fill, html, refill, set } from "./dom.js";
import { invitation } from "./invitation.js";
import { guestList, logo, startOnBox } from "./lobby.js";
import { Page } from "./page.js";
import { Voice } from "./voice.js";
import { say } from "./words.js";

const main = document.body.appendChild(html("main"));
const lobby = html("div", { class: "lobby" });
const invited = html("div", { class: "invitation" });
const voice = new Voice();
const fullScreen = button(
  { class: "tool", hidden: !document.fullscreenEnabled },
  () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  icon("full-screen"),
);
const tools = html("div", { class: "tools" }, voice.button, fullScreen);

new Page("table", (state, stage) => {
  set(main, { class: stage ? "playing" : "waiting", "data-game": state.game?.id });
  set(fullScreen, { "aria-label": say("full_screen"), title: say("full_screen") });
  refill(invited, [state.join, state.only_watching], () => invitation(state));
  refill(lobby, state.guests, () => [logo(), guestList(state.guests), startOnBox()]);
  fill(main, stage?.element ?? lobby, invited, tools);
  voice.follow(stage?.caption ?? { text: say("start_on_box"), spoken: true });
});
