// The folds under "Agree on other rules".
/** @import {Editing} from "../shared/agreements/agreements.js" */
/** @import {Tree} from "../shared/agreements/fields.js" */
import { fieldsAt, optionFields, ownProfile, ownRules, tableFolds } from "../shared/agreements/agreements.js";
import { fold } from "../shared/agreements/fields.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { middle } from "../shared/map/plane.js";
import { polyline } from "../shared/map/shapes.js";

/** Each is marked on the map while it is pointed at. @param {Editing} editing */
function pieceFolds(editing) {
  const { overlay } = theMap().layers;
  return editing.scenario.terrain.map((piece, i) => {
    const { name, points } = editing.setup.scene.pieces[i];
    const [x, y] = middle(points).map(Math.round);
    const values = () => {
      const agreed = { .../** @type {Tree} */ (editing.setup.tables.terrain[String(piece.kind)]), ...piece };
      return { cover: agreed.cover, going: agreed.going, blocks_sight: agreed.blocks_sight };
    };
    const title = _("{piece}, at {x}, {y}", { piece: name, x, y });
    const element = fold(title, `piece-${i}`, () => fieldsAt(editing, ["terrain", i], values));
    element.addEventListener("pointerenter", () => fill(overlay, polyline("cross", points)));
    element.addEventListener("pointerleave", () => fill(overlay));
    return element;
  });
}

/** @param {Editing} editing */
function buildingFolds(editing) {
  return editing.scenario.buildings.map((building, i) =>
    fold(editing.setup.scene.buildings[i].name, String(building.id), () => [
      ...fieldsAt(editing, ["buildings", i], () => ({ material: building.material, size: building.size })),
      ownRules(editing, ["buildings", i]),
    ]),
  );
}

/** @param {Editing} editing */
function unitFolds(editing) {
  return editing.scenario.sides.flatMap(({ units }, side) =>
    units.map((unit, i) => {
      const path = ["sides", side, "units", i];
      const size = () => ({ profile: unit.profile, ...(unit.at ? {} : { figures: unit.figures }) });
      const contents = () => [...fieldsAt(editing, path, size), ownProfile(editing, path, "columns")];
      return fold(editing.setup.scene.units[String(unit.id)].name, String(unit.id), contents);
    }),
  );
}

/** @param {Editing} editing */
export function drawAgreements(editing) {
  const options = editing.setup.terms.options.filter(({ full }) => !full);
  const game = () => ({ turns: editing.scenario.turns, weather: editing.scenario.weather });
  return [
    h("p", {}, _("Changes hold for this game only, and its rules page will show them.")),
    fold(_("The game and its options"), "game", () => [
      ...fieldsAt(editing, [], game),
      ...optionFields(editing, options),
    ]),
    fold(_("A piece of terrain"), "pieces", () => pieceFolds(editing)),
    fold(_("A building"), "houses", () => buildingFolds(editing)),
    fold(_("A unit"), "units", () => unitFolds(editing)),
    fold(_("The rulebook's tables, and profiles or weapons of your own"), "tables", () => tableFolds(editing)),
  ];
}
