# A meeting in the woods, with hidden markers. In the campaign, the musters take the place of these units.
format: 1
name: {en: The carrying place, ru: Волок}
summary:
  en: Two scouting parties feel for each other along the path round the falls.
  ru: Два разведывательных отряда ищут друг друга у тропы в обход водопада.
briefing:
  en: >-
    The path climbs from the lower landing to the upper one, by way of a clearing where carriers set down their loads.
    Scouts start as hidden markers, and some markers are only shadows.
  ru: >-
    Тропа поднимается от нижней пристани к верхней через поляну, где носильщики опускают груз. Следопыты начинают скрытыми
    маркерами, и за некоторыми маркерами никого нет.
turns: 5
table: [48, 36]
options: {hidden_movement: true}
terrain:
  - {name: {en: The falls, ru: Водопад}, kind: water, area: [[42, 0], [48, 0], [48, 36], [42, 36], [43, 29], [45, 23], [44.5, 13], [43, 7]]}
  - {kind: road, line: [[42, 29], [34, 28], [27, 24], [24, 18], [27, 12], [34, 8], [42, 7]], width: 2}
  - {kind: rocks, area: [[37, 15], [40, 13.5], [43.5, 15], [43.5, 21], [40, 22.5], [37, 20.5]]}
  - {kind: woods, area: [[0, 0], [30, 0], [29, 5], [23, 8], [16, 7], [9, 10], [0, 9]]}
  - {kind: woods, area: [[0, 27], [8, 26], [15, 29], [22, 28], [29, 31], [30, 36], [0, 36]]}
  - {kind: woods, area: [[8, 14.5], [13, 13], [16, 16], [15.5, 21], [12, 23], [7.5, 21]]}
  - {kind: marsh, area: [[0, 13], [4, 14], [5, 19], [3.5, 23], [0, 23.5]]}
  - {kind: bushes, area: [[29.5, 15.5], [32.5, 14.5], [34, 18], [32.5, 21.5], [29.5, 20.5]]}
  - {name: {en: Fallen pine, ru: Упавшая сосна}, kind: fence, line: [[18.5, 14], [23.5, 13]]}
  - {name: {en: Fallen birch, ru: Упавшая берёза}, kind: fence, line: [[18.5, 22], [23.5, 23]]}
  - {kind: crates, line: [[36, 26], [39.5, 26]]}
  - {kind: barrels, line: [[36, 10], [39.5, 10]]}
places:
  clearing: {name: {en: Clearing, ru: Поляна}, around: [23.5, 18], within: 4}
  upper: {name: {en: Upper landing, ru: Верхняя пристань}, around: [39, 7.5], within: 3}
  lower: {name: {en: Lower landing, ru: Нижняя пристань}, around: [39, 28.5], within: 3}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        Hold the clearing for as many turns as you can, and reach their landing if they leave it bare. Men who know the woods
        will get there unseen. The summer is long, so bring half of them back.
      ru: >-
        Держите поляну как можно дольше и дойдите до их пристани, если её оставят без охраны. Кто знает лес, доберётся
        незамеченным. Лето долгое, так что приведите назад хотя бы половину.
    edge: south
    deploy: [8, 30, 30, 6]
    goals:
      - {id: clearing, name: &clearing {en: Hold the clearing, ru: Держать поляну}, if: {held: clearing, by: british}, every_turn: true}
      - {id: landing, name: &landing {en: Take their landing, ru: Взять их пристань}, if: {held: upper, by: british}, points: 2}
      - {id: home, name: &home {en: Bring half home, ru: Вернуть половину}, if: {alive: british, at_least: 1/2}, points: 2}
    units:
      - {id: b-van, profile: rangers, figures: 6}
      - {id: b-flank, profile: warriors, figures: 6}
      - {id: b-main, profile: provincials, figures: 8}
      - {id: b-leader, profile: ranger officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        The Abenaki have carried round these falls for longer than anyone can count, and want no English sentry on the path.
        Hold the clearing, threaten the lower landing, and keep half of your people alive.
      ru: >-
        Абенаки носят лодки в обход этого водопада с незапамятных времён и не желают видеть на тропе английских часовых.
        Держите поляну, угрожайте нижней пристани и сберегите половину своих людей.
    edge: north
    deploy: [8, 0, 30, 6]
    goals:
      - {id: clearing, name: *clearing, if: {held: clearing, by: french}, every_turn: true}
      - {id: landing, name: *landing, if: {held: lower, by: french}, points: 2}
      - {id: home, name: *home, if: {alive: french, at_least: 1/2}, points: 2}
    units:
      - {id: f-van, profile: canadians, figures: 6}
      - {id: f-flank, profile: warriors, figures: 6}
      - {id: f-main, profile: marines, figures: 7}
      - {id: f-leader, profile: canadian officer}
