// A player's phone: joining, waiting for a game, and then their seat in it.

import { icon } from "./art.js";
import { TABLE_PATH } from "./connection.js";
import { button, fill, html, refill } from "./dom.js";
import { Join } from "./join.js";
import { guestList, logo, startOnBox } from "./lobby.js";
import { remember } from "./memory.js";
import { Page } from "./page.js";
import { badge, nameOf } from "./people.js";
import { say } from "./words.js";

/** @import { Person, Seat } from "./protocol.js" */

const main = document.body.appendChild(html("main"));
const menu = document.body.appendChild(html("dialog", { class: "menu" }));
const whoAmI = button({ class: "me", "aria-haspopup": "dialog" }, () => menu.showModal());
const lobby = html("div", { class: "lobby" });
const watching = html("div", { class: "watching" });
let isChanging = false;

const join = new Join(
  (face, name) => {
    isChanging = false;
    page.send({ type: "join", face, name });
    page.redraw();
  },
  () => page.redraw(),
);

const page = new Page("phone", (state, stage) => {
  const { game, guests, me } = state;
  if (state.only_watching) return location.replace(TABLE_PATH);
  if (!me || isChanging) {
    join.show(state);
    main.className = "joining";
    fill(main, join.element);
    return;
  }
  refill(whoAmI, [me.face, me.name, me.player], () => {
    remember({ face: me.face ?? undefined, name: me.name });
    return [badge(me), html("span", { class: "name" }, nameOf(me)), icon("more")];
  });
  whoAmI.setAttribute("aria-label", `${nameOf(me)}: ${say("menu")}`);
  refill(menu, null, menuItems);
  main.className = stage ? "playing" : "waiting";
  if (game && stage) {
    const seatless = !me.player && game.phones && !game.over;
    const open = game.seats.filter((seat) => seat.held_by === "box");
    refill(watching, [open, me], () => offerSeats(open, me));
    fill(main, whoAmI, stage.element, seatless && watching);
  } else {
    const welcome = html("h2", {}, say("you_are_in"));
    refill(lobby, guests, () => [logo(), welcome, guestList(guests), startOnBox()]);
    fill(main, whoAmI, lobby);
  }
});

function menuItems() {
  /** @param {() => void} action */
  const closing = (action) => () => {
    menu.close();
    action();
  };
  const change = () => {
    isChanging = true;
    page.redraw();
  };
  const leave = () => page.send({ type: "leave" });
  menu.setAttribute("aria-label", say("menu"));
  return [
    button({}, closing(change), say("change")),
    button({}, closing(leave), say("leave")),
    button({ class: "primary", autofocus: true }, () => menu.close(), say("close")),
  ];
}

/**
 * @param {Seat[]} seats Those that are played on the box, and so could move to a phone.
 * @param {Person} me
 */
function offerSeats(seats, { face, name }) {
  const offers = seats.map((seat) => {
    const take = () => page.send({ type: "join", face, name, player: seat.player });
    return button({ "aria-label": say("take_seat", { name: nameOf(seat) }) }, take, badge(seat));
  });
  return [html("p", {}, say(offers.length ? "or_take" : "watching")), ...offers];
}
