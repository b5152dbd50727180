// The drawings in static/art/. Those painted in `currentColor` take the nearest `colour-1` … `colour-12` class.

import { html, svg } from "../lit.js";
import { staticUrl } from "./page.js";

/** @typedef {import("../contract.js").Seat["piece"]} Piece */

/** @param {string} name a file of static/art/, with no `.svg` */
export const artUrl = (name) => staticUrl(`art/${name}.svg`);

/** A line icon, one em square. @param {string} name an id in icons.svg */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="${artUrl("icons")}#${name}"></use></svg>`;

/** A drawing in its own colours, such as the pot; size it by `.picture`. @param {string} name */
export const picture = (name) => html`<img class="picture" src=${artUrl(name)} alt="">`;

/** A square drawing in a player's colour; size it by `.art`. @param {string} name @param {number} colour */
export const art = (name, colour) =>
  html`<svg class="art colour-${colour}" aria-hidden="true"><use href="${artUrl(name)}#art"></use></svg>`;

/**
 * A drawing inside an SVG, centred on the origin. Its file's root has `id="art"` and no gradient.
 * @param {string} name @param {number} width @param {number} [height]
 */
export const sprite = (name, width, height = width) =>
  svg`<use class="paint" href="${artUrl(name)}#art" x=${-width / 2} y=${-height / 2} width=${width} height=${height}></use>`;

/**
 * A playing piece inside an SVG: 120 by 60, facing right, with the middle of its roundel on the origin.
 * @param {Piece} kind
 * @param {number} colour
 * @param {string | number} [label] on the roundel
 * @param {number} [heading] degrees that the caller turns it by; the label is turned back upright
 */
export const piece = (kind, colour, label = "", heading = 0) =>
  svg`<g class="piece colour-${colour}">
    <use class="paint" href="${artUrl(kind === "car" ? kind : `piece-${kind}`)}#art" x="-53.5" y="-30" width="120" height="60"></use>
    <text class="piece-label" translate="no" y="9.5" transform="rotate(${-heading})">${label}</text>
  </g>`;

/** A playing piece among text; size it by `.piece-art`. @param {Piece} kind @param {number} colour @param {string | number} [label] */
export const pieceArt = (kind, colour, label) =>
  html`<svg class="piece-art" viewBox="-53.5 -30 120 60" aria-hidden="true">${piece(kind, colour, label)}</svg>`;
