// A phone can only watch this game, and sees what the table screen does.

export { open } from "./table.js";
