// <loop-viewport>: fits an oval to its own box, and lets it be zoomed and panned.

import { guard, html, nothing, render } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { current } from "../../ui/catalogue.js";
import { wheelsGlued } from "../../ui/motion.js";
import { t } from "../../ui/words.js";
import { frame, TAPPABLE, zoomFor } from "./camera.js";
import { Oval } from "./oval.js";
import { scenery } from "./scenery.js";
import { track } from "./track.js";

/** @import { Field, Spot } from "../types.js" */

/**
 * @typedef {object} Scene
 * @property {Field} field
 * @property {string} label
 * @property {(oval: Oval) => unknown} draw what lies on the road
 * @property {(oval: Oval) => unknown} [pit] left out of a close-up, which would show only a slice of it
 * @property {(oval: Oval) => unknown} [above] what stays put while the road is panned
 * @property {(at: {x: number, y: number}, oval: Oval, event: MouseEvent) => void} [onTap]
 * @property {{cue: unknown, spots: Spot[], shot: import("./camera.js").Shot}} [follow] brought into view
 *   when `cue` changes
 * @property {boolean} [zoomable]
 */

const DRAG_PX = 6;

export class Viewport extends HTMLElement {
  /** @type {Oval | undefined} */
  oval;
  /** @type {Scene | undefined} */
  #scene;
  #box = { width: 0, height: 0 };
  #zoom = 1;
  /** The zoom that the viewer chose, if any. From all the way out, their own turn still comes close. */
  #byHand = 0;
  #laidOut = "";
  /** @type {unknown} */
  #cue;
  #dragged = 0;
  #pinch = 0;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#box = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    this.#aimAfresh();
  });

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Scene} scene */
  set scene(scene) {
    this.#scene = scene;
    this.#update();
  }

  get #scroller() {
    return /** @type {HTMLElement} */ (this.firstElementChild);
  }

  get #spotSize() {
    return (this.oval?.spotSize ?? TAPPABLE) / this.#zoom;
  }

  #update() {
    if (!this.#scene || Math.min(this.#box.width, this.#box.height) < 60) return;
    const oval = this.#draw(this.#scene);
    const { follow } = this.#scene;
    if (!follow || follow.cue === this.#cue) return;
    this.#cue = follow.cue;
    const points = follow.spots.map(({ distance, lane }) => oval.point(distance, lane));
    const { middle, spread } = points.length ? frame(points, this.#box) : {};
    const chosen = this.#byHand > 1 || (this.#byHand === 1 && follow.shot !== "tap");
    const wanted = spread === undefined ? 1 : zoomFor(follow.shot, this.#spotSize, spread / this.#zoom);
    this.#zoomTo(chosen ? this.#byHand : wanted, middle, !wheelsGlued());
  }

  /** @param {number} zoom @param {{x: number, y: number}} [middle] @param {boolean} [glide] */
  #zoomTo(zoom, middle, glide = false) {
    if (!this.#scene || (zoom === 1 && this.#zoom === 1)) return;
    const { scrollLeft, scrollTop } = this.#scroller;
    const [halfWidth, halfHeight] = [this.#box.width / 2, this.#box.height / 2];
    const { x, y } = middle ?? { x: scrollLeft + halfWidth, y: scrollTop + halfHeight };
    const grown = zoom / this.#zoom;
    this.#zoom = zoom;
    this.#draw(this.#scene);
    const scroller = this.#scroller;
    scroller.scrollTo(x * grown - halfWidth, y * grown - halfHeight);
    const from = `translate(${scroller.scrollLeft - scrollLeft}px, ${scroller.scrollTop - scrollTop}px) scale(${1 / grown})`;
    if (glide)
      scroller.querySelector(".loop-lens")?.animate({ transform: [from, "none"], easing: "ease-out" }, 300);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const zoom = Math.min(Math.max(1, this.#zoom * factor), Math.max(1.5, (1.5 * TAPPABLE) / this.#spotSize));
    this.#byHand = zoom;
    this.#zoomTo(zoom);
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const [width, height] = [this.#box.width * this.#zoom, this.#box.height * this.#zoom];
    const layout = JSON.stringify([scene.field, width, height]);
    if (!this.oval || layout !== this.#laidOut) {
      const roomy = this.#box.width * 1.05 >= this.#box.height && this.#box.height > 480;
      const margins = { verge: (roomy ? 18 : 7) * this.#zoom, stands: roomy ? height * 0.045 : 0 };
      const pit = roomy ? { leastPit: 0.36 } : { enough: Math.min(width, height) / 7.6 };
      this.oval = new Oval(scene.field, width, height, { ...margins, ...pit });
      this.#laidOut = layout;
    }
    const { oval } = this;
    const size = `0 0 ${width} ${height}`;
    render(
      html`<div class="loop-scroller ${this.#zoom > 1 ? "zoomed" : ""}" dir="ltr" role="group" aria-label=${scene.label}
          tabindex=${scene.zoomable ? 0 : nothing} @pointerdown=${this.#grab} @pointermove=${this.#drag}
          @touchstart=${this.#pinching} @touchmove=${this.#pinching} @wheel=${this.#wheel}>
          <div class="loop-paper" .style=${`width:${width}px;height:${height}px`}><div class="loop-lens">
            <svg viewBox=${size} aria-hidden="true">${guard([oval, current], () => [track(oval), scenery(oval)])}</svg>
            ${this.#zoom === 1 || this.#byHand > 1 ? scene.pit?.(oval) : nothing}
            <svg class="loop-play" viewBox=${size} @click=${this.#tap}>${scene.draw(oval)}</svg>
          </div></div>
        </div>
        ${scene.above?.(oval)}
        ${scene.zoomable && (this.#spotSize < TAPPABLE || this.#zoom > 1) ? this.#zoomButtons() : nothing}`,
      this,
      { host: this },
    );
    return oval;
  }

  #zoomButtons() {
    return html`<button class="button square loop-corner out" data-taps="quick" aria-label=${t("lr-zoom-out")} ?hidden=${this.#zoom === 1}
        @click=${() => this.#zoomBy(1 / 1.6)}>${icon("minus")}</button>
      <button class="button square loop-corner in" data-taps="quick" aria-label=${t("lr-zoom-in")} @click=${() => this.#zoomBy(1.6)}>${icon("plus")}</button>
      <button class="button square loop-corner back" aria-label=${t("lr-zoom-back")} ?hidden=${this.#zoom === 1 || !this.#scene?.follow}
        @click=${this.#aimAfresh}>${icon("eye")}</button>`;
  }

  #aimAfresh() {
    this.#cue = undefined;
    this.#update();
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    if (!this.oval || this.#dragged > DRAG_PX) return;
    const { left, top, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const scale = this.oval.width / width;
    this.#scene?.onTap?.(
      { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale },
      this.oval,
      event,
    );
  }

  #grab() {
    this.#dragged = 0;
  }

  /** Fingers pan by scrolling; a mouse needs this. @param {PointerEvent} event */
  #drag({ pointerType, buttons, movementX, movementY }) {
    if (pointerType !== "mouse" || buttons !== 1 || this.#zoom === 1) return;
    this.#dragged += Math.hypot(movementX, movementY);
    this.#scroller.scrollBy(-movementX, -movementY);
  }

  /** @param {TouchEvent} event */
  #pinching(event) {
    if (event.touches.length !== 2 || !this.#scene?.zoomable) return;
    const [one, other] = [event.touches[0], event.touches[1]];
    const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove") this.#zoomBy(apart / this.#pinch);
    this.#pinch = apart;
  }

  /** A touchpad's pinch comes as a wheel with Ctrl held. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey || !this.#scene?.zoomable) return;
    event.preventDefault();
    this.#zoomBy(Math.exp(-event.deltaY / 200));
  }
}

customElements.define("loop-viewport", Viewport);

/** @param {Scene} scene */
export const viewport = (scene) => html`<loop-viewport .scene=${scene}></loop-viewport>`;

/** The oval that the race is drawn on just now. @param {{element: Element}} ctx */
export const ovalOf = (ctx) =>
  /** @type {Viewport | null} */ (ctx.element.querySelector("loop-viewport"))?.oval;
