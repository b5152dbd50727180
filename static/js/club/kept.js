// The clubs that this browser is a member of. Unlike recent rooms, they stay until they are left or forgotten.

import { recall, remember } from "../ui/memory.js";

/** @typedef {{code: string, name: string, member: string}} KeptClub */

/** The last visited first. @returns {KeptClub[]} */
export const keptClubs = () => recall("clubs", []);

/** @param {string} code */
const others = (code) => keptClubs().filter((club) => club.code !== code);

/** @param {KeptClub} club */
export const keepClub = (club) => remember("clubs", [club, ...others(club.code)]);

/** @param {string} code */
export const forgetClub = (code) => remember("clubs", others(code));
