// The ways back to a result that the host has moved on from.

import { nothing } from "../../lit.js";
import { t } from "../../ui/words.js";
import { onDemand } from "../lazy.js";

/** @import { Context, View } from "../board.js" */

const recap = () => onDemand(() => import("../../watch/recap.js"));

/** How many races the room had before this evening. @param {View} view */
export const earlierRaces = ({ race, racing, table }) => race - (table?.race ?? 0) - (racing ? 0 : 1);

/** @param {Context} ctx */
export const openLastFinale = async (ctx) => (await recap())?.openLastFinale(ctx, earlierRaces(ctx.view));

/** @param {Context} ctx @param {ReturnType<typeof import("./menu-item.js").itemsFor>} item */
export const lookingBack = (ctx, item) => [
  ctx.view.race > 1
    ? item("flag", t("last-result"), async () => (await recap())?.openLastResult(ctx))
    : nothing,
  earlierRaces(ctx.view) ? item("trophy", t("last-standings"), () => openLastFinale(ctx)) : nothing,
];
