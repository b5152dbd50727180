// Where each spot of a field lies in a box of pixels. Whole rows and lanes are the middles of spots.

/** @import { Field } from "../types.js" */
/** @typedef {{x: number, y: number, heading: number}} Point `heading` is in degrees, and winds on with the laps */

const LEAST_STRAIGHT = 0.32;

/**
 * Shares out the rows between bends and straights, and the breadth between road and pit,
 * so that the tightest spot is as roomy as it can be.
 * @param {Field} field @param {number} straight @param {number} radius @param {number} leastPit as a part of the radius
 * @param {number} enough past this size of spot, the pit gets the room
 */
function bestFit({ rows, lanes }, straight, radius, leastPit, enough) {
  let best = { room: 0, bendRows: 3, laneWidth: 1 };
  for (let pit = 0.8; pit >= leastPit; pit -= 0.01) {
    const laneWidth = (radius * (1 - pit)) / lanes;
    for (let bendRows = 3; bendRows < rows / 2 - 1; bendRows++) {
      const onStraight = straight / Math.ceil(rows / 2 - bendRows);
      const onBend = (Math.PI * (radius * pit + laneWidth / 2)) / bendRows;
      const room = Math.min(laneWidth * 1.15, onStraight, onBend * 1.15, enough);
      if (room > best.room) best = { room, bendRows, laneWidth };
    }
  }
  return best;
}

export class Oval {
  /** How many rows lie on each straight and bend in turn. The line is on the first. @type {number[]} */
  #legs;

  /**
   * @param {Field} field @param {number} width @param {number} height
   * @param {{verge?: number, stands?: number, leastPit?: number, enough?: number}} [room] left round the road, and for the pit
   */
  constructor(field, width, height, { verge = 8, stands = 0, leastPit = 0.24, enough = Infinity } = {}) {
    this.field = field;
    this.width = width;
    this.height = height;
    this.upright = height > width * 1.05;
    const [along, across] = this.upright ? [height, width] : [width, height];
    const long = along - 2 * verge;
    const short = Math.min(across - 2 * (verge + stands), long / (1 + LEAST_STRAIGHT));
    this.radius = short / 2;
    this.straight = Math.min(long - short, short * 1.6);
    const { room, bendRows, laneWidth } = bestFit(field, this.straight, this.radius, leastPit, enough);
    /** About how far across the tightest spot is. */
    this.spotSize = room / 1.1;
    this.laneWidth = laneWidth;
    this.pitRadius = this.radius - field.lanes * laneWidth;
    const straightRows = field.rows / 2 - bendRows;
    this.#legs = [Math.ceil(straightRows), bendRows, Math.floor(straightRows), bendRows];
    /** 1 if the pit is on the driver's left, -1 if on the right. */
    this.hand = field.direction === "clockwise" ? -1 : 1;
  }

  /** @param {number} distance @param {number} lane @returns {Point} */
  point(distance, lane) {
    const { rows } = this.field;
    const from = distance + 0.5 + Math.floor(this.#legs[0] / 2);
    const laps = Math.floor(from / rows);
    let [leg, along] = [0, from - laps * rows];
    while (leg < 3 && along > this.#legs[leg]) along -= this.#legs[leg++];
    const part = along / this.#legs[leg];
    const [onBend, side] = [leg % 2 === 1, leg < 2 ? 1 : -1];
    const turned = (leg < 2 ? 0 : Math.PI) + (onBend ? part * Math.PI : 0);
    const out = this.pitRadius + (lane + 0.5) * this.laneWidth;
    const x = this.hand * (side * this.straight * (onBend ? 0.5 : part - 0.5) + out * Math.sin(turned));
    const y = out * Math.cos(turned);
    const heading = (this.hand < 0 ? 180 : 0) - this.hand * ((turned * 180) / Math.PI + laps * 360);
    return this.upright
      ? { x: this.width / 2 + y, y: this.height / 2 - x, heading: heading - 90 }
      : { x: this.width / 2 + x, y: this.height / 2 + y, heading };
  }

  /** How long a spot is, along the road. @param {number} distance @param {number} lane */
  length(distance, lane) {
    const [from, to] = [this.point(distance - 0.5, lane), this.point(distance + 0.5, lane)];
    return Math.hypot(to.x - from.x, to.y - from.y);
  }

  /** A point, as path data. @param {number} distance @param {number} lane */
  xy(distance, lane) {
    const { x, y } = this.point(distance, lane);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  }

  /** A spot's outline, as path data. @param {number} row @param {number} lane @param {number} [inset] in pixels */
  outline(row, lane, inset = 0) {
    const across = 0.5 - inset / this.laneWidth;
    const edge = (/** @type {number} */ side, /** @type {number} */ way) => {
      const reach = way * (0.5 - inset / this.length(row, side));
      const [from, middle, to] = [-reach, 0, reach].map((step) => this.point(row + step, side));
      const pull = [2 * middle.x - (from.x + to.x) / 2, 2 * middle.y - (from.y + to.y) / 2];
      return `${this.xy(row - reach, side)}Q${pull.map((n) => n.toFixed(1)).join(" ")} ${this.xy(row + reach, side)}`;
    };
    return `M${edge(lane - across, 1)}L${edge(lane + across, -1)}Z`;
  }

  /** The box of the rounded shape that lies this far from the middle of the pit. @param {number} radius */
  ring(radius) {
    const sides = [this.straight + 2 * radius, 2 * radius];
    const [width, height] = this.upright ? sides.reverse() : sides;
    return { x: (this.width - width) / 2, y: (this.height - height) / 2, width, height };
  }

  /**
   * The spot whose middle is nearest to a point, if any is within reach.
   * @template {{distance: number, lane: number}} T
   * @param {T[]} spots @param {{x: number, y: number}} to @param {number} reach
   */
  nearest(spots, to, reach) {
    let found;
    for (const spot of spots) {
      const { x, y } = this.point(spot.distance, spot.lane);
      const gap = Math.hypot(x - to.x, y - to.y);
      if (gap < reach) [found, reach] = [spot, gap];
    }
    return found;
  }

  /** Every spot of the field. */
  get spots() {
    const { rows, lanes } = this.field;
    return Array.from({ length: rows * lanes }, (_, n) => ({
      distance: Math.floor(n / lanes),
      lane: n % lanes,
    }));
  }
}
